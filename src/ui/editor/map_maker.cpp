#include "ui/editor/map_maker.hpp"

#include "analysis/scenario_checks.hpp"
#include "field/map_editing.hpp"
#include "ui/editor/editor_kit.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

constexpr int fewestColumns = 12;
constexpr int fewestRows = 8;

/// Digits give the number that they spell, and any other text gives some number too.
std::uint64_t seedFrom(std::string_view text) {
  std::uint64_t seed = 0;
  for (const char letter : trimmed(text)) seed = (seed * 10) + static_cast<std::uint8_t>(letter - '0');
  return seed;
}

}  // namespace

void MapMaker::drawSize(Ui& ui, Rect& column, Battlefield& battlefield) {
  const Map& map = battlefield.field.map;
  int columns = map.columns;
  int rows = map.rows;

  numberRow(ui, column, "columns", columns, fewestColumns, maxColumns, concat(columns), 2);
  numberRow(ui, column, "rows", rows, fewestRows, maxRows, concat(rows), 2);

  if (columns == map.columns && rows == map.rows) return;

  if (battlefield != afterResizing_) beforeResizing_ = battlefield;
  battlefield = beforeResizing_;
  replaceMap(battlefield, resized(beforeResizing_.field.map, columns, rows));
  afterResizing_ = battlefield;
}

bool MapMaker::drawSeed(Ui& ui, App& app, Rect row) {
  ui.text(row.cutLeft(50), "Seed", sans(17, palette::text));

  const bool pressed = button(ui, row.cutRight(touchSize, 8), "Another seed", {.icon = Icon::dice, .text = ""});
  if (pressed) seed_ = concat(app.newSeed() % 100'000);

  textField(ui, row, "Seed", seed_, sans(17, palette::text), 20);
  return pressed;
}

void MapMaker::generate(Battlefield& battlefield) const {
  const Map& map = battlefield.field.map;
  replaceMap(battlefield, resized(map, std::max(map.columns, fewestColumns), std::max(map.rows, fewestRows)));
  compose(battlefield, seedFrom(seed_), {map.theme, situation_.value_or(Situation::meeting)}, start_);
}

void MapMaker::draw(Ui& ui, App& app, Rect& column, Battlefield& battlefield) {
  caption(ui, column, "Size and board");
  drawSize(ui, column, battlefield);
  pickBoard(ui, column.cutTop(touchSize, 10), battlefield.field.board);

  if (battlefield.story.isDelve()) return;

  caption(ui, column, "Theme");
  pickChip(ui, column, "Theme:", battlefield.field.map.theme);

  caption(ui, column, "Generate a map in that theme");
  bool wanted = drawSeed(ui, app, column.cutTop(touchSize, 8));
  if (const std::optional<Situation> pressed = chipsOf(ui, column, "Generate", situation_)) {
    situation_ = pressed;
    wanted = true;
  }

  ui.paragraph(column, "How Blue starts on a generated map:", sans(14, ui.surface.muted), 4);
  const bool restarted = pickChip(ui, column, "Start:", start_);
  if (!wanted && !(restarted && situation_)) return;

  const Story& story = battlefield.story;
  if (!battlefield.landmarks.empty() || !story.cast.empty() || !story.prizes.empty() || !story.triggers.empty())
    ui.inform(
        "The new map has its own zones and flags, and no place names. The story's places are where they were. Undo "
        "brings the old map back.");
  generate(battlefield);
}

}  // namespace mettle::ui
