// F15: properties of walls, on random maps.

#include "field/map_editing.hpp"
#include "field/reach.hpp"
#include "field/straight.hpp"
#include "support/boards.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// A closed ring of walls at any angles, with shut doors in it, and the cells that it cuts off from the map's corner.
struct Enclosure {
  Enclosure(Board board, Random& random) : field(openField(board, 18, 16)) {
    const std::array corners{Cell::at(random.between(2, 6), random.between(2, 5)),
                             Cell::at(random.between(11, 15), random.between(2, 5)),
                             Cell::at(random.between(11, 15), random.between(10, 13)),
                             Cell::at(random.between(2, 6), random.between(10, 13))};
    if (random.oneIn(4)) {
      buildRoom(field.map, Zone::between(corners[0], corners[2]));
    } else {
      for (const Cell corner : corners) field.map.set(corner, Terrain::wall);
      for (std::size_t i = 0; i < corners.size(); ++i)
        buildWall(field.map, corners[i], corners[(i + 1) % corners.size()]);
    }

    for (Terrain& terrain : field.map.cells) {
      if (terrain == Terrain::wall && random.oneIn(6)) terrain = random.oneIn(2) ? Terrain::door : Terrain::gate;
      if (!isBarrier(terrain) && random.oneIn(5)) terrain = Terrain::hill;
    }

    for (std::size_t next = 0; next < outside.size(); ++next) {
      for (const Cell step : hexSteps) {
        const Cell cell = outside[next] + step;
        if (!isImpassable(field.map.at(cell)) && !std::ranges::contains(outside, cell)) outside.push_back(cell);
      }
    }
  }

  bool isOutside(Point point) const { return std::ranges::contains(outside, field.map.clamped(cellAt(point))); }

  /// Half of them are as near to a wall as a base can be.
  Body someBody(Random& random) const {
    const bool hugs = random.oneIn(2);
    for (;;) {
      const Body body{randomPoint(field, random), random.oneIn(2) ? cellWidth / 2 : cellWidth * 3 / 4};
      const auto isBlocked = [&](Cell step) { return isBarrier(field.terrainAt(body.at + step.centre())); };
      if (!field.judgeGround(body) && (!hugs || std::ranges::any_of(hexSteps, isBlocked))) return body;
    }
  }

  Field field;
  std::vector<Cell> outside{Cell::at(0, 0)};
};

}  // namespace

TEST_CASE("F15 no sight, contact or hand passes a wall or a shut door, at any angle or corner") {
  int parted = 0;

  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Enclosure yard(bothBoards[seed % 2], random);
    REQUIRE_FALSE(yard.isOutside(at(8, 7)));

    for (int pair = 0; pair < 200; ++pair) {
      const Body a = yard.someBody(random);
      const Body b = yard.someBody(random);
      if (yard.isOutside(a.at) == yard.isOutside(b.at)) continue;

      ++parted;
      REQUIRE_FALSE(yard.field.sees(a.at, b.at));
      REQUIRE_FALSE(yard.field.inContact(a, b));
      REQUIRE_FALSE(yard.field.beside(a, b.at));
      REQUIRE(yard.field.barred(a.at, b.at));
    }
  }
  CHECK(parted > 3000);
}

TEST_CASE("F15 no base passes a wall or a shut door, by the search or by a path of its own") {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Enclosure yard(bothBoards[seed % 2], random);
    const Body body = yard.someBody(random);
    const Course course(yard.field, {body, 12 * cellWidth});
    const auto isOnItsSide = [&](Point place) { return yard.isOutside(place) == yard.isOutside(body.at); };

    const std::vector<Place> places = Reach(course, Reach::Detail::coarse).places();
    CHECK(std::ranges::all_of(places, isOnItsSide, &Place::at));

    for (int attempt = 0; attempt < 100; ++attempt) {
      const Point end = yard.someBody(random).at;
      if (!isOnItsSide(end)) REQUIRE(course.judge(straightPath(course, end)).refusal);
    }
  }
}

TEST_CASE("F15 an open or broken door lets sight and the widest base through, on either board") {
  for (const Board board : bothBoards) {
    for (const Terrain way : {Terrain::openDoor, Terrain::openGate, Terrain::brokenDoor}) {
      Field field = openField(board, 12, 9);
      buildWall(field.map, Cell::at(6, 0), Cell::at(6, 8));
      paint(field, at(6, 4), way);

      CHECK(field.sees(at(3, 4), at(9, 4)));
      CHECK(Reach(Course(field, {{at(3, 4), cellWidth * 3 / 4}, 8 * cellWidth})).contains(at(9, 4)));
    }
  }
}

TEST_CASE("F4 F7 houses, earthworks, cliffs and bridges have their cost, cover and sight") {
  const auto costOf = [](const char* row) {
    const Field field = drawn(Board::hex, {row});
    return Course(field, {{at(0, 0)}, 9 * cellWidth}).judge({at(1, 0), at(2, 0)});
  };
  const auto seesAcross = [](const char* row) { return drawn(Board::hex, {row}).sees(at(0, 0), at(2, 0)); };

  CHECK(costOf(". H .").cost == 3 * cellWidth);
  CHECK(costOf(". E .").cost == 3 * cellWidth);
  CHECK(costOf(". B ,").cost == 2 * cellWidth);
  CHECK(ruleOf(costOf(". C .").refusal) == "F4");
  CHECK((givesCover(Terrain::house) && givesCover(Terrain::earthwork) && !givesCover(Terrain::floor)));

  CHECK_FALSE(seesAcross(". H ."));
  CHECK(seesAcross("H . H"));
  CHECK(seesAcross(". E ."));
  CHECK_FALSE(seesAcross(". C ."));
  CHECK(seesAcross("^ C ."));
  CHECK_FALSE(seesAcross("^ X ^"));
}
