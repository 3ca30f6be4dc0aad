#pragma once

#include "ui/kit/ui.hpp"

namespace mettle::ui {

struct TextBox {
  std::uint32_t id = 0;
  Rect rect;
  Style style;
  bool readOnly = false;
  bool multiline = false;
  bool takesFocus = false;
};

/// Shows the text of a field, and returns what the player has changed it to, if he has.
std::optional<std::string> editedText(const Ui& ui, const TextBox& box, const std::string& text);
/// Shows it as it looks while nobody is typing in it.
void drawRestingText(const Ui& ui, const TextBox& box, const std::string& text);

}  // namespace mettle::ui
