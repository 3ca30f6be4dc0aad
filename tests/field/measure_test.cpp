#include "field/course.hpp"
#include "field/reach.hpp"
#include "support/boards.hpp"

using namespace mettle;
using namespace mettle::test;

TEST_CASE("F1 a map is at most 96 by 64 cells, in rows of one length") {
  CHECK(parseMap(std::vector<std::string>(64, std::string(96, '.'))).cells.size() == 96 * 64);
  CHECK(mentions(errorOf([] { parseMap({std::string(97, '.')}); }), "96 columns"));
  CHECK(mentions(errorOf([] { parseMap(std::vector<std::string>(65, ".")); }), "64 rows"));
  CHECK(mentions(errorOf([] { parseMap({". .", ". . ."}); }), "row 2 has 3 cells"));
  CHECK(mentions(errorOf([] { parseMap({". ?"}); }), "cell 2 of row 1"));
  const Map map = parseMap({". = ^", " * : +", "_ ~ #"});
  CHECK(parseMap(rowsOf(map)) == map);
}

TEST_CASE("F1 a point is in the cell whose centre is nearest") {
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const Point point{random.between(-3000, 3000), random.between(-3000, 3000)};
    const Cell cell = cellAt(point);
    for (const Cell step : hexSteps) REQUIRE(norm(point - cell.centre()) <= norm(point - (cell + step).centre()));
  }
}

TEST_CASE("F2 hex distance equals the number of steps for every pair on an open board") {
  const Field field = openField(Board::hex, 9, 8);
  for (std::size_t from = 0; from < field.map.cells.size(); ++from) {
    const Body start{field.map.cellOf(from).centre()};
    const std::vector<Place> places = Reach(Course(field, {start, 16 * cellWidth})).places();
    REQUIRE(places.size() == field.map.cells.size() - 1);
    for (const Place& place : places) REQUIRE(place.cost == field.range(start, {place.at}));
  }
  CHECK(field.inContact({at(3, 3)}, {at(4, 4)}));
  CHECK_FALSE(field.inContact({at(3, 3)}, {at(2, 4)}));
}

TEST_CASE("F3 ranges run between base edges, exactly to a hundredth of an inch") {
  const Field field = openField(Board::tape);
  const Body man{at(2, 4), 300};
  Body rider{man.at + Point{field.inches(15) + 300 + 450, 0}, 450};
  CHECK(field.range(man, rider) == field.inches(15));
  CHECK(field.label(field.range(man, rider), field.inches(15)) == "15″");
  rider.at.q += field.inch / 100;
  CHECK_FALSE(field.within(man, rider, field.inches(15)));
  CHECK(field.label(field.range(man, rider), field.inches(15)) == "15.01″");
}

TEST_CASE("F3 bases at most a tenth of an inch apart are in contact, and never overlap each other") {
  Field field = openField(Board::tape);
  const Body man{at(5, 5)};
  CHECK(field.inContact(man, {man.at + Point{660, 0}}));
  CHECK_FALSE(field.inContact(man, {man.at + Point{661, 0}}));
  CHECK_FALSE(field.overlap(man, {man.at + Point{600, 0}}));
  CHECK(field.overlap(man, {man.at + Point{599, 0}}));
  paint(field, at(6, 5), Terrain::water);
  CHECK(ruleOf(field.judgeGround(man)) == "allowed");
  CHECK(ruleOf(field.judgeGround({man.at + Point{150, 0}, 450})) == "allowed");
  CHECK(ruleOf(field.judgeGround({man.at + Point{151, 0}, 450})) == "F4");
  CHECK(ruleOf(field.judgeGround({at(0, 0) - Point{1, 0}, 450})) == "F5");
  const Body snapped{field.touching(450, man, at(1, 9)), 450};
  CHECK(field.inContact(snapped, man));
  CHECK_FALSE(field.overlap(snapped, man));
}

TEST_CASE("F6 legs of 3 and 4 read 7") {
  const Field field = openField(Board::tape);
  const Course course(field, {{at(3, 3)}, field.inches(9)});
  const Spot start = spotOf(at(3, 3));
  const Travel travel = course.judge({pointAt({start.x + 3, start.y}), pointAt({start.x + 3, start.y + 4})});
  CHECK(field.label(travel.cost, field.inches(9)) == "7″");
}

TEST_CASE("F7 buildings and woods block sight, but not the woods that the ends stand in") {
  const Field field = drawn(Board::hex, {"* . * . # . ."});
  CHECK(field.sees(at(0, 0), at(2, 0)));
  CHECK(field.sightBlocker(at(0, 0), at(3, 0)) == Cell::at(2, 0));
  CHECK(field.sightBlocker(at(3, 0), at(6, 0)) == Cell::at(4, 0));
  CHECK(drawn(Board::hex, {". ~ + : _ = ."}).sees(at(0, 0), at(6, 0)));
}

TEST_CASE("F7 a hill blocks sight unless either end stands on a hill") {
  const Field field = drawn(Board::hex, {". ^ . ^ ."});
  CHECK_FALSE(field.sees(at(0, 0), at(2, 0)));
  CHECK(field.sees(at(0, 0), at(3, 0)));
  CHECK(field.sees(at(3, 0), at(0, 0)));
}

TEST_CASE("F7 a line along an edge is blocked only by both sides, and off the board blocks") {
  CHECK(drawn(Board::hex, {". . .", " # . .", ". . ."}).sees(at(1, 0), at(1, 2)));
  CHECK(drawn(Board::hex, {". . .", " . # .", ". . ."}).sees(at(1, 0), at(1, 2)));
  CHECK_FALSE(drawn(Board::hex, {". . .", " # * .", ". . ."}).sees(at(1, 0), at(1, 2)));
  CHECK(drawn(Board::hex, {". . .", " . . .", ". . ."}).sees(at(0, 0), at(0, 2)));
  CHECK(drawn(Board::hex, {". . .", " # . .", ". . ."}).sightBlocker(at(0, 0), at(0, 2)) == Cell::at(0, 1));
}

TEST_CASE("F7 on random maps A sees B exactly when B sees A") {
  Random random(2);
  int blocked = 0;
  for (const Board board : bothBoards) {
    for (int i = 0; i < 40; ++i) {
      const Field field = randomField(board, random, 5);
      for (int pair = 0; pair < 200; ++pair) {
        const Point a = randomPoint(field, random);
        const Point b = randomPoint(field, random);
        REQUIRE(field.sees(a, b) == field.sees(b, a));
        blocked += static_cast<int>(!field.sees(a, b));
      }
    }
  }
  CHECK(blocked > 2000);
}
