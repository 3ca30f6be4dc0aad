#include "field/map_editing.hpp"

namespace mettle {

void paintStroke(Map& map, Cell from, Cell to, Terrain terrain, int radius, bool fords) {
  const Terrain crossed = terrain == Terrain::road ? Terrain::water : Terrain::road;
  const int steps = stepsBetween(from, to);
  const Point way = to.centre() - from.centre();
  for (int step = 0; step <= steps; ++step) {
    // The nudge keeps a line that runs along cell edges to one side of them.
    const Point at =
        from.centre() + Point{3 + (way.q * step / std::max(steps, 1)), 2 + (way.r * step / std::max(steps, 1))};
    map.forCellsNear(map.clamped(cellAt(at)), radius, [&](Cell cell) {
      Terrain& there = map.cells[map.indexOf(cell)];
      there = fords && (there == crossed || there == Terrain::ford) ? Terrain::ford : terrain;
    });
  }
}

Map resized(const Map& map, int columns, int rows) {
  Map other = openMap(columns, rows);
  for (std::size_t i = 0; i < other.cells.size(); ++i) {
    if (map.contains(other.cellOf(i))) other.cells[i] = map.at(other.cellOf(i));
  }
  return other;
}

}  // namespace mettle
