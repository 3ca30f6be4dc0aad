#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/refusal.hpp"
#include "field/terrain.hpp"

namespace mettle {

enum class Board : std::uint8_t { hex, tape };
constexpr std::string_view namesOf(Board) { return "hex tape"; }

/// V1: how distances are shown. It changes nothing else.
enum class Scale : std::uint8_t { inches, centimetres, yards };
constexpr std::string_view namesOf(Scale) { return "inches centimetres yards"; }

/// F9: whether a direction is in the 120° ahead, edges included.
constexpr bool inFrontArc(Point facing, Point direction) {
  const std::int64_t dot = doubleDot(facing, direction);
  return dot >= 0 && dot * dot >= norm(facing) * norm(direction);
}

/// Where a piece stands and, on tape, the size of its base.
struct Body {
  Point at;
  Length radius = cellWidth / 2;

  bool operator==(const Body&) const = default;
};

/// F3: how far a base's centre keeps from the centre of an impassable cell, on tape. It is under the 519 by which a
/// step between two cells passes those beside it, so every way on hexes is open; and over half a cell, so no wall has a
/// gap.
constexpr Length clearanceOf(Length radius) { return std::min(radius + (cellWidth / 2), cellWidth * 3 / 4); }

/// A map and the way it is measured. Nearly all that differs between hexes and tape is behind this and `Course`.
struct Field {
  Map map;
  Board board = Board::hex;
  /// F1: a third of a cell in Bravado!, a whole one otherwise.
  Length inch = cellWidth;
  Scale scale = Scale::inches;

  bool operator==(const Field&) const = default;
  bool onHexes() const { return board == Board::hex; }
  Length inches(int count) const { return count * inch; }

  /// F4: a piece is in the terrain under its centre.
  Terrain terrainAt(Point point) const { return map.at(map.clamped(cellAt(point))); }
  /// The nearest point at which a piece can be: on hexes, a cell's centre.
  Point snapped(Point point) const { return onHexes() ? cellAt(point).centre() : point; }

  /// F2, F3: the range between two pieces, at `snapped` places. Give bodies of no radius to measure between points.
  Length range(Body a, Body b) const {
    if (onHexes()) return stepsBetween({a.at.q, a.at.r}, {b.at.q, b.at.r});
    return std::max(0, length(a.at - b.at) - a.radius - b.radius);
  }
  /// F2, F3: the greatest range that is contact.
  Length contactRange() const { return onHexes() ? cellWidth : inch / 10; }
  bool inContact(Body a, Body b) const { return within(a, b, contactRange()) && !walledOff(a, b); }
  /// F3: whether impassable ground lies between two bases that are near enough to touch.
  bool walledOff(Body a, Body b) const;
  /// F15: whether a wall or a shut door lies between two points. One that either point is in does not count.
  bool barred(Point from, Point to) const;
  /// F15, F17: whether a piece can lay a hand on what is at this point.
  bool beside(Body body, Point point) const {
    return within(body, {point}, onHexes() ? cellWidth : cellWidth / 4) && !barred(body.at, point);
  }
  /// The same as `range(a, b) <= limit`, without the square root.
  bool within(Body a, Body b, Length limit) const {
    if (onHexes()) return range(a, b) <= limit;
    const std::int64_t apart = limit + a.radius + b.radius;
    return norm(a.at - b.at) <= apart * apart;
  }
  bool overlap(Body a, Body b) const {
    const std::int64_t apart = a.radius + b.radius;
    return onHexes() ? a.at == b.at : norm(a.at - b.at) < apart * apart;
  }

  /// Whether a `snapped` point is on a base.
  bool covers(Body body, Point point) const { return within(body, {point, 0}, 0); }

  bool holds(Body body) const;
  /// F2, F3: whether the board and its terrain let a piece stand here.
  Objection judgeGround(Body body) const;
  /// F3: where a base of this radius touches `other`, on the side that faces `towards`.
  Point touching(Length radius, Body other, Point towards) const;

  /// F2, F3: the facing nearest to a direction: on hexes, a corner of the cell.
  Point facingTowards(Point direction) const;
  bool isFacing(Point facing) const;

  /// F7: a cell that blocks the line, if any does. Like hills, `screens` block it unless either end is on a hill.
  std::optional<Cell> sightBlocker(Point from, Point to, std::span<const Body> screens = {}) const;
  bool sees(Point from, Point to) const { return !sightBlocker(from, to); }

  /// F6: a distance in the field's scale, such as "4.5″", never rounded from over `limit` to within it.
  std::string label(Length distance, std::optional<Length> limit = std::nullopt) const;
};

}  // namespace mettle
