#include "ui/odds/odds_panel.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

void drawBar(Ui& ui, Rect cell, double chance, Colour colour, float size) {
  ui.text(cell.cutRight(size * 2.6F, 3), percent(chance), serif(size + 2, ui.surface.text), Align::right);
  Rect bar = cell.inset(0, cell.height() * 0.16F);
  Painter::box(bar, ui.surface.well, 3);
  if (chance > 1e-12) Painter::box(bar.cutLeft(std::max(2.0F, bar.width() * real(chance))), colour, 3);
}

void drawRows(Ui& ui, Rect rect, const OddsTable& odds) {
  const std::size_t columns = odds.choices[0].empty() ? 1 : 2;
  const float head = columns == 2 ? 15 : 0;
  const float pitch = std::min(29.0F, (rect.height() - head) / real(std::max<std::size_t>(odds.rows.size(), 1)));
  const Style font = sans(std::clamp(pitch - 2, 12.0F, 15.0F), ui.surface.text);
  float labels = 0;
  for (const OddsTable::Row& row : odds.rows) labels = std::max(labels, ui.widthOf(row.label, font) + 1);
  rect.top += (rect.height() - head - (pitch * real(odds.rows.size()))) / 2;
  Rect heads = rect.cutTop(head);
  heads.left += labels + 8;
  for (std::size_t i = 0; i < 2 && columns == 2; ++i)
    ui.text(heads.column(i, 2, 8), odds.choices[i], sans(13, ui.surface.muted));
  for (const OddsTable::Row& row : odds.rows) {
    Rect line = rect.cutTop(pitch);
    ui.expose(
        line,
        concat(row.label, ": ", percent(row.chance),
               columns == 2 ? concat(" (", odds.choices[0], "), ", percent(row.otherwise), " (", odds.choices[1], ')')
                            : ""),
        {Role::paragraph});
    ui.text(line.cutLeft(labels, 8), row.label, font);
    for (std::size_t i = 0; i < columns; ++i)
      drawBar(ui, line.column(i, columns, 8), i == 0 ? row.chance : row.otherwise,
              row.blank ? rgb(0x8A7B5C) : ui.surface.blue, font.size);
  }
}

}  // namespace

std::string OddsTable::figure() const { return concat(percent(headline), atLeast ? "+" : ""); }

OddsTable oddsOfTest(const Check& check, std::string title, std::string detail, std::string_view rule, bool enemys) {
  const double passes = chanceOnPlainD6(check.dice.count, check.need);
  return {std::move(title),
          std::move(detail),
          {{"Succeeds", passes, enemys}, {"Fails", 1 - passes, !enemys}},
          enemys ? 1 - passes : passes,
          enemys ? "to fail" : "to succeed",
          false,
          rule};
}

void drawOdds(Ui& ui, Rect rect, const OddsTable& odds) {
  const Surface& surface = ui.surface;
  const bool small = rect.height() < 150;
  Rect top = rect.cutTop(small ? 21 : 26);
  ruleTag(ui, top, odds.rule);
  ui.label(top, odds.title, serif(small ? 18 : 21, surface.text), Align::left, Role::heading);
  const float wanted = (15 * real(odds.rows.size())) + (odds.choices[0].empty() ? 0.0F : 15.0F);
  const Style warning = sans(14, surface.harm);
  if (!odds.warning.empty()) {
    const bool twoLines = rect.height() - wanted > 80 && ui.widthOf(odds.warning, warning) > rect.width();
    Rect foot = rect.cutBottom(twoLines ? 32 : 16);
    ui.lines(foot, odds.warning, warning, twoLines ? 2 : 1);
  }
  ui.lines(rect, odds.detail, sans(14, surface.muted),
           static_cast<std::size_t>(std::clamp((rect.height() - wanted - 2) / 16, 1.0F, 3.0F)));
  rect.top += 2;

  const bool narrow = rect.width() < 400 && !odds.choices[0].empty();
  const Style label = sans(narrow ? 13 : 14, surface.text);
  Rect headline = rect.cutRight(
      std::max(narrow ? 68 : std::min(112.0F, rect.width() * 0.28F), ui.widthOf(odds.headlineLabel, label) + 2), 6);
  headline = headline.inset(0, std::max(0.0F, (headline.height() - 60) / 2));
  ui.expose(headline, concat(odds.figure(), ": ", odds.headlineLabel), {Role::paragraph});
  ui.text(headline.cutBottom(18), odds.headlineLabel, label, Align::centre);
  ui.text(headline, odds.figure(),
          ui.fitted(odds.figure(), serif(small ? 34 : 40, odds.risk ? surface.harm : surface.blue),
                    headline.width() - 4, 20),
          Align::centre);
  drawRows(ui, rect, odds);
}

}  // namespace mettle::ui
