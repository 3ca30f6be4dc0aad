#include "field/straight.hpp"

#include <tuple>

#include "field/line.hpp"
#include "field/reach.hpp"

namespace mettle {
namespace {

/// The cell of a line that a step from `from` goes to. A full tie goes to the mover's left hand, which favours neither
/// side.
Point hexStep(const Course& course, Point origin, Cell heading, int step, Point from, bool last) {
  const auto drawbacks = [&](Cell cell) {
    const Point to = cell.centre();
    return std::tuple(course.judgeLeg(from, to, last).has_value(), last && course.judgeEnd(to), course.cost(from, to),
                      cross(heading.centre(), to - origin));
  };
  return std::ranges::min(cellsOnLine(cellAt(origin), heading, step), {}, drawbacks).centre();
}

/// The first `steps` cells of a line.
Path hexLine(const Course& course, Cell heading, int steps) {
  const Point origin = course.mover().body.at;
  Path path;
  for (int step = 1; step <= steps && !path.full(); ++step)
    path.push_back(hexStep(course, origin, heading, step, path.empty() ? origin : path.back(), step == steps));
  return path;
}

Path hexRunOn(const Course& course, Point origin, Point heading) {
  Path path;
  Point from = course.mover().body.at;
  Length left = course.mover().allowance;
  for (bool open = true; open && !path.full();) {
    const int step = stepsBetween(cellAt(origin), cellAt(from)) + 1;
    const Point to = hexStep(course, origin, cellAt(heading), step, from, true);
    left -= course.cost(from, to);
    if (left < 0 || course.judgeLeg(from, to, true)) break;
    open = !course.judgeLeg(from, to, false);
    path.push_back(from = to);
  }
  while (!path.empty() && course.judgeEnd(path.back())) path.pop_back();
  return path;
}

Path tapeRunOn(const Course& course, Point heading) {
  const Point from = course.mover().body.at;
  const auto goes = [&](Length distance, bool last) {
    const Point to = from + withLength(heading, distance);
    return course.cost(from, to) <= course.mover().allowance && !course.judgeLeg(from, to, last);
  };
  Length clear = 0;
  for (Length beyond = course.mover().allowance + 1; beyond - clear > 1;) {
    const Length middle = (clear + beyond) / 2;
    if (goes(middle, false)) {
      clear = middle;
    } else {
      beyond = middle;
    }
  }
  // A hair further is contact, if an enemy is what stopped it.
  constexpr Length hair = 6;
  for (Length distance = clear + hair; distance > hair; distance -= hair) {
    const Point to = from + withLength(heading, distance);
    if (goes(distance, true) && !course.judgeEnd(to)) return {to};
  }
  return {};
}

/// As far in one direction as the allowance pays for, whatever is in the way.
Path straightRun(const Course& course, Point direction) {
  const Point origin = course.mover().body.at;
  const bool hexes = course.field().onHexes();
  const auto run = [&](Length distance) {
    return hexes ? hexLine(course, cellAt(direction), distance / cellWidth)
                 : Path{origin + withLength(direction, distance - 2)};
  };
  Length paid = cellWidth;
  Length beyond = course.span() + 1;
  while (beyond - paid > 1) {
    const Length middle = (paid + beyond) / 2;
    if (course.judge(run(middle)).cost <= course.mover().allowance) {
      paid = middle;
    } else {
      beyond = middle;
    }
  }
  return run(paid);
}

/// On tape, the place where a base just touches the target's from this side.
Point touchingPlace(const Course& course, Body target, Point side) {
  const Length apart = course.mover().body.radius + target.radius + course.field().contactRange() - 3;
  return target.at + withLength(side, apart);
}

}  // namespace

Path straightPath(const Course& course, Point to) {
  if (!course.field().onHexes()) return {to};
  const Cell heading = cellAt(to) - cellAt(course.mover().body.at);
  return hexLine(course, heading, stepsBetween(heading, {}));
}

Path chargePath(const Course& course, Body target) {
  const Field& field = course.field();
  const Body self = course.mover().body;
  if (field.inContact(self, target)) return {};
  if (!field.onHexes()) return {touchingPlace(course, target, self.at - target.at)};
  const Cell heading = cellAt(target.at) - cellAt(self.at);
  return hexLine(course, heading, stepsBetween(heading, {}) - 1);
}

Path glancingChargePath(const Course& course, Body target) {
  const Path direct = chargePath(course, target);
  if (course.field().onHexes() || !course.judge(direct).refusal) return direct;

  // The aim swings round the target's base in steps, up to 60° either way.
  constexpr int steps = 12;
  const Point near = course.mover().body.at - target.at;
  const Point clockwise{-near.r, near.q + near.r};
  const Point anticlockwise = near - clockwise;

  for (int step = 1; step <= steps; ++step) {
    for (const Point aside : {clockwise, anticlockwise}) {
      const Path path{touchingPlace(course, target, (near * (steps - step)) + (aside * step))};
      if (!course.judge(path).refusal) return path;
    }
  }
  return direct;
}

Path runOn(const Course& course, Point origin, Point heading) {
  return course.field().onHexes() ? hexRunOn(course, origin, heading) : tapeRunOn(course, heading);
}

std::optional<Path> fallBack(const Course& course, Point enemy) {
  const Point origin = course.mover().body.at;
  const Point away = origin - enemy;
  if (away != Point{}) {
    const Path direct = straightRun(course, away);
    if (!course.judge(direct).refusal) return direct;
  }
  const Reach reach(course);
  std::vector<Place> places = reach.places();
  if (reach.contains(origin)) places.push_back({origin, 0});
  if (places.empty()) return std::nullopt;
  const Place best = std::ranges::max(places, {}, [&](const Place& place) {
    return std::tuple(course.field().range({place.at, 0}, {enemy, 0}), -place.cost, doubleDot(away, place.at - origin),
                      -cross(away, place.at - origin));
  });
  return reach.pathTo(best.at).value_or(Path{});
}

}  // namespace mettle
