// The field is a real element of the page, which brings the phone's keyboard, input methods and the clipboard.
#include "ui/kit/text_editing.hpp"

namespace mettle::ui {

std::optional<std::string> editedText(const Ui& ui, const TextBox& box, const std::string& text) {
  drawRestingText(ui, box, text);
  const auto typed = ui.input().typed.find(box.id);
  return typed == ui.input().typed.end() ? std::nullopt : std::optional(typed->second);
}

}  // namespace mettle::ui
