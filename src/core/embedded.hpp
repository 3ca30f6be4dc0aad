#pragma once

#include <span>
#include <stdexcept>
#include <string_view>

#include "core/text.hpp"

namespace mettle {

/// A file built into the program by cmake/Embed.cmake.
struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

std::span<const EmbeddedFile> assetFiles();
std::span<const EmbeddedFile> shaderFiles();
std::span<const EmbeddedFile> fontFiles();
std::span<const EmbeddedFile> weightFiles();

inline std::string_view bytesOf(std::span<const EmbeddedFile> files, std::string_view path) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return file.bytes;
  }
  throw std::logic_error(concat(path, " is not built in"));
}

}  // namespace mettle
