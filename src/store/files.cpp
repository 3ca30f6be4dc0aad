#include "store/files.hpp"

#include <filesystem>
#include <fstream>
#include <iterator>

#include "store/link.hpp"

namespace mettle::store {

bool isFile(const std::string& path) {
  std::error_code notAPath;
  return std::filesystem::is_regular_file(path, notAPath);
}

Document openLinkOrFile(const std::string& linkOrPath) {
  if (!isFile(linkOrPath)) {
    const bool likeLink = linkOrPath.find_first_of("#%") != std::string::npos || linkOrPath.starts_with("Mt") ||
                          linkOrPath.find("://") != std::string::npos;
    if (!likeLink) throw BadInput(concat("there is no file \"", linkOrPath, "\", and that is not a link"));
    return fromLink(linkOrPath);
  }
  try {
    require(std::filesystem::file_size(linkOrPath) <= maxDocumentBytes, "it is larger than the limit of 32 MB");
    std::ifstream file(linkOrPath, std::ios::binary);
    require(file.is_open(), "it cannot be read");
    return fromText(std::string(std::istreambuf_iterator<char>(file), {}));
  } catch (const BadInput& error) {
    throw BadInput(concat(linkOrPath, ": ", error.what()));
  }
}

void writeFile(const std::string& path, const Document& document) {
  std::ofstream file(path, std::ios::binary);
  file << toJson(document) << std::flush;
  if (!file) throw BadInput(concat("cannot write \"", path, '"'));
}

}  // namespace mettle::store
