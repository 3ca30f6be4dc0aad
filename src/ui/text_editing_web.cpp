// The field is a real element of the page, which brings the phone's keyboard, input methods and the clipboard.
#include "ui/text_editing.hpp"

namespace mettle::ui {

std::optional<std::string> editedText(const Ui& ui, Rect rect, std::uint32_t id, const std::string& text, Style style,
                                      bool /*readOnly*/) {
  ui.text(rect, tidied(text, 100), style);
  const auto typed = ui.input().typed.find(id);
  return typed == ui.input().typed.end() ? std::nullopt : std::optional(typed->second);
}

}  // namespace mettle::ui
