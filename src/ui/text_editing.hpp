#pragma once

#include "ui/ui.hpp"

namespace mettle::ui {

/// Shows the text of the field with this id, and returns what the player has changed it to, if he has.
std::optional<std::string> editedText(const Ui& ui, Rect rect, std::uint32_t id, const std::string& text, Style style,
                                      bool readOnly);

/// At most `limit` characters, with spaces for control characters.
std::string tidied(std::string text, std::size_t limit);

}  // namespace mettle::ui
