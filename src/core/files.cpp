#include "core/files.hpp"

#include <fstream>
#include <iterator>
#include <random>

#include "core/refusal.hpp"
#include "core/text.hpp"

namespace mettle {

namespace fs = std::filesystem;

std::optional<std::string> readFile(const fs::path& path) {
  std::error_code error;
  std::ifstream file(path, std::ios::binary);
  if (!file || fs::is_directory(path, error)) return std::nullopt;
  return std::string(std::istreambuf_iterator<char>(file), {});
}

std::string contentsOf(const fs::path& path) {
  std::error_code error;
  const bool plain = fs::is_regular_file(path, error);
  require(!plain || fs::file_size(path, error) <= maxFileBytes, fileTooLarge);
  std::optional<std::string> text = plain ? readFile(path) : std::nullopt;
  if (!text) throw BadInput(concat("cannot read \"", path.string(), '"'));
  return std::move(*text);
}

bool replaceFile(const fs::path& path, std::string_view text) {
  // Two windows that write at once each have a draft of their own.
  const fs::path draft = fs::path(path).concat(concat('.', std::random_device{}(), ".draft"));
  std::ofstream file(draft, std::ios::binary);
  file << text;
  file.close();
  std::error_code error;
  if (file) fs::rename(draft, path, error);
  if (file && !error) return true;
  fs::remove(draft, error);
  return false;
}

}  // namespace mettle
