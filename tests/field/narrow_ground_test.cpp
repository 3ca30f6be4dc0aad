#include <set>

#include "field/reach.hpp"
#include "support/boards.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// A commander of Bravado!, a man or a unit, and a rider.
constexpr std::array radii{cellWidth / 6, cellWidth / 2, cellWidth * 3 / 4};

/// A map on which two cells in five cannot be entered.
Field maze(Random& random) {
  Field field = openField(Board::tape, 12, 10);
  for (Terrain& terrain : field.map.cells) terrain = random.below(5) < 2 ? Terrain::water : Terrain::open;
  return field;
}

/// The cells that a piece on hexes could walk to.
std::set<std::size_t> cellsJoinedTo(const Map& map, Cell start) {
  std::set<std::size_t> joined{map.indexOf(start)};
  for (std::vector<Cell> open{start}; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Cell step : hexSteps) {
      if (!isImpassable(map.at(cell + step)) && joined.insert(map.indexOf(cell + step)).second)
        open.push_back(cell + step);
    }
  }
  return joined;
}

}  // namespace

TEST_CASE("F3 on random maps every step that is open on hexes is open on tape, for every base") {
  Random random(3);
  for (int trial = 0; trial < 10; ++trial) {
    const Field field = maze(random);
    for (std::size_t index = 0; index < field.map.cells.size(); ++index) {
      const Cell cell = field.map.cellOf(index);
      if (isImpassable(field.map.at(cell))) continue;

      for (const Length radius : radii) {
        const Course course(field, {{cell.centre(), radius}, cellWidth});
        REQUIRE(ruleOf(field.judgeGround({cell.centre(), radius})) == "allowed");
        for (const Cell step : hexSteps)
          REQUIRE(course.judge({(cell + step).centre()}).refusal.has_value() ==
                  isImpassable(field.map.at(cell + step)));
      }
    }
  }
}

TEST_CASE("F3 on random maps no base gets anywhere on tape that it could not on hexes") {
  Random random(4);
  for (int trial = 0; trial < 30; ++trial) {
    Field field = maze(random);
    const Cell start = field.map.cellOf(static_cast<std::size_t>(random.below(120)));
    paint(field, start.centre(), Terrain::open);
    const std::set<std::size_t> joined = cellsJoinedTo(field.map, start);

    const Reach reach(Course(field, {{start.centre(), random.pick(radii)}, field.inches(4)}));
    for (const Place& place : reach.places()) {
      const Cell cell = cellAt(place.at);
      REQUIRE((!field.map.contains(cell) || joined.contains(field.map.indexOf(cell))));
    }
  }
}

TEST_CASE("F3 riders do not touch across a wall") {
  Field field = drawn(Board::tape, {". . . . . .", " # # # # # #", ". . . . . ."});
  const Body north{at(2, 0) + Point{-60, 120}, radii[2]};
  const Body south{at(2, 2) + Point{60, -120}, radii[2]};
  REQUIRE(ruleOf(field.judgeGround(north)) == "allowed");
  REQUIRE(ruleOf(field.judgeGround(south)) == "allowed");
  CHECK_FALSE(field.inContact(north, south));

  std::ranges::fill(field.map.cells, Terrain::open);
  CHECK(field.inContact(north, south));
}
