#pragma once

// How places and maps are stored.

#include "field/zone.hpp"
#include "store/archive.hpp"

namespace mettle::store {

template <>
struct StoredAs<Point> {
  static std::array<Length, 2> simplified(Point point) { return {point.q, point.r}; }
  static void restore(Point& point, std::array<Length, 2> pair) { point = {pair[0], pair[1]}; }
};

template <>
struct StoredAs<Cell> {
  static std::array<int, 2> simplified(Cell cell) { return {cell.column(), cell.r}; }
  static void restore(Cell& cell, std::array<int, 2> pair) { cell = Cell::at(pair[0], pair[1]); }
};

/// A map is its rows of letters: spaced like the board in text, and close together otherwise.
template <class Archive>
void transferMap(Archive& archive, Map& map) {
  std::vector<std::string> rows = rowsOf(map);
  for (std::string& row : rows) {
    if (!archive.format.isText()) std::erase(row, ' ');
  }

  archive(member("map", rows).upTo(std::size_t{4} * maxColumns));
  if (archive.loading) map = parseMap(rows);
  archive(optionally("theme", map.theme).since(2));
}

template <class Archive>
void serialize(Archive& archive, Zone& zone) {
  archive(member("column", zone.column), member("row", zone.row), member("columns", zone.columns),
          member("rows", zone.rows));
}

}  // namespace mettle::store
