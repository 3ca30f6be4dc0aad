#include "ui/game_views/bid_dice.hpp"

#include <map>

#include "render/dice_art.hpp"
#include "ui/odds/odds_panel.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

constexpr int highestBid = 6;

/// Commanders who run the same risk.
struct RiskRow {
  /// For one who is exhausted or restored, to fail is to be removed.
  bool fatal = false;
  int markers = 0;
  std::string names;
};

/// The safest first.
std::vector<RiskRow> riskRowsOf(const Battle& battle) {
  const Seat seat = battle.viewer();
  const Table& table = battle.shown();
  const CommandRules& rules = battle.match().commandGame()->commandRules();

  std::map<std::pair<bool, int>, std::vector<std::string>> namesByRisk;
  for (const PieceId id : commandersOf(table, seat)) {
    if (judgePick(table, rules, seat, id)) continue;
    const Piece& piece = table.pieces[id];
    const bool fatal = piece.has(Marker::exhausted) || piece.has(Marker::restored);
    namesByRisk[{fatal, handicapOf(piece)}].push_back(battle.match().nameOf(id));
  }

  std::vector<RiskRow> rows;
  for (const auto& [risk, names] : namesByRisk) {
    RiskRow row{risk.first, risk.second, joined(names, ", ")};
    if (row.fatal) row.names = formatted("Removal: {}", row.names);
    rows.push_back(std::move(row));
  }
  return rows;
}

struct BidLayout {
  Rect columns;
  /// Whether each row has its commanders' names in a band across the columns.
  bool banded = false;
  float dieHeight = 44;
  float rowHeight = 36;
};

/// Draws the key to the figures, and cuts the rest from the top of the column.
BidLayout layOutBids(Ui& ui, Rect& column, const std::vector<RiskRow>& rows, int pluck) {
  ui.lines(column, formatted("Risk of exhaustion, then with pluck ({} left)", pluck), sans(14, ui.surface.muted), 2);
  column.top += 2;

  // Bands take room, so they are left out when all run the same ordinary risk.
  BidLayout layout{.banded = rows.size() > 1 || (!rows.empty() && rows.front().fatal)};
  const bool figuresFitSideBySide = column.width() >= 330;
  if (layout.banded) layout.rowHeight = figuresFitSideBySide ? 34 : 50;

  layout.columns = column.cutTop(layout.dieHeight + (layout.rowHeight * real(rows.size())));
  return layout;
}

/// One bid's die, and the risks under it.
struct BidColumn {
  int bid = 0;
  Rect rect;
  bool chosen = false;
};

void drawBidWell(const Ui& ui, Rect well, const BidColumn& column) {
  if (column.chosen) {
    Painter::box(well, palette::ivory, 6, palette::blue, 2);
    return;
  }

  const float opacity = ui.hovering(column.rect) ? 1 : 0.5F;
  Painter::box(well, faded(palette::well, opacity), 6, palette::none, 2);
}

/// A row's background in one column, and its names. Returns the room for its figures.
Rect drawRiskFrame(Ui& ui, Rect line, const BidLayout& layout, const BidColumn& column, const RiskRow& row) {
  // The names go with the last column, so that no well is drawn over them.
  const bool withNames = column.bid == highestBid;
  const Colour colour = row.fatal ? ui.surface.harm : ui.surface.text;

  if (layout.banded) {
    Rect band = line.cutTop(std::min(17.0F, layout.rowHeight / 2));
    band.left = layout.columns.left + 4;
    band.right = layout.columns.right;

    drawBidWell(ui, line, column);
    if (withNames) ui.text(band, row.names, sans(13, colour));
  }
  return line;
}

/// One over the other if there is room, or else side by side.
void drawRiskFigures(const Ui& ui, Rect line, double risk, double withPluck) {
  if (line.height() >= 30) {
    const float shrinkage = line.width() < 36 ? 0.72F : 1;
    ui.text(line.cutTop(line.height() * 0.55F), percent(risk), serif(17 * shrinkage, ui.surface.harm), Align::centre);
    ui.text(line, percent(withPluck), sans(14 * shrinkage, ui.surface.muted), Align::centre);
    return;
  }

  // Side by side, two certainties would not fit.
  const bool certain = withPluck >= 1 - negligibleChance;
  const float share = certain ? 1 : 0.54F;
  ui.text(line.cutLeft(line.width() * share), percent(risk), serif(14, ui.surface.harm), Align::centre);
  if (!certain) ui.text(line, percent(withPluck), sans(12, ui.surface.muted), Align::centre);
}

/// Returns whether it was pressed.
bool drawBidColumn(Ui& ui, const BidLayout& layout, const BidColumn& column, const std::vector<RiskRow>& rows) {
  Rect rest = column.rect;
  const Rect head = rest.cutTop(layout.dieHeight);
  drawBidWell(ui, layout.banded ? head : column.rect, column);

  const float size = std::min(layout.dieHeight * 0.8F, head.width() - 8);
  const Colour face = column.chosen ? palette::blue : palette::ivory;
  const Colour pips = column.chosen ? palette::ivory : palette::ink;
  drawFace(ui, head.middle(), size, Die::d6, column.bid, face, pips);

  std::vector<std::string> spoken;
  for (const RiskRow& row : rows) {
    const double risk = riskOfExhaustion(column.bid, row.markers, false);
    const double withPluck = riskOfExhaustion(column.bid, row.markers, true);

    const Rect figures = drawRiskFrame(ui, rest.cutTop(layout.rowHeight), layout, column, row);
    drawRiskFigures(ui, figures, risk, withPluck);
    spoken.push_back(formatted("{}: {}, with pluck {}", row.names, percent(risk), percent(withPluck)));
  }

  const std::string name = formatted("Bid {}", column.bid);
  if (ui.press(column.rect, name, {Role::radio, joined(spoken, ". "), column.chosen})) return true;
  return ui.shortcut(static_cast<ImGuiKey>(ImGuiKey_0 + column.bid));
}

/// It is face down when `turned` is 0, edge on at a half, and face up at 1.
void drawTurningDie(Ui& ui, Rect cell, int bid, Colour colour, float turned) {
  const float foreshortening = std::max(0.05F, std::abs((2 * turned) - 1));
  const float size = std::min(66.0F, cell.width()) * foreshortening;
  const int shown = turned < 0.5F ? 0 : bid;

  drawFace(ui, cell.middle(), size, Die::d6, shown, colour, palette::ivory);
  if (turned < 0.25F) ui.textAt(cell.middle(), "?", serif(30, palette::ivory));
}

std::string_view noteOnBid(int bid, bool highest) {
  if (bid == 0) return "No bid";
  return highest ? "Highest" : "";
}

}  // namespace

std::optional<int> drawBidDice(Ui& ui, Rect& column, const Battle& battle, int chosen) {
  const std::vector<RiskRow> rows = riskRowsOf(battle);
  const BidLayout layout = layOutBids(ui, column, rows, battle.match().pluckLeft(battle.viewer()));

  std::optional<int> pressed;
  for (int bid = 1; bid <= highestBid; ++bid) {
    const Rect place = layout.columns.column(static_cast<std::size_t>(bid) - 1, highestBid, 3);
    if (drawBidColumn(ui, layout, {bid, place, bid == chosen}, rows)) pressed = bid;
  }
  return pressed;
}

void drawRevealedBids(Ui& ui, Rect map, const Battle& battle, const Revealed& revealed, float progress) {
  constexpr float cellSize = 150;
  const Setup& setup = battle.setup();
  const std::size_t seats = setup.players.size();

  const float width = std::min(map.width() - 16, cellSize * real(seats));
  Rect rect = Rect::around(map.middle(), width, cellSize);
  Painter::box(rect, faded(palette::panel, 0.95F), 10, palette::outline);
  rect = rect.inset(8, 10);

  // They wait face down, turn over together, and stay.
  const float turned = std::clamp((progress - 0.2F) / 0.23F, 0.0F, 1.0F);
  for (Seat seat = 0; seat < seats; ++seat) {
    const int bid = revealed.bids[seat];
    const bool highest = turned == 1 && bid == std::ranges::max(revealed.bids);

    Rect cell = rect.column(seat, seats, 6);
    ui.text(cell.cutTop(24), setup.bannerOf(seat).name, sans(15, palette::text), Align::centre);
    ui.text(cell.cutBottom(24), noteOnBid(bid, highest), serif(18, palette::gold), Align::centre);
    if (bid != 0) drawTurningDie(ui, cell, bid, palette::ofSide(setup.players[seat].side), turned);
  }
}

}  // namespace mettle::ui
