#include "engine/deployment.hpp"

#include <tuple>

namespace mettle {
namespace {

/// The zone's cells, best first: near the middle of its edge towards the enemy.
std::vector<Cell> cellsByPreference(const Battlefield& battlefield, Side side) {
  const Zone& zone = battlefield.zones[side];
  const Point forward = withLength(battlefield.zones[opposing(side)].middle() - zone.middle(), cellWidth);
  std::vector<Cell> cells;
  for (int row = zone.row; row < zone.row + zone.rows; ++row) {
    for (int column = zone.column; column < zone.column + zone.columns; ++column)
      cells.push_back(Cell::at(column, row));
  }
  std::ranges::sort(cells, {}, [&](Cell cell) {
    const Point off = cell.centre() - zone.middle();
    const std::int64_t aside = cross(forward, off);
    return std::tuple(std::abs(aside) - (2 * doubleDot(forward, off)), aside, cell.q, cell.r);
  });
  return cells;
}

/// Places a side's pieces with at least `room` between them, or returns false.
bool drawUp(const Battlefield& battlefield, Table& table, const Bounded<PieceId, maxPieces>& ids, Length room) {
  for (const PieceId id : ids) table.pieces[id].presence = Presence::fled;
  const std::vector<Cell> cells = cellsByPreference(battlefield, table.pieces[ids[0]].side);
  for (const PieceId id : ids) {
    Piece& piece = table.pieces[id];
    const auto cell = std::ranges::find_if(cells, [&](Cell candidate) {
      const Body roomy{candidate.centre(), piece.body.radius + room};
      const auto crowds = [&](const Piece& other) {
        return other.present() && length(other.body.at - roomy.at) < other.body.radius + roomy.radius;
      };
      return (room == 0 || std::ranges::none_of(table.pieces, crowds)) &&
             !judgePlacement(battlefield, table, id, candidate.centre());
    });
    if (cell == cells.end()) return false;
    piece.body.at = cell->centre();
    piece.presence = Presence::onField;
  }
  return true;
}

}  // namespace

Verdict judgePlacement(const Battlefield& battlefield, const Table& table, PieceId id, Point at) {
  const Field& field = battlefield.field;
  const Piece& piece = table.pieces[id];
  const Body body{at, piece.body.radius};
  if (!battlefield.zones[piece.side].contains(cellAt(at))) return Refusal{"F11", "Deploy inside your own zone."};
  if (const Verdict verdict = field.judgeGround(body)) return verdict;
  for (const Piece& other : table.pieces) {
    if (&other != &piece && other.present() && field.overlap(body, other.body)) {
      return Refusal{"F3", "Another piece is already there."};
    }
  }
  return {};
}

Table deployed(const Battlefield& battlefield, Table table) {
  const std::array sides{table.ofSide(0), table.ofSide(1)};
  for (Piece& piece : table.pieces) piece.presence = Presence::fled;
  for (const auto& ids : sides) {
    require(!ids.empty(), "each side needs at least one piece");
    require(drawUp(battlefield, table, ids, cellWidth / 5) || drawUp(battlefield, table, ids, 0),
            "a deployment zone is too small for its side's pieces");
  }
  return table;
}

}  // namespace mettle
