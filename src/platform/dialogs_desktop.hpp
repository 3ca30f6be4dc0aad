// Dialogs outside the program's window. SDL2 has none for files, and its message boxes need fonts that X11 may lack.
// Each waits for the player, and those for files return nothing if he cancels.
#pragma once

#include <filesystem>
#include <optional>

namespace mettle {

std::optional<std::filesystem::path> askWhatToOpen(const std::filesystem::path& folder);
std::optional<std::filesystem::path> askWhereToSave(const std::filesystem::path& folder, const std::string& name);

/// Whether the player would close the program although some of his work is not saved.
bool askWhetherToLoseWork();

}  // namespace mettle
