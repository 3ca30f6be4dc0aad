
#include "ui/kit/text_editing.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

/// At most `limit` characters, with spaces for control characters.
std::string tidied(std::string_view typed, std::size_t limit, bool multiline) {
  std::string text(firstCharacters(typed, limit));
  const auto isControl = [&](unsigned char byte) {
    return (byte < ' ' && !(multiline && byte == '\n')) || byte == 0x7F;
  };
  std::ranges::replace_if(text, isControl, ' ');
  return text;
}

enum class FieldKind : std::uint8_t { line, focusedLine, area };

bool drawField(Ui& ui, Rect rect, std::string_view name, std::string& text, Style style, std::size_t limit,
               FieldKind kind) {
  const bool multiline = kind == FieldKind::area;
  const bool takesFocus = kind == FieldKind::focusedLine;

  Painter::box(rect, faded(ui.surface.well, 0.55F), 6,
               ui.hovering(rect) ? ui.surface.muted : faded(ui.surface.line, 0.7F));
  const Rect inner = rect.inset(10, 1);
  const std::uint32_t id = ui.record(inner, {.role = Role::textbox,
                                             .name = std::string(name),
                                             .value = text,
                                             .on = takesFocus,
                                             .disabled = limit == 0,
                                             .limit = static_cast<int>(limit),
                                             .multiline = multiline,
                                             .serif = style.face == Face::serif,
                                             .textSize = static_cast<int>(style.size),
                                             .textColour = style.colour});
  const TextBox box{id, inner, style, limit == 0, multiline, takesFocus};
  if (id == 0) {
    drawRestingText(ui, box, text);
    return false;
  }

  const std::optional<std::string> edited = editedText(ui, box, text);
  if (!edited) return false;

  text = tidied(*edited, limit, multiline);
  ui.noteTyping(id);
  return true;
}

}  // namespace

void drawRestingText(const Ui& ui, const TextBox& box, const std::string& text) {
  if (!box.multiline) {
    ui.text(box.rect, firstCharacters(text, 100), box.style);
    return;
  }

  const Clip clip(box.rect);
  Rect column = box.rect;
  for (const std::string_view line : ui.wrapped(text, box.style, column.width()))
    ui.text(column.cutTop(box.style.leading()), line, box.style);
}

bool textField(Ui& ui, Rect rect, std::string_view name, std::string& text, Style style, std::size_t limit) {
  return drawField(ui, rect, name, text, style, limit, FieldKind::line);
}

bool focusedField(Ui& ui, Rect rect, std::string_view name, std::string& text, Style style, std::size_t limit) {
  return drawField(ui, rect, name, text, style, limit, Ui::byTouch() ? FieldKind::line : FieldKind::focusedLine);
}

bool textArea(Ui& ui, Rect rect, std::string_view name, std::string& text, Style style, std::size_t limit) {
  return drawField(ui, rect, name, text, style, limit, FieldKind::area);
}

bool nameField(Ui& ui, Rect rect, std::string_view label, std::string& name, Style style, std::size_t limit) {
  std::string typed = name;
  if (!textField(ui, rect, label, typed, style, limit) || trimmed(typed).empty()) return false;
  name = trimmed(typed);
  return true;
}

}  // namespace mettle::ui
