#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "field/terrain.hpp"

namespace mettle {

/// A block of cells.
struct Zone {
  int column = 0;
  int row = 0;
  int columns = 1;
  int rows = 1;

  bool operator==(const Zone&) const = default;

  /// The block that has these two at opposite corners.
  static Zone between(Cell a, Cell b) {
    return {std::min(a.column(), b.column()), std::min(a.r, b.r), std::abs(a.column() - b.column()) + 1,
            std::abs(a.r - b.r) + 1};
  }

  bool contains(Cell cell) const {
    return cell.column() >= column && cell.column() < column + columns && cell.r >= row && cell.r < row + rows;
  }
  bool overlaps(const Zone& other) const {
    return column < other.column + other.columns && other.column < column + columns && row < other.row + other.rows &&
           other.row < row + rows;
  }
  /// With one more cell on every side.
  Zone grown() const { return {column - 1, row - 1, columns + 2, rows + 2}; }

  bool liesOn(const Map& map) const {
    return column >= 0 && row >= 0 && columns > 0 && rows > 0 && columns <= map.columns - column &&
           rows <= map.rows - row;
  }
  Point middle() const {
    const Point corners = Cell::at(column, row).centre() + Cell::at(column + columns - 1, row + rows - 1).centre();
    return {corners.q / 2, corners.r / 2};
  }

  /// Row by row.
  std::vector<Cell> cells() const;
  /// The centres of those that can be stood in, or could be once a door is open.
  std::vector<Point> groundOn(const Map& map) const;
};

enum class Edge : std::uint8_t { north, east, south, west };
constexpr std::string_view namesOf(Edge) { return "north east south west"; }

/// The cells along one edge of a map.
Zone zoneAlong(Edge edge, const Map& map);

}  // namespace mettle
