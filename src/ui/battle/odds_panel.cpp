#include "ui/battle/odds_panel.hpp"

#include "ui/battle/words.hpp"

namespace mettle::ui {

void drawOdds(Ui& ui, Rect rect, const OddsTable& odds) {
  const Surface& surface = ui.surface;
  const bool small = rect.height() < 125;
  ui.label(rect.cutTop(small ? 21 : 25), odds.title, serif(small ? 18 : 21, surface.text), Align::left, Role::heading);
  ui.lines(rect, odds.detail, sans(14, surface.muted), rect.height() - 34 >= 16 * real(odds.rows.size()) ? 2 : 1);
  rect.top += 2;

  Rect headline = rect.cutRight(std::min(124.0F, rect.width() * 0.3F), 8);
  headline = headline.inset(0, std::max(0.0F, (headline.height() - 62) / 2));
  ui.expose(headline, concat(percent(odds.headline), ": ", odds.headlineLabel), {Role::paragraph});
  ui.text(headline.cutBottom(18), odds.headlineLabel, sans(14, surface.text), Align::centre);
  ui.text(headline, percent(odds.headline), serif(small ? 34 : 40, odds.risk ? surface.harm : surface.blue),
          Align::centre);

  const float pitch = std::min(29.0F, rect.height() / real(std::max<std::size_t>(odds.rows.size(), 1)));
  const Style font = sans(pitch < 19 ? 14 : 15, surface.text);
  float labels = 0;
  for (const OddsTable::Row& row : odds.rows) labels = std::max(labels, ui.widthOf(row.label, font));
  rect.top += (rect.height() - (pitch * real(odds.rows.size()))) / 2;
  for (const OddsTable::Row& row : odds.rows) {
    Rect line = rect.cutTop(pitch);
    ui.expose(line, concat(row.label, ": ", percent(row.chance)), {Role::paragraph});
    ui.text(line.cutLeft(labels + 1, 8), row.label, font);
    ui.text(line.cutRight(42, 4), percent(row.chance), serif(font.size + 2, surface.text), Align::right);
    Rect bar = line.inset(0, pitch * 0.16F);
    Painter::box(bar, surface.well, 3);
    if (row.chance > 1e-12)
      Painter::box(bar.cutLeft(std::max(2.0F, bar.width() * real(row.chance))),
                   row.blank ? rgb(0x8A7B5C) : surface.blue, 3);
  }
}

}  // namespace mettle::ui
