#include "ui/odds/odds_panel.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// "42% to hurt"; empty for one with no label.
std::string inWords(const OddsTable::Figure& figure) {
  return figure.label.empty() ? "" : concat(figure.text(), ' ', figure.label);
}

bool hasChoices(const OddsTable& odds) { return !odds.choices[0].empty(); }

/// The height of the line that names the two choices, if there is one.
float choicesHeight(const OddsTable& odds) { return hasChoices(odds) ? 15 : 0; }

void drawChanceBar(Ui& ui, Rect cell, double chance, Colour colour, float fontSize) {
  const Rect figure = cell.cutRight(fontSize * 2.6F, 3);
  ui.text(figure, percent(chance), serif(fontSize + 2, ui.surface.text), Align::right);

  Rect bar = cell.inset(0, cell.height() * 0.16F);
  Painter::box(bar, ui.surface.well, 3);

  // Whatever can happen at all gets a sliver.
  if (chance > negligibleChance) {
    const float filled = std::max(2.0F, bar.width() * real(chance));
    Painter::box(bar.cutLeft(filled), colour, 3);
  }
}

std::string rowInWords(const OddsTable& odds, const OddsTable::Row& row) {
  if (!hasChoices(odds)) return formatted("{}: {}", row.label, percent(row.chance));
  return formatted("{}: {} ({}), {} ({})", row.label, percent(row.chance), odds.choices[0], percent(row.otherwise),
                   odds.choices[1]);
}

void drawOddsRows(Ui& ui, Rect rect, const OddsTable& odds) {
  constexpr float tallestRow = 29;
  constexpr Colour blankColour = rgb(0x8A7B5C);

  const float head = choicesHeight(odds);
  const float rowCount = real(odds.rows.size());
  const float pitch = std::min(tallestRow, (rect.height() - head) / std::max(rowCount, 1.0F));
  const Style font = sans(std::clamp(pitch - 2, 12.0F, 15.0F), ui.surface.text);

  float labelWidth = 0;
  for (const OddsTable::Row& row : odds.rows) labelWidth = std::max(labelWidth, ui.widthOf(row.label, font) + 1);

  rect.top += (rect.height() - head - (pitch * rowCount)) / 2;
  Rect heads = rect.cutTop(head);
  heads.left += labelWidth + 8;
  if (hasChoices(odds)) {
    ui.text(heads.column(0, 2, 8), odds.choices[0], sans(13, ui.surface.muted));
    ui.text(heads.column(1, 2, 8), odds.choices[1], sans(13, ui.surface.muted));
  }

  const std::size_t bars = hasChoices(odds) ? 2 : 1;
  for (const OddsTable::Row& row : odds.rows) {
    Rect line = rect.cutTop(pitch);
    ui.expose(line, rowInWords(odds, row), {Role::paragraph});
    ui.text(line.cutLeft(labelWidth, 8), row.label, font);

    const Colour colour = row.blank ? blankColour : ui.surface.blue;
    drawChanceBar(ui, line.column(0, bars, 8), row.chance, colour, font.size);
    if (hasChoices(odds)) drawChanceBar(ui, line.column(1, bars, 8), row.otherwise, colour, font.size);
  }
}

/// The detail from the top and the warning from the bottom, each in as many lines as the rows can spare.
void drawOddsNotes(Ui& ui, Rect& rect, const OddsTable& odds) {
  constexpr float lineHeight = 16;
  constexpr float leastRowHeight = 15;
  const float rowsHeight = (leastRowHeight * real(odds.rows.size())) + choicesHeight(odds);

  if (!odds.warning.empty()) {
    const Style font = sans(14, ui.surface.harm);
    const bool roomy = rect.height() - rowsHeight > 80;
    const std::size_t lines = roomy && ui.widthOf(odds.warning, font) > rect.width() ? 2 : 1;
    Rect foot = rect.cutBottom(lineHeight * real(lines));
    ui.lines(foot, odds.warning, font, lines);
  }

  const float spareLines = (rect.height() - rowsHeight - 2) / lineHeight;
  const auto detailLines = static_cast<std::size_t>(std::clamp(spareLines, 1.0F, 3.0F));
  ui.lines(rect, odds.detail, sans(14, ui.surface.muted), detailLines);
  rect.top += 2;
}

/// The large figure and its label, cut from the right.
void drawOddsHeadline(Ui& ui, Rect& rect, const OddsTable& odds, float figureSize) {
  constexpr float lineHeight = 17;
  const bool cramped = rect.width() < 400 && hasChoices(odds);
  const Style label = sans(cramped ? 13 : 14, ui.surface.text);
  const std::string graver = inWords(odds.graver);

  const float leastWidth = cramped ? 68 : std::min(112.0F, rect.width() * 0.28F);
  const float width = std::max({leastWidth, ui.widthOf(odds.headline.label, label) + 2, ui.widthOf(graver, label) + 2});
  const float tallest = graver.empty() ? 60 : 60 + lineHeight;

  Rect place = rect.cutRight(width, 6);
  place = place.inset(0, std::max(0.0F, (place.height() - tallest) / 2));

  const std::string figure = odds.headline.text();
  if (!graver.empty()) ui.label(place.cutBottom(lineHeight), graver, label, Align::centre);
  ui.expose(place, formatted("{}: {}", figure, odds.headline.label), {Role::paragraph});
  ui.text(place.cutBottom(lineHeight), odds.headline.label, label, Align::centre);

  const Colour colour = odds.risk ? ui.surface.harm : ui.surface.blue;
  const float size = std::clamp(place.height() * 1.1F, 20.0F, figureSize);
  ui.text(place, figure, ui.fitted(figure, serif(size, colour), place.width() - 4, 20), Align::centre);
}

}  // namespace

std::string OddsTable::Figure::text() const { return concat(percent(chance), atLeast ? "+" : ""); }

std::string OddsTable::gist() const { return joined({inWords(headline), inWords(graver)}, ", "); }

OddsTable oddsOfTest(const Check& check, std::string title, std::string detail, std::string_view rule, bool enemys) {
  const double passes = chanceOnPlainD6(check.dice.count, check.need);

  return {.title = std::move(title),
          .detail = std::move(detail),
          .rows = {{"Succeeds", passes, enemys}, {"Fails", 1 - passes, !enemys}},
          .headline = {enemys ? 1 - passes : passes, enemys ? "to fail" : "to succeed"},
          .rule = rule};
}

float heightOfOdds(const Ui& ui, const OddsTable& odds, float width) {
  const auto heightOfNote = [&](const std::string& text, std::size_t mostLines) {
    return 16 * real(std::min(ui.wrapped(text, sans(14, 0), width).size(), mostLines));
  };

  const float headline = odds.graver.label.empty() ? 48 : 65;
  const float rows = (19 * real(odds.rows.size())) + choicesHeight(odds);
  return 23 + heightOfNote(odds.detail, 3) + std::max(headline, rows) + heightOfNote(odds.warning, 2);
}

void drawOddsInBrief(Ui& ui, Rect rect, const OddsTable& odds) {
  const Style label = sans(13, ui.surface.text);
  Rect figure = rect.cutRight(std::max(72.0F, ui.widthOf(odds.headline.label, label) + 2), 8);
  ui.expose(figure, odds.gist(), {Role::paragraph});
  ui.text(figure.cutBottom(15), odds.headline.label, label, Align::right);
  ui.text(figure, odds.headline.text(), serif(27, odds.risk ? ui.surface.harm : ui.surface.blue), Align::right);

  const Style title = ui.fitted(odds.title, serif(19, ui.surface.text), rect.width(), 15);
  ui.label(rect.cutTop(25), odds.title, title, Align::left, Role::heading);
  if (odds.warning.empty()) {
    // The reasons wait in the pulled-up sheet, rather than be cut short here.
    const Style font = sans(14, ui.surface.muted);
    const std::string graver = inWords(odds.graver);
    const std::string whole = joined({graver, odds.detail}, ". ");
    const bool fits = ui.widthOf(whole, font) <= rect.width();
    ui.lines(rect, fits || graver.empty() ? whole : graver, font, 1);
  } else {
    ui.label(rect, odds.warning, sans(14, ui.surface.harm));
  }
}

void drawOdds(Ui& ui, Rect rect, const OddsTable& odds) {
  const bool small = rect.height() < 150;

  Rect top = rect.cutTop(small ? 21 : 26);
  ruleTag(ui, top, odds.rule);
  ui.label(top, odds.title, serif(small ? 18 : 21, ui.surface.text), Align::left, Role::heading);

  drawOddsNotes(ui, rect, odds);
  drawOddsHeadline(ui, rect, odds, small ? 34 : 40);
  drawOddsRows(ui, rect, odds);
}

}  // namespace mettle::ui
