#include "engine/deployment.hpp"

#include <tuple>

namespace mettle {
namespace {

using Ids = Bounded<PieceId, maxPieces>;

std::vector<Cell> cellsOf(const Zone& zone) {
  std::vector<Cell> cells;
  for (int row = zone.row; row < zone.row + zone.rows; ++row) {
    for (int column = zone.column; column < zone.column + zone.columns; ++column)
      cells.push_back(Cell::at(column, row));
  }
  return cells;
}

/// Draws up one side.
class ZoneFiller {
 public:
  ZoneFiller(const Battlefield& battlefield, Table& table, Side side)
      : battlefield_(battlefield),
        table_(table),
        forward_(forwardOf(battlefield, side)),
        cells_(cellsOf(battlefield.zones[side])) {
    for (const Piece& piece : table.pieces) {
      if (piece.side == side && !seats_.contains(piece.seat)) seats_.push_back(piece.seat);
    }
    require(!seats_.empty(), "each side needs at least one piece");
  }

  /// Returns false if the zone has no room for them so far apart.
  bool drawUp(Length spacing) {
    for (const Seat seat : seats_) {
      for (const bool commanders : {false, true}) {
        for (const PieceId id : piecesOf(seat, commanders)) table_.pieces[id].presence = Presence::fled;
      }
    }
    const auto [left, right] = std::ranges::minmax(cells_, {}, [&](Cell cell) { return aside(cell.centre()); });
    const std::int64_t first = aside(left.centre());
    const std::int64_t share = (aside(right.centre()) - first) / static_cast<std::int64_t>(seats_.size());
    std::int64_t middle = first + (share / 2);
    for (const Seat seat : seats_) {
      sortCells([&](Point at) { return std::abs(aside(at) - middle) - (3 * doubleDot(forward_, at)); });
      const Ids fighters = piecesOf(seat, false);
      if (!std::ranges::all_of(fighters, [&](PieceId id) { return place(id, spacing); }) ||
          !placeCommanders(seat, fighters))
        return false;
      middle += share;
    }
    return true;
  }

 private:
  std::int64_t aside(Point at) const { return cross(forward_, at); }

  Ids piecesOf(Seat seat, bool commanders) const {
    Ids ids;
    for (PieceId id = 0; id < table_.pieces.size(); ++id) {
      if (table_.pieces[id].seat == seat && table_.pieces[id].commander == commanders) ids.push_back(id);
    }
    return ids;
  }

  template <class Badness>
  void sortCells(Badness badness) {
    std::ranges::sort(cells_, {}, [&](Cell cell) {
      return std::tuple(badness(cell.centre()), aside(cell.centre()), cell.q, cell.r);
    });
  }

  /// Puts a piece in the first cell that will do.
  bool place(PieceId id, Length spacing) {
    Piece& piece = table_.pieces[id];
    const auto cell = std::ranges::find_if(cells_, [&](Cell candidate) {
      const auto crowds = [&](const Piece& other) {
        return other.present() &&
               length(other.body.at - candidate.centre()) < other.body.radius + piece.body.radius + spacing;
      };
      return (spacing == 0 || std::ranges::none_of(table_.pieces, crowds)) &&
             !judgePlacement(battlefield_, table_, id, candidate.centre());
    });
    if (cell == cells_.end()) return false;
    piece.body.at = cell->centre();
    piece.presence = Presence::onField;
    return true;
  }

  /// Each stands behind his share of the line, on a cell of his own if there is one.
  bool placeCommanders(Seat seat, Ids line) {
    std::ranges::sort(line, {}, [&](PieceId id) { return std::pair(aside(table_.pieces[id].body.at), id); });
    const Ids commanders = piecesOf(seat, true);
    for (std::size_t i = 0; i < commanders.size() && !line.empty(); ++i) {
      const Point behind =
          table_.pieces[line[((2 * i) + 1) * line.size() / (2 * commanders.size())]].body.at - forward_;
      sortCells([&](Point at) { return norm(at - behind); });
      if (!place(commanders[i], 1) && !place(commanders[i], 0)) return false;
    }
    return true;
  }

  const Battlefield& battlefield_;
  Table& table_;
  Point forward_;
  std::vector<Cell> cells_;
  Bounded<Seat, maxSeats> seats_;
};

}  // namespace

Point forwardOf(const Battlefield& battlefield, Side side) {
  return withLength(battlefield.zones[opposing(side)].middle() - battlefield.zones[side].middle(), cellWidth);
}

Objection judgePlacement(const Battlefield& battlefield, const Table& table, PieceId id, Point at) {
  const Field& field = battlefield.field;
  const Piece& piece = table.pieces[id];
  const Body body{at, piece.body.radius};
  if (!battlefield.zones[piece.side].contains(cellAt(at))) return Refusal{"F11", "Deploy inside your own zone."};
  if (const Objection objection = field.judgeGround(body)) return objection;
  for (const Piece& other : table.pieces) {
    if (&other != &piece && !piece.commander && other.fighting() && field.overlap(body, other.body)) {
      return Refusal{"F3", "Another piece is already there."};
    }
  }
  return {};
}

Table deployed(const Battlefield& battlefield, Table table, Length spacing) {
  for (Piece& piece : table.pieces) piece.presence = Presence::fled;
  for (const Side side : {Side{0}, Side{1}}) {
    ZoneFiller filler(battlefield, table, side);
    if (!filler.drawUp(spacing) && !filler.drawUp(0))
      throw BadInput(concat(colourOfSide(side), "'s deployment zone (side ", side, ") is too small for its pieces"));
  }
  return table;
}

}  // namespace mettle
