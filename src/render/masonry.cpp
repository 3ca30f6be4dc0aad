#include "render/masonry.hpp"

namespace mettle {
namespace {

class Mason {
 public:
  explicit Mason(const Map& map) : map_(map) {}

  /// The cells that this one is joined to. Of the three links at a room's corner, the one that cuts it is left out.
  std::vector<Cell> linksOf(Cell cell) const {
    std::vector<Cell> links;
    for (const Cell step : hexSteps) {
      const Cell other = cell + step;
      if (isBuilt(other) && !cutsCorner(cell, other) && !cutsCorner(other, cell)) links.push_back(other);
    }
    return links;
  }

  /// Cells in one column lie a half to either side by turns, so a wall down it runs between them.
  Spot placeOf(Cell cell) const {
    Spot spot = spotOf(cell.centre());
    const auto builtAt = [&](int rows) { return isBuilt(Cell::at(cell.column(), cell.r + rows)); };
    if ((builtAt(-1) && builtAt(1)) || (builtAt(1) && builtAt(2)) || (builtAt(-1) && builtAt(-2)))
      spot.x = cell.column() + 0.25;
    return spot;
  }

 private:
  bool isBuilt(Cell cell) const { return map_.contains(cell) && isMasonry(map_.at(cell)); }

  bool cutsCorner(Cell inColumn, Cell inRow) const {
    if (inColumn.r == inRow.r || inColumn.column() == inRow.column()) return false;
    return isBuilt(Cell::at(inColumn.column(), inRow.r)) && !isBuilt(Cell::at(inRow.column(), inColumn.r));
  }

  const Map& map_;
};

DoorSpan spanOf(const Mason& mason, Cell door) {
  const Spot middle = mason.placeOf(door);
  const std::vector<Cell> links = mason.linksOf(door);

  Spot first{middle.x - 0.5, middle.y};
  if (!links.empty()) first = between(middle, mason.placeOf(links.front()), 0.5);
  Spot second = between(first, middle, 2);
  if (links.size() > 1) second = between(middle, mason.placeOf(links.back()), 0.5);
  return {door, {first, second}};
}

/// Cells side by side in one row.
struct Run {
  int row = 0;
  double left = 0;
  double right = 0;
  Terrain terrain{};
};

std::vector<Run> runsOfHouses(const Map& map) {
  std::vector<Run> runs;
  for (std::size_t index = 0; index < map.cells.size(); ++index) {
    const Terrain terrain = map.cells[index];
    if (terrain != Terrain::building && terrain != Terrain::house) continue;

    const Cell cell = map.cellOf(index);
    const double x = spotOf(cell.centre()).x;
    if (cell.column() == 0 || map.cells[index - 1] != terrain) runs.push_back({cell.r, x, x, terrain});
    runs.back().right = x;
  }
  return runs;
}

}  // namespace

Masonry masonryOf(const Map& map) {
  const Mason mason(map);
  Masonry masonry;

  for (std::size_t index = 0; index < map.cells.size(); ++index) {
    const Cell cell = map.cellOf(index);
    if (isDoorway(map.cells[index])) masonry.doors.push_back(spanOf(mason, cell));
    if (map.cells[index] != Terrain::wall) continue;

    const Spot middle = mason.placeOf(cell);
    const std::vector<Cell> links = mason.linksOf(cell);
    if (links.empty()) masonry.pillars.push_back(middle);

    // A wall's end is drawn half its thickness beyond its line, so the line stops short of a door.
    for (const Cell other : links)
      masonry.walls.push_back({middle, between(middle, mason.placeOf(other), isDoorway(map.at(other)) ? 0.2 : 0.5)});
  }
  return masonry;
}

std::vector<Roof> roofsOf(const Map& map) {
  constexpr int mostRows = 3;
  std::vector<Run> runs = runsOfHouses(map);
  std::vector<Roof> roofs;

  for (std::size_t first = 0; first < runs.size(); ++first) {
    const Run top = runs[first];
    double left = top.left;
    double right = top.right;

    int rows = 1;
    for (; rows < mostRows; ++rows) {
      const auto isUnder = [&](const Run& run) {
        return run.row == top.row + rows && run.terrain == top.terrain && std::abs(run.left - top.left) < 0.6 &&
               std::abs(run.right - top.right) < 0.6;
      };
      const auto under = std::find_if(runs.begin() + static_cast<std::ptrdiff_t>(first), runs.end(), isUnder);
      if (under == runs.end()) break;

      left += under->left;
      right += under->right;
      runs.erase(under);
    }

    const double eaves = rows == 1 && left == right ? 0.56 : 0.46;
    const Spot centre{(left + right) / 2 / rows, (top.row + ((rows - 1) / 2.0)) * rowHeight};
    roofs.push_back(
        {centre, {((right - left) / 2 / rows) + eaves, (rows * rowHeight / 2) - 0.03}, top.terrain == Terrain::house});
  }
  return roofs;
}

}  // namespace mettle
