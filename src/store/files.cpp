#include "store/files.hpp"

#include <cereal/external/rapidjson/encodedstream.h>
#include <cereal/external/rapidjson/stringbuffer.h>

#include "core/files.hpp"
#include "store/backup.hpp"
#include "store/json_syntax.hpp"
#include "store/link.hpp"

namespace mettle::store {

std::string decoded(std::string bytes) {
  json::MemoryStream raw(bytes.data(), bytes.size());
  json::AutoUTFInputStream<unsigned, json::MemoryStream> stream(raw);
  if (stream.GetType() == json::kUTF8) return bytes;

  json::StringBuffer text;
  while (stream.Peek() != 0) {
    require(json::Transcoder<json::AutoUTF<unsigned>, json::UTF8<>>::Transcode(stream, text),
            "it is not text; save it again, with UTF-8 as its encoding");
  }
  return {text.GetString(), text.GetSize()};
}

bool isFile(const std::string& path) {
  std::error_code notAPath;
  return std::filesystem::is_regular_file(path, notAPath);
}

std::string readLinkOrFile(const std::string& linkOrPath) {
  if (!isFile(linkOrPath)) {
    const bool likeLink = linkOrPath.find_first_of("#%") != std::string::npos || linkOrPath.starts_with("Mt") ||
                          linkOrPath.contains("://");
    if (!likeLink) throw BadInput(concat("there is no file \"", linkOrPath, "\", and that is not a link"));
    return linkOrPath;
  }
  return contentsOf(linkOrPath);
}

Document openLinkOrFile(const std::string& linkOrPath) {
  std::string text = readLinkOrFile(linkOrPath);
  try {
    text = decoded(std::move(text));
    require(!isBackup(text), "it is a whole library; import it in Mettle's Library");
    return fromText(text);
  } catch (const BadInput& error) {
    throw BadInput(joined({isFile(linkOrPath) ? linkOrPath : "", error.what()}, ": "));
  }
}

void writeFile(const std::string& path, const Document& document) {
  if (!replaceFile(path, toJson(document))) throw BadInput(concat("cannot write \"", path, '"'));
}

}  // namespace mettle::store
