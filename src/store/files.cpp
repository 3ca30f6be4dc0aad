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

std::string readLinkOrFile(const std::string& linkOrPath) {
  if (!isFile(linkOrPath)) {
    const bool likeLink = linkOrPath.find_first_of("#%") != std::string::npos || linkOrPath.starts_with("Mt") ||
                          linkOrPath.find("://") != std::string::npos;
    if (!likeLink) throw BadInput(concat("there is no file \"", linkOrPath, "\", and that is not a link"));
    return linkOrPath;
  }
  checkSize(std::filesystem::file_size(linkOrPath));
  std::ifstream file(linkOrPath, std::ios::binary);
  if (!file) throw BadInput(concat("cannot read \"", linkOrPath, '"'));
  return {std::istreambuf_iterator<char>(file), {}};
}

Document openLinkOrFile(const std::string& linkOrPath) {
  const std::string text = readLinkOrFile(linkOrPath);
  try {
    return fromText(text);
  } catch (const BadInput& error) {
    throw BadInput(joined({isFile(linkOrPath) ? linkOrPath : "", error.what()}, ": "));
  }
}

void writeFile(const std::string& path, const Document& document) {
  std::ofstream file(path, std::ios::binary);
  file << toJson(document) << std::flush;
  if (!file) throw BadInput(concat("cannot write \"", path, '"'));
}

}  // namespace mettle::store
