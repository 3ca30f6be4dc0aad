#include "field/zone.hpp"

namespace mettle {

std::vector<Cell> Zone::cells() const {
  std::vector<Cell> all;
  for (int y = row; y < row + rows; ++y) {
    for (int x = column; x < column + columns; ++x) all.push_back(Cell::at(x, y));
  }
  return all;
}

std::vector<Point> Zone::groundOn(const Map& map) const {
  std::vector<Point> places;
  for (const Cell cell : cells()) {
    if (!isAlwaysImpassable(map.at(cell))) places.push_back(cell.centre());
  }
  return places;
}

Zone zoneAlong(Edge edge, const Map& map) {
  return entryFor(edge, std::array{Zone{0, 0, map.columns, 1}, Zone{map.columns - 1, 0, 1, map.rows},
                                   Zone{0, map.rows - 1, map.columns, 1}, Zone{0, 0, 1, map.rows}});
}

}  // namespace mettle
