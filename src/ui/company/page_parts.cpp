#include "ui/company/page_parts.hpp"

#include "render/illumination.hpp"

namespace mettle::ui {

void rubric(Ui& ui, Rect& column, std::string_view text) {
  ui.label(column.cutTop(22, 4), text, capitals(palette::red), Align::left, Role::heading);
}

void illuminatedText(Ui& ui, Rect& column, std::string_view text, Colour field) {
  constexpr std::size_t linesBeside = 3;
  const Style style = sans(ui.narrow() ? 17 : 18, palette::ink);
  const float leading = style.leading() + 2;
  const float indent = (leading * linesBeside) + 4;
  const Rect whole = column;

  const std::string_view initial = firstCharacters(text, 1);
  drawInitial(ui, Rect::at(column.min(), indent - 4, indent - 4).inset(6), initial, field);

  // The lines beside the letter are narrower, and what is left is wrapped afresh.
  std::string_view rest = trimmed(text.substr(initial.size()));
  const std::vector<std::string_view> beside = ui.wrapped(rest, style, column.width() - indent);
  for (std::size_t line = 0; line < linesBeside; ++line) {
    Rect row = column.cutTop(leading);
    row.left += indent;
    if (line < beside.size()) ui.text(row, beside[line], style);
  }
  if (beside.size() > linesBeside) {
    rest.remove_prefix(static_cast<std::size_t>(beside[linesBeside].data() - rest.data()));
    for (const std::string_view line : ui.wrapped(rest, style, column.width()))
      ui.text(column.cutTop(leading), line, style);
  }

  ui.expose({whole.left, whole.top, whole.right, column.top}, text, {Role::paragraph});
  column.top += 8;
}

bool optionCard(Ui& ui, Rect rect, std::string_view name, std::string_view value, bool chosen) {
  const Touch touch = ui.press(rect, name, {.role = Role::radio, .value = value, .on = chosen});
  const Colour edge = touch.hovered ? palette::fadedInk : onParchment.line;
  Painter::box(rect.inset(1), chosen ? palette::ivory : palette::well, 8, chosen ? palette::blue : edge,
               chosen ? 2 : 1);
  return touch.clicked;
}

}  // namespace mettle::ui
