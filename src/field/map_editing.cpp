#include "field/map_editing.hpp"

namespace mettle {

std::vector<Cell> cellsBetween(Cell from, Cell to) {
  const int steps = stepsBetween(from, to);
  const Point way = to.centre() - from.centre();

  std::vector<Cell> cells;
  for (int step = 0; step <= steps; ++step) {
    // The nudge keeps a line that runs along cell edges to one side of them.
    const Point along{3 + (way.q * step / std::max(steps, 1)), 2 + (way.r * step / std::max(steps, 1))};
    cells.push_back(cellAt(from.centre() + along));
  }
  return cells;
}

void paintStroke(Map& map, Cell from, Cell to, Terrain terrain, int radius, bool fords) {
  const Terrain crossed = terrain == Terrain::road ? Terrain::water : Terrain::road;
  for (const Cell middle : cellsBetween(from, to)) {
    map.forCellsNear(map.clamped(middle), radius, [&](Cell cell) {
      const Terrain there = map.at(cell);
      if (fords && there == Terrain::bridge) return;

      map.set(cell, fords && (there == crossed || there == Terrain::ford) ? Terrain::ford : terrain);
    });
  }
}

void fill(Map& map, const Zone& zone, Terrain terrain) {
  for (const Cell cell : zone.cells()) map.set(cell, terrain);
}

void buildWall(Map& map, Cell from, Cell to) {
  constexpr int longestSlant = 4;
  const Zone span = Zone::between(from, to);

  std::vector<Cell> cells = cellsBetween(from, to);
  Cell end = to;
  if (span.columns > longestSlant * (span.rows - 1)) end = Cell::at(to.column(), from.r);
  if (span.rows > longestSlant * (span.columns - 1)) end = Cell::at(from.column(), to.r);

  if (end.r == from.r || end.column() == from.column()) cells = Zone::between(from, end).cells();
  if (isBarrier(map.at(to)) || isDoorway(map.at(to))) cells.append_range(Zone::between(end, to).cells());

  for (const Cell cell : cells) {
    if (!isDoorway(map.at(map.clamped(cell)))) map.set(map.clamped(cell), Terrain::wall);
  }
}

void buildRoom(Map& map, const Zone& zone) {
  const Zone within{zone.column + 1, zone.row + 1, zone.columns - 2, zone.rows - 2};
  for (const Cell cell : zone.cells()) {
    if (within.contains(cell)) {
      map.set(cell, Terrain::floor);
    } else if (!isDoorway(map.at(cell))) {
      map.set(cell, Terrain::wall);
    }
  }
}

std::vector<Cell> leavesOf(const Map& map, Cell cell) {
  std::vector<Cell> leaves{cell};
  for (std::size_t next = 0; next < leaves.size(); ++next) {
    for (const Cell step : hexSteps) {
      const Cell other = leaves[next] + step;
      if (map.contains(other) && map.at(other) == map.at(cell) && !std::ranges::contains(leaves, other))
        leaves.push_back(other);
    }
  }
  return leaves;
}

Map resized(const Map& map, int columns, int rows) {
  Map other = openMap(columns, rows);
  other.theme = map.theme;
  for (std::size_t i = 0; i < other.cells.size(); ++i) {
    if (map.contains(other.cellOf(i))) other.cells[i] = map.at(other.cellOf(i));
  }
  return other;
}

Map transposed(const Map& map) {
  const auto swapped = [](Cell cell) { return Cell::at(cell.r, cell.column()); };
  const auto isWay = [](Terrain terrain) { return isRoad(terrain) || terrain == Terrain::ford || isDoorway(terrain); };

  Map turned = openMap(map.rows, map.columns);
  turned.theme = map.theme;
  for (std::size_t index = 0; index < map.cells.size(); ++index)
    turned.set(swapped(map.cellOf(index)), map.cells[index]);

  for (std::size_t index = 0; index < map.cells.size(); ++index) {
    const Cell cell = map.cellOf(index);
    const Terrain terrain = map.cells[index];
    const bool isLine = terrain == Terrain::hedge || terrain == Terrain::wall || terrain == Terrain::water;

    for (const Cell step : hexSteps) {
      const Cell next = cell + step;
      if (!map.contains(next) || stepsBetween(swapped(cell), swapped(next)) == 1) continue;

      // Either of the two would join them, so both ends choose the same one.
      const Cell upper = step.r > 0 ? cell : next;
      const Cell elbow = swapped(Cell::at(upper.column(), upper.r + 1));
      if (isWay(turned.at(elbow))) continue;

      if (isWay(terrain) && isWay(map.at(next))) {
        turned.set(elbow, turned.at(elbow) == Terrain::water ? Terrain::ford : terrain);
      } else if (isLine && map.at(next) == terrain) {
        turned.set(elbow, terrain);
      }
    }
  }
  return turned;
}

}  // namespace mettle
