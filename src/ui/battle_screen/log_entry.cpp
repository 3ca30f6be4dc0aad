#include "ui/battle_screen/log_entry.hpp"

#include "render/dice_art.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// An entry's text, broken into lines.
struct EntryLines {
  std::string_view first;
  std::vector<std::pair<std::string_view, Style>> rest;
};

EntryLines wrapEntry(const Ui& ui, const LogEntry& entry, float width, bool whole) {
  constexpr std::size_t mostInPanel = 4;
  const Surface& surface = ui.surface;
  EntryLines lines;

  // An entry without dice is only its title, which may run on.
  const float titleWidth = entry.hasDice() ? FLT_MAX : width;
  const std::vector<std::string_view> title = ui.wrapped(entry.words.title, sans(15, 0), titleWidth);
  if (!title.empty()) lines.first = title[0];
  for (std::size_t i = 1; i < title.size(); ++i) lines.rest.emplace_back(title[i], sans(15, surface.text));

  // In the panel the reasons keep to one line, so that both halves of an exchange fit.
  const Style small = sans(14, surface.muted);
  const float detailWidth = whole ? width : FLT_MAX;
  for (const std::string_view line : ui.wrapped(entry.words.detail, small, detailWidth))
    lines.rest.emplace_back(line, small);
  for (const std::string_view line : ui.wrapped(entry.aftermath, small, width))
    lines.rest.emplace_back(line, sans(14, surface.text));

  if (!whole && lines.rest.size() > mostInPanel) lines.rest.resize(mostInPanel);
  return lines;
}

/// For a screen reader; and in the panel, which cuts the reasons short, for the pointer too.
void describeEntry(Ui& ui, Rect row, const LogEntry& entry, bool whole) {
  if (!entry.hasDice()) {
    ui.expose(row, formatted("{}.", entry.spoken()), {Role::paragraph});
    return;
  }

  const std::string faces = facesInWords(entry.faces);
  ui.expose(row, formatted("{}. Dice: {}.", entry.spoken(), faces), {Role::paragraph});
  if (whole) return;

  const Rect clearOfTag = row.cutLeft(row.width() - touchSize);
  ui.explain(clearOfTag, entry.words.title, formatted("{}. {}. Dice: {}.", entry.when, entry.words.detail, faces));
}

/// The rule's tag has the right edge, under the result if there is one.
void drawEntryTitle(Ui& ui, Rect line, const LogEntry& entry, std::string_view title) {
  const Surface& surface = ui.surface;
  if (entry.hasDice()) {
    Rect below = line.moved({0, 20});
    ruleTag(ui, below, entry.words.rule);
  } else {
    ruleTag(ui, line, entry.words.rule);
  }

  const Colour resultColour = entry.words.success ? surface.done : surface.muted;
  const float resultWidth = ui.text(line, entry.words.result, serif(16, resultColour), Align::right);
  const float gap = entry.hasDice() ? 8 : 0;
  line.right -= resultWidth + gap;

  const Colour titleColour = entry.hasDice() ? surface.ofSide(entry.side) : surface.text;
  ui.text(line, title, sans(15, titleColour));
}

}  // namespace

std::string LogEntry::spoken() const { return joined({words.title, words.detail, words.result, aftermath}, ". "); }

void drawLogEntry(Ui& ui, Rect& column, const LogEntry& entry, bool whole) {
  constexpr float lineHeight = 17;
  constexpr float tagWidth = 40;
  constexpr float leastWithDice = 40;

  const float diceWidth = column.width() < 340 ? 54 : 68;
  const float textWidth = column.width() - diceWidth - tagWidth;
  const EntryLines lines = wrapEntry(ui, entry, textWidth, whole);

  float height = 29 + (lineHeight * real(lines.rest.size()));
  if (entry.hasDice()) height = std::max(height, leastWithDice);
  const Rect row = column.cutTop(height);
  if (row.clippedTo(Clip::current()).empty()) return;

  describeEntry(ui, row, entry, whole);
  Painter::box({row.left, row.bottom - 1, row.right, row.bottom}, faded(ui.surface.line, 0.6F));

  Rect inner = row.inset(0, 4);
  const Rect dice = inner.cutLeft(diceWidth - 8, 8).inset(0, 1);
  drawFaces(ui, dice, 28, entry.dice, entry.faces, palette::ivory, palette::ink);

  drawEntryTitle(ui, inner.cutTop(20), entry, lines.first);
  for (const auto& [line, style] : lines.rest) ui.text(inner.cutTop(lineHeight).cutLeft(textWidth + 1), line, style);
}

}  // namespace mettle::ui
