#include "ui/battle_screen/luck_panel.hpp"

#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// From the middle of the track: to the right for good luck, in standard deviations.
void drawLuckBar(const Surface& surface, Rect track, float luck) {
  constexpr float fullBar = 3;
  const float middle = track.middle().x;
  const float end = middle + (track.width() / (2 * fullBar) * std::clamp(luck, -fullBar, fullBar));
  const Rect bar{std::min(middle, end), track.top, std::max(middle, end), track.bottom};

  Painter::box(track, surface.well, 3);
  Painter::box(bar, end > middle ? surface.done : surface.harm);
  Painter::box(Rect::around(track.middle(), 1, 16), surface.text);
}

void drawFortune(Ui& ui, Rect row, Luck kind, const Fortune& fortune) {
  const Surface& surface = ui.surface;
  const std::string name = capitalised(wordsFor(kind));
  const std::string expected = tenths(fortune.expected);
  const std::string rolls = counted(fortune.rolls, "roll");

  const std::string actual = kind == Luck::initiative ? counted(fortune.actual, "pip") : concat(fortune.actual);
  const std::string words = formatted("{} from {}, where {} were to be expected", actual, rolls, expected);
  ui.expose(row, concat(name, ": ", words), {Role::paragraph});
  ui.explain(row, name, formatted("{}. A full bar is three standard deviations.", words));

  ui.text(row.cutLeft(92), name, sans(15, surface.text));
  ui.text(row.cutRight(38), expected, sans(15, surface.muted), Align::right);
  ui.text(row.cutRight(34, 6), concat(fortune.actual), serif(17, surface.text), Align::right);
  drawLuckBar(surface, row.inset(0, 8), real(fortune.luck()));
}

}  // namespace

void drawLuck(Ui& ui, Rect& column, const std::array<Fortune, countOf<Luck>>& fortunes) {
  if (std::ranges::none_of(fortunes, &Fortune::rolls)) return;

  caption(ui, column, "Luck: result and expected");
  for (const Luck kind : valuesOf<Luck>) {
    const Fortune& fortune = fortunes[indexOf(kind)];
    if (fortune.rolls != 0) drawFortune(ui, column.cutTop(26), kind, fortune);
  }
  column.top += 10;
}

}  // namespace mettle::ui
