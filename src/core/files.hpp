#pragma once

// Files on a desktop. The web shares only the limit.

#include <filesystem>
#include <optional>
#include <string>

namespace mettle {

/// Room for all that a browser's storage can hold, written out in full.
inline constexpr std::size_t maxFileBytes = std::size_t{160} << 20U;
inline constexpr const char* fileTooLarge = "it is larger than the limit of 160 MB";

/// A file that a player has named. Throws BadInput if it is too large or cannot be read.
std::string contentsOf(const std::filesystem::path& path);
/// None if it cannot be read.
std::optional<std::string> readFile(const std::filesystem::path& path);
/// Writes beside the file and renames, so that a crash or a power cut leaves either the old text or the new.
bool replaceFile(const std::filesystem::path& path, std::string_view text);

}  // namespace mettle
