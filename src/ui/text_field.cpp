#include <imgui_internal.h>

#include "render/tokens.hpp"
#include "ui/text_editing.hpp"
#include "ui/widgets.hpp"

namespace mettle::ui {
std::string tidied(std::string text, std::size_t limit) {
  std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  std::size_t end = 0;
  for (; end < text.size() && limit > 0; --limit) {
    end += static_cast<std::size_t>(ImTextCountUtf8BytesFromChar(text.data() + end, text.data() + text.size()));
  }
  text.resize(std::min(end, text.size()));
  return text;
}

bool textField(Ui& ui, Rect rect, std::string_view name, std::string& text, Style style, std::size_t limit) {
  Painter::box(rect, faded(ui.surface.well, 0.55F), 6,
               ui.hovering(rect) ? ui.surface.muted : faded(ui.surface.line, 0.7F));
  const Rect inner = rect.inset(10, 1);
  const std::uint32_t id = ui.record(inner, {.role = Role::textbox,
                                             .name = std::string(name),
                                             .value = text,
                                             .disabled = limit == 0,
                                             .limit = static_cast<int>(limit),
                                             .serif = style.face == Face::serif,
                                             .textSize = static_cast<int>(style.size),
                                             .textColour = style.colour});
  if (id == 0) {
    ui.text(inner, tidied(text, 100), style);
    return false;
  }
  const std::optional<std::string> edited = editedText(ui, inner, id, text, style, limit == 0);
  if (edited) text = tidied(*edited, limit);
  return edited.has_value();
}

void bannerEditor(Ui& ui, Rect row, std::string_view label, Banner& banner) {
  const Rect shield = row.cutLeft(touchSize, 10);
  if (ui.press(shield, "Change the arms", {.value = nameOf(banner.arms)})) {
    banner.arms = following(banner.arms);
  }
  drawShield(ui, shield.middle(), row.height() * 0.76F, palette::blue, iconOf(banner.arms));
  nameField(ui, row.inset(0, row.height() < 50 ? 1 : 4), label, banner.name,
            serif(row.height() < 50 ? 24 : 28, palette::text));
}

bool nameField(Ui& ui, Rect rect, std::string_view label, std::string& name, Style style, std::size_t limit) {
  std::string typed = name;
  if (!textField(ui, rect, label, typed, style, limit) || trimmed(typed).empty()) return false;
  name = trimmed(typed);
  return true;
}

}  // namespace mettle::ui
