#include "field/reach.hpp"
#include "field/straight.hpp"
#include "support/boards.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

Travel straightTo(const Course& course, Point to) { return course.judge(straightPath(course, to)); }

Course crowdedCourse(const Field& field, Random& random, Length allowance) {
  Body self{randomPoint(field, random), random.oneIn(3) ? 450 : 300};
  while (field.judgeGround(self)) self.at = randomPoint(field, random);
  Course course(field, {self, allowance});
  for (int i = 0; i < 8; ++i) {
    const Body other{randomPoint(field, random)};
    if (!field.overlap(self, other)) i % 2 == 0 ? course.addEnemy(other) : course.addFriend(other);
  }
  return course;
}

/// Every cell in which some legal path ends, found by trying them all.
void everyEnd(const Course& course, Path& path, std::vector<Point>& ends) {
  if (!course.judge(path).refusal && !std::ranges::contains(ends, path.back())) ends.push_back(path.back());
  if (static_cast<Length>(path.size()) * cellWidth >= course.span()) return;
  for (const Cell step : hexSteps) {
    path.push_back((path.empty() ? course.mover().body.at : path.back()) + step.centre());
    everyEnd(course, path, ends);
    path.pop_back();
  }
}

}  // namespace

TEST_CASE("F4 broken ground costs double, and water and buildings cannot be crossed") {
  for (const Board board : bothBoards) {
    const Field field = drawn(board, {". = ^ * : + _ . ~ . # ."});
    CHECK(straightTo(Course(field, {{at(0, 0)}, 20 * cellWidth}), at(7, 0)).cost == 11 * cellWidth);
    CHECK(ruleOf(straightTo(Course(field, {{at(7, 0)}, 5 * cellWidth}), at(9, 0)).refusal) == "F4");
    CHECK(ruleOf(straightTo(Course(field, {{at(9, 0)}, 5 * cellWidth}), at(11, 0)).refusal) == "F4");
  }
}

TEST_CASE("F4 a hex step costs the cell entered, and tape pays for each stretch") {
  CHECK(straightTo(Course(drawn(Board::hex, {". *"}), {{at(0, 0)}, 3000}), at(1, 0)).cost == 1200);
  CHECK(straightTo(Course(drawn(Board::tape, {". *"}), {{at(0, 0)}, 3000}), at(1, 0)).cost == 900);
}

TEST_CASE("F5 a move may pass through friends but not end on one, nor leave the board") {
  for (const Board board : bothBoards) {
    const Field field = openField(board);
    Course course(field, {{at(2, 4)}, field.inches(5)});
    course.addFriend({at(4, 4)});
    CHECK(ruleOf(straightTo(course, at(7, 4)).refusal) == "allowed");
    CHECK(ruleOf(straightTo(course, at(8, 4)).refusal) == "F5");
    CHECK(ruleOf(straightTo(course, at(4, 4)).refusal) == "F5");
    CHECK(ruleOf(straightTo(course, at(-1, 4)).refusal) == "F5");
  }
}

TEST_CASE("F5 new contact with an enemy ends the move") {
  for (const Board board : bothBoards) {
    const Field field = openField(board);
    Course course(field, {{at(2, 4)}, field.inches(5)});
    course.addEnemy({at(4, 4)});
    CHECK(ruleOf(course.judge({at(3, 4)}).refusal) == "allowed");
    CHECK(course.judge({at(3, 4), at(2, 5)}).refusal->reason == "Coming into contact with an enemy ends the move.");
    CHECK(straightTo(course, at(6, 4)).refusal);
  }
}

TEST_CASE("F5 a piece may always move one cell, and on tape has at most eight legs") {
  for (const Board board : bothBoards) {
    const Field field = drawn(board, {"* * *"});
    const Course course(field, {{at(0, 0)}, cellWidth});
    CHECK(ruleOf(straightTo(course, at(1, 0)).refusal) == "allowed");
    CHECK(Reach(course).contains(at(1, 0)));
    CHECK(ruleOf(straightTo(course, at(2, 0)).refusal) == "F5");
  }
  const Field field = openField(Board::tape);
  const Course course(field, {{at(2, 4)}, field.inches(5)});
  Path path;
  for (int leg = 1; leg <= 8; ++leg) path.push_back(at(2, 4) + Point{leg * 100, 0});
  CHECK(ruleOf(course.judge(path).refusal) == "allowed");
  path.push_back(at(5, 4));
  CHECK(ruleOf(course.judge(path).refusal) == "F5");
}

TEST_CASE("F6 on hexes the reach is exactly where legal moves end") {
  Random random(3);
  for (int i = 0; i < 40; ++i) {
    const Field field = randomField(Board::hex, random, 3);
    const Course course = crowdedCourse(field, random, 4 * cellWidth);
    Path path;
    std::vector<Point> ends;
    everyEnd(course, path, ends);
    std::erase(ends, course.mover().body.at);
    std::vector<Point> shaded;
    for (const Place& place : Reach(course).places()) shaded.push_back(place.at);
    REQUIRE(std::ranges::is_permutation(shaded, ends));
  }
}

TEST_CASE("F6 every shaded place yields a legal path") {
  Random random(4);
  int checked = 0;
  for (const Board board : bothBoards) {
    for (int i = 0; i < 40; ++i) {
      const Field field = randomField(board, random, 3);
      const Reach reach(crowdedCourse(field, random, random.between(3, 12) * cellWidth));
      for (int sample = 0; sample < 300; ++sample) {
        const Point point = randomPoint(field, random);
        if (point == reach.course().mover().body.at || !reach.contains(point)) continue;
        REQUIRE(ruleOf(reach.course().judge(reach.pathTo(point).value_or(Path{})).refusal) == "allowed");
        ++checked;
      }
    }
  }
  CHECK(checked > 2000);
}

TEST_CASE("F6 on open tape the reach is the full disc") {
  const Field field = openField(Board::tape);
  const Point origin = at(14, 10) + Point{37, -91};
  const Reach reach(Course(field, {{origin}, field.inches(6)}));
  Random random(5);
  for (int i = 0; i < 500; ++i) {
    const Point direction{random.between(-999, 999), random.between(1, 999) * (i % 2 == 0 ? 1 : -1)};
    REQUIRE(reach.pathTo(origin + withLength(direction, field.inches(6) - 2)).value_or(Path{}).size() == 1);
    REQUIRE_FALSE(reach.contains(origin + withLength(direction, field.inches(6) + 3)));
  }
}

TEST_CASE("F6 near obstacles the tape's reach falls at most a quarter of an inch short") {
  Random random(6);
  int legal = 0;
  int missed = 0;
  for (int i = 0; i < 30; ++i) {
    const Field field = randomField(Board::tape, random, 6);
    const Length allowance = field.inches(random.between(3, 9));
    const Reach reach(crowdedCourse(field, random, allowance));
    for (int sample = 0; sample < 3000; ++sample) {
      Path path{reach.course().mover().body.at};
      for (int leg = random.between(1, 3); leg > 0; --leg) {
        path.push_back(path.back() +
                       Point{random.between(-allowance, allowance) / 2, random.between(-allowance, allowance) / 2});
      }
      path.erase(path.begin());
      const Travel travel = reach.course().judge(path);
      if (travel.refusal || travel.cost > allowance - (field.inch / 4)) continue;
      ++legal;
      missed += static_cast<int>(!reach.contains(path.back()));
    }
  }
  CHECK(legal > 10000);
  CHECK(missed == 0);
}

TEST_CASE("F6 mirror images of a move cost the same, and keep near the straight line") {
  for (const Board board : bothBoards) {
    const Field field = openField(board, 31, 21);
    const Point origin = at(15, 10);
    const Reach reach(Course(field, {{origin}, field.inches(9)}));
    for (const Place& place : reach.places()) {
      const Point d = place.at - origin;
      if (d != cellAt(d).centre()) continue;
      for (const Point image : {d, Point{-d.q, -d.r}, Point{d.q + d.r, -d.r}, Point{-d.q - d.r, d.r}}) {
        const Path path = reach.pathTo(origin + image).value_or(Path{});
        REQUIRE(reach.course().judge(path).cost == place.cost);
        for (const Point step : path) REQUIRE(passesNearer(origin, origin + image, step, norm({cellWidth, 0})));
      }
    }
  }
}

TEST_CASE("F8 a straight line on hexes takes either cell on a tie") {
  for (const char* middle : {" # . .", " . # ."}) {
    const Field field = drawn(Board::hex, {". . .", middle, ". . ."});
    CHECK(ruleOf(straightTo(Course(field, {{at(1, 0)}, 2 * cellWidth}), at(1, 2)).refusal) == "allowed");
  }
}

TEST_CASE("F8 a piece falls back directly away, paying for terrain") {
  for (const Board board : bothBoards) {
    Field field = openField(board);
    paint(field, at(12, 4), Terrain::woods);
    Course course(field, {{at(10, 4)}, field.inches(5), Contact::ignored});
    course.addEnemy({at(9, 4)});
    CHECK(length(fallBack(course, at(9, 4)).value_or(Path{{}}).back() - at(14, 4)) < 5);
  }
}

TEST_CASE("F8 with that way closed it goes as far as it can, stays put if that will do, or is trapped") {
  for (const Board board : bothBoards) {
    Field field = openField(board);
    paint(field, at(11, 4), Terrain::building);
    Course course(field, {{at(10, 4)}, field.inches(3), Contact::ignored});
    course.addEnemy({at(9, 4)});
    const Path path = fallBack(course, at(9, 4)).value_or(Path{{}});
    CHECK(ruleOf(course.judge(path).refusal) == "allowed");
    CHECK(length(path.back() - at(9, 4)) > 3 * cellWidth);

    const Field lane = drawn(board, {". . . . ."});
    Course cornered(lane, {{at(0, 0)}, field.inches(3), Contact::ignored});
    CHECK(fallBack(cornered, at(4, 0)) == Path{});
    cornered.addEnemy({at(1, 0)});
    CHECK_FALSE(fallBack(cornered, at(1, 0)));
  }
}
