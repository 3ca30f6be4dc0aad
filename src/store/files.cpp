#include "store/files.hpp"

#include "core/files.hpp"
#include "store/backup.hpp"
#include "store/link.hpp"

namespace mettle::store {

bool isFile(const std::string& path) {
  std::error_code notAPath;
  return std::filesystem::is_regular_file(path, notAPath);
}

std::string readLinkOrFile(const std::string& linkOrPath) {
  if (!isFile(linkOrPath)) {
    const bool likeLink = linkOrPath.find_first_of("#%") != std::string::npos || linkOrPath.starts_with("Mt") ||
                          linkOrPath.find("://") != std::string::npos;
    if (!likeLink) throw BadInput(concat("there is no file \"", linkOrPath, "\", and that is not a link"));
    return linkOrPath;
  }
  return contentsOf(linkOrPath);
}

Document openLinkOrFile(const std::string& linkOrPath) {
  const std::string text = readLinkOrFile(linkOrPath);
  try {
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
