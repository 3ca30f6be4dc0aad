#include "engine/deployment.hpp"

#include <tuple>

#include "core/changes.hpp"
#include "core/sorting.hpp"

namespace mettle {
namespace {

using Ids = Bounded<PieceId, maxPieces>;

/// The cells that can be got to from one, the nearest first.
std::vector<Cell> cellsFrom(const Map& map, Cell first, bool throughWalls) {
  std::vector<bool> seen(map.cells.size());
  seen[map.indexOf(first)] = true;

  std::vector<Cell> cells{first};
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (const Cell step : hexSteps) {
      const Cell cell = cells[next] + step;
      if (!map.contains(cell) || seen[map.indexOf(cell)] || (!throughWalls && isBarrier(map.at(cell)))) continue;

      seen[map.indexOf(cell)] = true;
      cells.push_back(cell);
    }
  }
  return cells;
}

/// Draws up some of a side's pieces in one zone.
class ZoneFiller {
 public:
  ZoneFiller(const Battlefield& battlefield, Table& table, const Zone& zone, const Ids& pieces)
      : field_(battlefield.field), table_(table), pieces_(pieces), cells_(zone.cells()) {
    const Side enemy = opposing(table.pieces[pieces[0]].side);
    forward_ = withLength(battlefield.zones[enemy].middle() - zone.middle(), cellWidth);

    for (const PieceId id : pieces) {
      Piece& piece = table.pieces[id];

      if (piece.facing != Point{} && zone != battlefield.zones[piece.side])
        piece.facing = field_.facingTowards(forward_);
    }
    for (Seat seat = 0; seat < table.seats.size(); ++seat) {
      if (std::ranges::any_of(pieces, [&](PieceId id) { return table.pieces[id].seat == seat; }))
        seats_.push_back(seat);
    }
  }

  /// Returns false if the zone has no room for them so far apart.
  bool drawUp(Length spacing) {
    for (const PieceId id : pieces_) table_.pieces[id].presence = Presence::absent;
    const auto [left, right] = std::ranges::minmax(cells_, {}, [&](Cell cell) { return aside(cell.centre()); });
    const std::int64_t first = aside(left.centre());
    const std::int64_t share = (aside(right.centre()) - first) / static_cast<std::int64_t>(seats_.size());
    std::int64_t middle = first + (share / 2);
    for (const Seat seat : seats_) {
      sortCells([&](Point at) { return std::abs(aside(at) - middle) - (3 * doubleDot(forward_, at)); });
      const Ids fighters = piecesOf(seat, false);
      if (!placeLine(fighters, spacing) || !placeCommanders(seat, fighters)) return false;
      middle += share;
    }
    return true;
  }

 private:
  std::int64_t aside(Point at) const { return cross(forward_, at); }

  Ids piecesOf(Seat seat, bool commanders) const {
    Ids ids;
    for (const PieceId id : pieces_) {
      if (table_.pieces[id].seat == seat && table_.pieces[id].commander == commanders) ids.push_back(id);
    }
    return ids;
  }

  template <class Badness>
  void sortCells(Badness badness) {
    sortBy(cells_, [&](Cell cell) { return std::tuple(badness(cell.centre()), aside(cell.centre()), cell.q, cell.r); });
  }

  bool placeLine(const Ids& line, Length spacing) {
    std::span<const Cell> untried;
    std::optional<Length> radius;
    for (const PieceId id : line) {
      // A cell that would not do for the last piece will not do for another of its size.
      if (changes(radius, std::optional(table_.pieces[id].body.radius))) untried = cells_;
      if (!placeIn(untried, id, spacing)) return false;
    }
    return true;
  }

  bool place(PieceId id, Length spacing) {
    std::span<const Cell> all = cells_;
    return placeIn(all, id, spacing);
  }

  /// Puts a piece in the first of the cells that will do, and drops those before it.
  bool placeIn(std::span<const Cell>& cells, PieceId id, Length spacing) {
    Piece& piece = table_.pieces[id];
    const auto cell = std::ranges::find_if(cells, [&](Cell candidate) {
      const auto crowds = [&](const Piece& other) {
        return other.present() &&
               length(other.body.at - candidate.centre()) < other.body.radius + piece.body.radius + spacing;
      };
      return (spacing == 0 || std::ranges::none_of(table_.pieces, crowds)) &&
             !judgeStanding(field_, table_, id, candidate.centre());
    });
    if (cell == cells.end()) return false;
    cells = {cell, cells.end()};
    piece.body.at = cell->centre();
    piece.presence = Presence::onField;
    return true;
  }

  /// Each stands behind his share of the line, on a cell of his own if there is one.
  bool placeCommanders(Seat seat, Ids line) {
    sortBy(line, [&](PieceId id) { return std::pair(aside(table_.pieces[id].body.at), id); });
    const Ids commanders = piecesOf(seat, true);
    for (std::size_t i = 0; i < commanders.size(); ++i) {
      if (!line.empty()) {
        const Piece& ahead = table_.pieces[line[((2 * i) + 1) * line.size() / (2 * commanders.size())]];
        sortCells([&](Point at) { return norm(at - (ahead.body.at - forward_)); });
      }
      if (!place(commanders[i], 1) && !place(commanders[i], 0)) return false;
    }
    return true;
  }

  const Field& field_;
  Table& table_;
  Ids pieces_;
  Point forward_;
  std::vector<Cell> cells_;
  Bounded<Seat, maxSeats> seats_;
};

/// The side's pieces that go in each of its zones. Commanders are dealt apart, so that each zone gets its share.
std::vector<Ids> dealt(const Table& table, Side side, std::size_t zones) {
  std::vector<Ids> hands(zones);
  std::array<std::size_t, 2> turns{};
  for (PieceId id = 0; id < table.pieces.size(); ++id) {
    const Piece& piece = table.pieces[id];
    if (piece.side == side && piece.inSight() && !piece.has(Marker::posted))
      hands[turns[piece.commander ? 1 : 0]++ % zones].push_back(id);
  }
  return hands;
}

/// F16: one whose cell is too cramped stands as near to it as he can.
void post(const Field& field, Table& table, PieceId id) {
  Piece& piece = table.pieces[id];
  const std::optional<Point> place = freePlaceNear(field, table, id, piece.body.at);
  require(place.has_value(), "a piece that the story places has nowhere to stand");

  piece.body.at = *place;
  piece.presence = Presence::onField;
}

}  // namespace

Point forwardOf(const Battlefield& battlefield, Side side) {
  return withLength(battlefield.zones[opposing(side)].middle() - battlefield.zones[side].middle(), cellWidth);
}

Objection judgeStanding(const Field& field, const Table& table, PieceId id, Point at) {
  const Piece& piece = table.pieces[id];
  const Body body{at, piece.body.radius};
  if (const Objection objection = field.judgeGround(body)) return objection;

  for (const Piece& other : table.pieces) {
    if (&other != &piece && !piece.commander && other.inSight() && !other.commander && field.overlap(body, other.body))
      return Refusal{"F3", "Another piece is already there."};
  }
  return {};
}

std::optional<Point> freePlaceNear(const Field& field, const Table& table, PieceId id, Point at, bool apart) {
  const auto enemies = table.enemiesOf(id);
  const auto willDo = [&](Point place) {
    const auto touches = [&](PieceId enemy) {
      return field.inContact({place, table.pieces[id].body.radius}, table.pieces[enemy].body);
    };
    return !judgeStanding(field, table, id, place) && (!apart || std::ranges::none_of(enemies, touches));
  };
  return placeNear(field.map, at, willDo);
}

std::optional<Point> placeNear(const Map& map, Point at, const std::function<bool(Point)>& willDo) {
  if (willDo(at)) return at;

  for (const bool throughWalls : {false, true}) {
    for (const Cell cell : cellsFrom(map, map.clamped(cellAt(at)), throughWalls)) {
      if (willDo(cell.centre())) return cell.centre();
    }
  }
  return std::nullopt;
}

Zone zoneOfPiece(const Battlefield& battlefield, const Piece& piece) {
  for (const Zone& zone : battlefield.zonesOf(piece.side)) {
    if (zone.contains(cellAt(piece.body.at))) return zone;
  }
  return battlefield.zones[piece.side];
}

Objection judgePlacement(const Battlefield& battlefield, const Table& table, PieceId id, Point at) {
  const Piece& piece = table.pieces[id];
  if (piece.has(Marker::posted)) return Refusal{"F16", "The scenario has placed this piece."};
  if (!zoneOfPiece(battlefield, piece).contains(cellAt(at))) return Refusal{"F11", "Deploy inside your own zone."};

  return judgeStanding(battlefield.field, table, id, at);
}

Table deployed(const Battlefield& battlefield, Table table, Length spacing) {
  const Table given = table;
  for (Piece& piece : table.pieces) piece.presence = Presence::absent;

  for (PieceId id = 0; id < table.pieces.size(); ++id) {
    if (given.pieces[id].inSight() && given.pieces[id].has(Marker::posted)) post(battlefield.field, table, id);
  }

  for (const Side side : {Side{0}, Side{1}}) {
    const std::vector<Zone> zones = battlefield.zonesOf(side);
    const std::vector<Ids> hands = dealt(given, side, zones.size());
    for (std::size_t i = 0; i < zones.size(); ++i) {
      if (hands[i].empty()) continue;

      ZoneFiller filler(battlefield, table, zones[i], hands[i]);
      if (!filler.drawUp(spacing) && !filler.drawUp(0))
        throw BadInput(concat(colourOfSide(side), "'s deployment zone (side ", side, ") is too small for its pieces"));
    }
  }

  for (PieceId id = 0; id < table.pieces.size(); ++id) table.pieces[id].presence = given.pieces[id].presence;
  return table;
}

}  // namespace mettle
