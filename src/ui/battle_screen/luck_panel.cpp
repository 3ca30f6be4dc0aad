#include "ui/battle_screen/luck_panel.hpp"

#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

void drawLuck(Ui& ui, Rect& column, const std::array<Fortune, countOf<Luck>>& fortunes) {
  const Surface& surface = ui.surface;
  if (std::ranges::none_of(fortunes, &Fortune::rolls)) return;
  caption(ui, column, "Luck: result and expected");
  for (const Luck kind : valuesOf<Luck>) {
    const Fortune& fortune = fortunes[indexOf(kind)];
    if (fortune.rolls == 0) continue;
    Rect row = column.cutTop(26);
    const std::string expected = tenths(fortune.expected);
    const std::string name = capitalised(wordsFor(kind));
    const std::string words =
        concat(fortune.actual, " from ", counted(fortune.rolls, "roll"), ", where ", expected, " were to be expected");
    ui.expose(row, concat(name, ": ", words), {Role::paragraph});
    ui.explain(row, name, concat(words, ". A full bar is three standard deviations."));
    ui.text(row.cutLeft(92), name, sans(15, surface.text));
    ui.text(row.cutRight(38), expected, sans(15, surface.muted), Align::right);
    ui.text(row.cutRight(34, 6), concat(fortune.actual), serif(17, surface.text), Align::right);
    const Rect track = row.inset(0, 8);
    const float middle = track.middle().x;
    const float end = middle + (track.width() / 6 * std::clamp(real(fortune.luck()), -3.0F, 3.0F));
    Painter::box(track, surface.well, 3);
    Painter::box({std::min(middle, end), track.top, std::max(middle, end), track.bottom},
                 end > middle ? surface.done : surface.harm);
    Painter::box(Rect::around(track.middle(), 1, 16), surface.text);
  }
  column.top += 10;
}

}  // namespace mettle::ui
