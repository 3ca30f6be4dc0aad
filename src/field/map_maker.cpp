#include "field/map_maker.hpp"

#include "core/random.hpp"
#include "field/map_editing.hpp"

namespace mettle {
namespace {

/// How many patches of each kind a theme has in 600 cells.
struct Furniture {
  int hills = 0;
  int woods = 0;
  int rough = 0;
  int hedges = 0;
  int houses = 0;
  int pools = 0;
  int ruins = 0;
};

constexpr Furniture furnitureOf(Theme theme) {
  return entryFor(
      theme, std::array{Furniture{.hills = 1, .woods = 3, .rough = 1, .hedges = 8, .houses = 2},
                        Furniture{.hills = 1, .woods = 9, .rough = 1, .hedges = 2},
                        Furniture{.woods = 2, .rough = 2, .pools = 8},
                        Furniture{.hills = 3, .woods = 5, .rough = 2, .pools = 1},
                        Furniture{.hills = 5, .woods = 2, .rough = 4},
                        Furniture{.hills = 1, .woods = 3, .rough = 2, .ruins = 4}, Furniture{.rough = 4, .ruins = 5}});
}

// Compilers work out a call's arguments in different orders, so each draw has a statement of its own.
class MapMaker {
 public:
  MapMaker(std::uint64_t seed, int columns, int rows, int margin)
      : random_(seed), margin_(margin), map_(openMap(columns, rows)), middle_(Cell::at(columns / 2, rows / 2)) {
    road_ = {middle_};
    windRoad(false);
    std::ranges::reverse(road_);
    windRoad(true);
  }

  void furnish(Theme theme) {
    const Furniture count = furnitureOf(theme);
    map_.theme = theme;

    scatter(count.hills, [&](Cell cell) { grow(Terrain::hill, cell, 6); });
    scatter(count.woods, [&](Cell cell) { grow(Terrain::woods, cell, theme == Theme::forest ? 4 : 2); });
    scatter(count.rough, [&](Cell cell) { grow(Terrain::rough, cell, 1); });
    scatter(count.pools, [&](Cell cell) { pool(cell); });
    scatter(count.hedges, [&](Cell cell) { hedge(cell); });
    scatter(count.houses, [&](Cell cell) { house(cell.column(), cell.r); });
    scatter(count.ruins, [&](Cell cell) { ruin(cell); });
  }

  void compose(Situation situation) {
    switch (situation) {
      case Situation::meeting: break;
      case Situation::ford: river(); break;
      case Situation::hilltop: hilltop(); break;
      case Situation::street: street(); break;
      case Situation::camp: camp(); break;
      case Situation::pass: pass(); break;
      case Situation::gatehouse: gatehouse(); break;
    }
  }

  /// The road is laid last, which is what keeps the two ends joined. In a fen it is a causeway.
  Map finish() {
    for (const Cell cell : road_) {
      const Terrain there = map_.at(cell);
      const bool wet = there == Terrain::water || there == Terrain::ford;
      if (wet && map_.theme == Theme::fen) {
        paint(cell, Terrain::bridge);
      } else if (!isDoorway(there)) {
        paint(cell, wet ? Terrain::ford : Terrain::road);
      }
    }
    return std::move(map_);
  }

 private:
  /// From the middle to one edge. It goes straight on after each bend, so no three of its cells touch one another.
  void windRoad(bool eastwards) {
    constexpr int straightInTheMiddle = 3;
    const auto stepOf = [&](std::size_t side) { return hexSteps[eastwards ? side : (side + 3) % 6]; };

    for (int straight = straightInTheMiddle; map_.contains(road_.back() + stepOf(0)); --straight) {
      const Cell bent = road_.back() + stepOf(random_.oneIn(2) ? 1 : 5);
      const bool bends =
          straight <= 0 && random_.oneIn(3) && std::abs(bent.r - middle_.r) <= map_.rows / 4 && map_.contains(bent);

      road_.push_back(bends ? bent : road_.back() + stepOf(0));
      if (bends) straight = 2;
    }
  }

  int stepsToRoad(Cell cell) const {
    return stepsBetween(cell, std::ranges::min(road_, {}, [&](Cell on) { return stepsBetween(cell, on); }));
  }

  void paint(Cell cell, Terrain terrain) {
    const bool inMargin = cell.column() <= margin_ || cell.column() >= map_.columns - 1 - margin_;
    if (margin_ == 0 || !inMargin || !isImpassable(terrain)) map_.set(cell, terrain);
  }

  void paintRound(Cell centre, int steps, Terrain terrain) {
    map_.forCellsNear(centre, steps, [&](Cell cell) { paint(cell, terrain); });
  }

  /// So many for each 600 cells, in pairs that lie alike for the two ends.
  template <class Make>
  void scatter(int count, Make make) {
    for (int left = (count * map_.columns * map_.rows / 600 + 1) / 2; left > 0; --left) {
      const int column = random_.between((margin_ / 2) + 1, map_.columns / 2);
      const int row = random_.below(map_.rows);
      make(Cell::at(column, row));

      const int farColumn = map_.columns - 1 - column + random_.between(-1, 1);
      const int farRow = map_.rows - 1 - row + random_.between(-2, 2);
      make(Cell::at(farColumn, farRow));
    }
  }

  void grow(Terrain terrain, Cell first, int size) {
    std::vector<Cell> cells{first};
    for (int tries = random_.between(size, 2 * size); tries > 0; --tries) {
      const Cell step = random_.pick(hexSteps);
      cells.push_back(random_.pick(cells) + step);
    }
    for (const Cell cell : cells) paintRound(cell, 1, terrain);
  }

  /// Deep in the middle, and shallow all round, so that it shuts nothing off.
  void pool(Cell centre) {
    const Cell other = centre + random_.pick(hexSteps);
    for (const Cell cell : {centre, other}) paintRound(cell, 1, Terrain::ford);
    for (const Cell cell : {centre, other}) paint(cell, Terrain::water);
  }

  void hedge(Cell cell) {
    const Cell along = random_.pick(hexSteps);
    for (int left = random_.between(4, 7); left > 0; --left, cell = cell + along) paint(cell, Terrain::hedge);
  }

  /// Clears the block and a lane round it. False if that would touch the road or anything that is built.
  bool clearPlot(const Zone& plot) {
    const Zone withLane = plot.grown();
    const auto isBuilt = [&](Cell cell) { return isImpassable(map_.at(cell)) || map_.at(cell) == Terrain::house; };
    const auto isOnRoad = [&](Cell cell) { return plot.contains(cell); };
    const bool inMargin = plot.column <= margin_ || plot.column + plot.columns >= map_.columns - margin_;
    if (inMargin || std::ranges::any_of(withLane.cells(), isBuilt) || std::ranges::any_of(road_, isOnRoad))
      return false;

    fill(map_, withLane, Terrain::open);
    return true;
  }

  void house(int column, int row) {
    const Zone plot{column, row, random_.between(2, 3), 2};
    if (clearPlot(plot)) fill(map_, plot, random_.oneIn(2) ? Terrain::house : Terrain::building);
  }

  /// A room whose two long walls have both fallen in somewhere.
  void ruin(Cell corner) {
    const Zone plot{corner.column(), corner.r - 2, random_.between(5, 6), 5};
    if (!clearPlot(plot)) return;

    buildRoom(map_, plot);
    for (const int row : {plot.row, plot.row + plot.rows - 1})
      fill(map_, {plot.column + random_.between(1, plot.columns - 3), row, 2, 1}, Terrain::rough);
  }

  void river() {
    const int second = random_.oneIn(2) ? map_.rows - 4 : 3;
    for (int row = 0, column = middle_.column() - random_.below(2); row < map_.rows; ++row) {
      const bool shallow = std::abs(row - second) <= 1 || (std::abs(row - middle_.r) <= 1 && map_.theme != Theme::fen);
      for (const int wide : {0, 1}) paint(Cell::at(column + wide, row), shallow ? Terrain::ford : Terrain::water);

      // Odd rows lie to the east, so either step keeps the river whole.
      const int next = column + (row % 2 == 0 ? -1 : 1);
      if (random_.oneIn(2) && std::abs(next - middle_.column()) <= 1) column = next;
    }
  }

  void hilltop() {
    for (const int aside : {-1, 0, 1}) paintRound(middle_ + Cell{aside, 0}, std::min(map_.rows / 5, 4), Terrain::hill);
  }

  void street() {
    for (const int side : {-2, 1}) {
      for (int column = margin_ + 1; column < map_.columns - margin_; column += random_.between(1, 2)) {
        const auto here = std::ranges::find(road_, column, &Cell::column);
        if (here != road_.end()) house(column, here->r + side + (side < 0 ? -1 : 1));
      }
    }
  }

  /// A ring of earthworks, with a gap to the north and to the south besides the road's two.
  void camp() {
    const int radius = std::min(map_.rows / 4, 5);
    paintRound(middle_, radius + 1, Terrain::open);
    map_.forCellsNear(middle_, radius, [&](Cell cell) {
      const bool isGap = std::abs((2 * (cell.q - middle_.q)) + cell.r - middle_.r) <= 1;
      if (stepsBetween(cell, middle_) == radius && !isGap) paint(cell, Terrain::earthwork);
    });

    for (const int row : {middle_.r - radius + 2, middle_.r + radius - 2}) {
      if (row != middle_.r) fill(map_, {middle_.column() - 1, row, 2, 1}, Terrain::house);
    }
  }

  /// Cliffs close in on the road from both sides, most of all in the middle.
  void pass() {
    for (std::size_t index = 0; index < map_.cells.size(); ++index) {
      const Cell cell = map_.cellOf(index);
      const int aside = std::abs(cell.column() - middle_.column());
      const int floor = 3 + (aside * aside / 7);

      if (stepsToRoad(cell) > floor) paint(cell, Terrain::cliff);
      if (stepsToRoad(cell) == floor && random_.oneIn(3)) paint(cell, Terrain::rough);
    }
  }

  /// A wall across the whole field, with a gate on the road, and a postern and a breach far out on either hand.
  void gatehouse() {
    const int column = middle_.column();
    fill(map_, {column - 2, 0, 5, map_.rows}, Terrain::open);
    buildWall(map_, Cell::at(column, 0), Cell::at(column, map_.rows - 1));

    const bool posternIsNorth = random_.oneIn(2);
    map_.set(middle_, Terrain::gate);
    map_.set(Cell::at(column, posternIsNorth ? 2 : map_.rows - 3), Terrain::door);
    fill(map_, {column, posternIsNorth ? map_.rows - 4 : 2, 1, 2}, Terrain::rough);
    for (const int row : {middle_.r - 3, middle_.r + 2}) {
      if (map_.rows >= 14) fill(map_, {column, row, 2, 2}, Terrain::building);
    }
  }

  Random random_;
  int margin_;
  Map map_;
  Cell middle_;
  /// From west to east.
  std::vector<Cell> road_;
};

}  // namespace

Map generatedMap(std::uint64_t seed, Landscape landscape, int columns, int rows, int margin) {
  MapMaker maker(seed, columns, rows, margin);
  maker.furnish(landscape.theme);
  maker.compose(landscape.situation);
  return maker.finish();
}

}  // namespace mettle
