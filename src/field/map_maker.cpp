#include "field/map_maker.hpp"

#include "core/random.hpp"

namespace mettle {
namespace {

class MapMaker {
 public:
  MapMaker(std::uint64_t seed, int columns, int rows, int margin)
      : random_(seed), margin_(margin), map_(openMap(columns, rows)) {
    for (int column = 0, row = random_.between(rows / 3, 2 * rows / 3); column < columns; ++column) {
      road_.push_back(row);
      if (random_.oneIn(4)) row = std::clamp(row + random_.between(-1, 1), rows / 4, 3 * rows / 4);
    }
  }

  /// So many patches for each 600 cells, in pairs that lie alike for the two ends.
  void scatter(Terrain terrain, int count, int size) {
    for (int left = (count * map_.columns * map_.rows / 600 + 1) / 2; left > 0; --left) {
      const int column = random_.between((margin_ / 2) + 1, map_.columns / 2);
      const int row = random_.below(map_.rows);
      patch(terrain, Cell::at(column, row), size);
      // Compilers work out a call's arguments in different orders, so each draw has a statement of its own.
      const int farColumn = map_.columns - 1 - column + random_.between(-1, 1);
      const int farRow = map_.rows - 1 - row + random_.between(-2, 2);
      patch(terrain, Cell::at(farColumn, farRow), size);
    }
  }

  void river() {
    const int second = road_[road_.size() / 2] < map_.rows / 2 ? map_.rows - 4 : 3;
    for (int row = 0, column = (map_.columns / 2) + random_.between(-1, 1); row < map_.rows; ++row) {
      for (const int wide : {0, 1})
        paint(Cell::at(column + wide, row), std::abs(row - second) <= 1 ? Terrain::ford : Terrain::water);
      // Odd rows lie to the east, so either step keeps the river whole.
      if (random_.oneIn(2)) column += row % 2 == 0 ? -1 : 1;
    }
  }

  /// The road is laid last, with room on both sides, which is what keeps the two ends joined.
  Map finish() {
    for (int column = 0; column < map_.columns; ++column) {
      const int row = road_[static_cast<std::size_t>(column)];
      map_.forCellsNear(Cell::at(column, row), 2, [&](Cell cell) {
        if (isImpassable(map_.at(cell))) paint(cell, map_.at(cell) == Terrain::water ? Terrain::ford : Terrain::open);
      });
      const int before = road_[static_cast<std::size_t>(std::max(column - 1, 0))];
      for (const Cell cell :
           {Cell::at(column, row), Cell::at(row % 2 == 0 ? column : column - 1, row), Cell::at(column, before)}) {
        if (map_.at(cell) != Terrain::ford) paint(cell, Terrain::road);
      }
    }
    return std::move(map_);
  }

 private:
  void paint(Cell cell, Terrain terrain) {
    const bool inMargin = cell.column() <= margin_ || cell.column() >= map_.columns - 1 - margin_;
    if (map_.contains(cell) && !(inMargin && isImpassable(terrain))) map_.cells[map_.indexOf(cell)] = terrain;
  }

  /// A hedge runs in a line, and anything else grows from the cells that it has.
  void patch(Terrain terrain, Cell first, int size) {
    std::vector<Cell> cells{first};
    const Cell along = random_.pick(hexSteps);
    for (int tries = random_.between(size, 2 * size); tries > 0; --tries) {
      const Cell step = random_.pick(hexSteps);
      cells.push_back(terrain == Terrain::hedge ? cells.back() + along : random_.pick(cells) + step);
    }
    const bool solid = terrain != Terrain::hedge && terrain != Terrain::building;
    for (const Cell cell : cells) map_.forCellsNear(cell, solid ? 1 : 0, [&](Cell near) { paint(near, terrain); });
  }

  Random random_;
  int margin_;
  Map map_;
  /// Its row in each column.
  std::vector<int> road_;
};

}  // namespace

Map generatedMap(std::uint64_t seed, Theme theme, int columns, int rows, int margin) {
  MapMaker maker(seed, columns, rows, margin);
  maker.scatter(Terrain::hill, theme == Theme::hills ? 5 : 1, 6);
  maker.scatter(Terrain::woods, theme == Theme::forest ? 9 : 3, theme == Theme::forest ? 4 : 2);
  maker.scatter(Terrain::rough, theme == Theme::hills ? 4 : 1, 1);
  maker.scatter(Terrain::hedge, theme == Theme::farmland ? 8 : 2, 3);
  maker.scatter(Terrain::building, entryFor(theme, std::array{2, 0, 0, 1, 9}), 1);
  if (theme == Theme::river) maker.river();
  return maker.finish();
}

}  // namespace mettle
