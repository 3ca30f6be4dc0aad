// The system's own dialogs for files, which SDL2 lacks. Each waits for the player, and returns nothing if he cancels.
#pragma once

#include <filesystem>
#include <optional>

namespace mettle {

std::optional<std::filesystem::path> askWhatToOpen(const std::filesystem::path& folder);
std::optional<std::filesystem::path> askWhereToSave(const std::filesystem::path& folder, const std::string& name);

}  // namespace mettle
