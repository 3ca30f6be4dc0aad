#include "core/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <iterator>
#include <random>

#include "core/refusal.hpp"
#include "core/text.hpp"

namespace mettle {

namespace fs = std::filesystem;

namespace {

/// Waits until the file is on the disk. Otherwise a power cut could leave the rename done and the text not written.
bool flushToDisk(const fs::path& path) {
#ifdef _WIN32
  const int file = _wopen(path.c_str(), O_WRONLY);
  const bool flushed = file >= 0 && _commit(file) == 0;
#else
  const int file = open(path.c_str(), O_WRONLY);
  const bool flushed = file >= 0 && fsync(file) == 0;
#endif
  if (file >= 0) close(file);
  return flushed;
}

}  // namespace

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
  const bool written = file && flushToDisk(draft);
  if (written) fs::rename(draft, path, error);
  if (written && !error) return true;
  fs::remove(draft, error);
  return false;
}

}  // namespace mettle
