#include "field/course.hpp"

#include "field/line.hpp"

namespace mettle {
namespace {

constexpr Refusal offTheBoard{"F5", "A move cannot leave the board."};

constexpr Refusal throughEnemy{"F5", "A move cannot pass through an enemy."};
constexpr Refusal pastContact{"F5", "Coming into contact with an enemy ends the move."};

Refusal barredBy(Terrain terrain) {
  if (isShutDoor(terrain))
    return {"F15", "That is shut. A piece beside it can batter it down, or open it unless it is held or barred."};
  return {"F4", "Water, walls, cliffs and buildings cannot be crossed."};
}

constexpr std::int64_t squared(Length distance) { return std::int64_t{distance} * distance; }

}  // namespace

Refusal tooFarForOneMove() { return {"F5", "That is too far for one move."}; }

Course::Course(const Field& field, Mover mover) : field_(&field), mover_(mover) {
  if (field.onHexes()) return;
  // A circle of radius n reaches 2n/√3 steps towards the cells' corners.
  const int steps = ((span() + mover.body.radius + (2 * cellWidth)) * 7 / 6 / cellWidth) + 1;
  field.map.forCellsNear(cellAt(mover.body.at), steps, [&](Cell cell) {
    const Terrain terrain = field.map.at(cell);
    nearBrokenGround_ = nearBrokenGround_ || isBroken(terrain);
    if (isImpassable(terrain) && isNear({cell.centre()})) obstacles_.push_back(cell.centre());
  });
}

bool Course::isNear(Body other, Length margin) const {
  return field_->within(mover_.body, other, span() + field_->contactRange() + margin);
}

void Course::addFriend(Body body) {
  if (isNear(body)) friends_.push_back(body);
}

void Course::addEnemy(Body body) {
  if (!isNear(body, mover_.keepOff)) return;
  enemies_.push_back({body, mover_.contact != Contact::ignored && !field_->inContact(mover_.body, body)});
}

Length Course::cost(Point from, Point to) const {
  const Map& map = field_->map;
  if (field_->onHexes()) return !mover_.nimble && isBroken(map.at(cellCentredAt(to))) ? 2 * cellWidth : cellWidth;
  const Length distance = length(to - from);
  if (mover_.nimble || (!nearBrokenGround_ && norm(to - mover_.body.at) <= squared(span()))) return distance;
  Length price = distance;
  walkLine(from, to, [&](const Stretch& stretch) {
    // A line along an edge pays for the cheaper of the two cells.
    if (isBroken(map.at(map.clamped(stretch.cell))) && isBroken(map.at(map.clamped(stretch.beside)))) {
      price += stretch.to.of(distance) - stretch.from.of(distance);
    }
    return true;
  });
  return price;
}

Objection Course::judgeLeg(Point from, Point to, bool last) const {
  if (!field_->holds({to, mover_.body.radius})) return offTheBoard;
  if (const Objection objection = mover_.roadOnly || mover_.keepOff > 0 ? judgeTerms(from, to) : Objection{})
    return objection;
  return field_->onHexes() ? judgeHexStep(from, to, last) : judgeTapeLeg(from, to, last);
}

Objection Course::judgeTerms(Point from, Point to) const {
  bool kept = true;
  if (mover_.roadOnly) {
    const auto onRoad = [&](Cell cell) { return isRoad(field_->map.at(cell)); };
    walkLine(from, to, [&](const Stretch& stretch) { return kept = onRoad(stretch.cell) || onRoad(stretch.beside); });
  }
  for (std::size_t i = 0; kept && mover_.keepOff > 0 && i < enemies_.size(); ++i) {
    const Body enemy = enemies_[i].body;
    kept = field_->onHexes()
               ? !field_->within({from}, enemy, mover_.keepOff) && !field_->within({to}, enemy, mover_.keepOff)
               : !passesNearer(from, to, enemy.at, squared(mover_.keepOff + mover_.body.radius + enemy.radius) + 1);
  }
  return kept ? Objection{} : Refusal{"V11", "That path does not earn the faster rate."};
}

Objection Course::judgeHexStep(Point from, Point to, bool last) const {
  if (norm(to - from) != squared(cellWidth)) return Refusal{"F2", "Each step goes to a neighbouring cell."};
  if (const Terrain terrain = field_->map.at(cellCentredAt(to)); isImpassable(terrain)) return barredBy(terrain);
  for (const Enemy& enemy : enemies_) {
    if (enemy.body.at == to) return throughEnemy;
    if (!last && enemy.stops && norm(enemy.body.at - to) == squared(cellWidth)) return pastContact;
  }
  return {};
}

Objection Course::judgeTapeLeg(Point from, Point to, bool last) const {
  const Length radius = mover_.body.radius;
  // The obstacles are in order of rows, and most are too far north or south to matter.
  const auto [north, south] = std::minmax(from.r, to.r);
  for (const Point obstacle : obstacles_) {
    if (obstacle.r < north - cellWidth) continue;
    if (obstacle.r > south + cellWidth) break;
    if (passesNearer(from, to, obstacle, squared(clearanceOf(radius)))) return barredBy(field_->terrainAt(obstacle));
  }
  for (const Enemy& enemy : enemies_) {
    const Length apart = radius + enemy.body.radius;
    if (!passesNearer(from, to, enemy.body.at, squared(apart + field_->contactRange()) + 1)) continue;
    if (passesNearer(from, to, enemy.body.at, squared(apart))) return throughEnemy;
    if (enemy.stops && !(last && field_->inContact({to, radius}, enemy.body))) return pastContact;
  }
  return {};
}

Objection Course::judgeEnd(Point at) const {
  const Body body{at, mover_.body.radius};
  for (const Body& other : friends_) {
    if (field_->overlap(body, other)) return Refusal{"F5", "A move cannot end on a friend."};
  }
  const auto shelters = [&](const Body& shelter) { return field_->covers(shelter, at); };
  if (mover_.contact == Contact::stops || std::ranges::any_of(shelters_, shelters)) return {};
  for (const Enemy& enemy : enemies_) {
    if (field_->inContact(body, enemy.body)) return Refusal{"F5", "This move must end out of contact."};
  }
  return {};
}

Travel Course::judge(const Path& path) const {
  Travel travel{.allowance = mover_.allowance};
  const auto refuse = [&](Objection objection) {
    if (!travel.refusal) travel.refusal = objection;
  };
  if (path.empty()) return {0, Refusal{"F5", "A move has to go somewhere."}};
  if (!field_->onHexes() && path.size() > maxLegs) refuse(Refusal{"F5", "A move has at most eight legs."});
  Point from = mover_.body.at;
  Length distance = 0;
  for (const Point& to : path) {
    refuse(judgeLeg(from, to, &to == &path.back()));
    travel.cost += cost(from, to);
    distance += field_->range({from, 0}, {to, 0});
    from = to;
  }
  travel.tooFar = !travel.refusal && !affords(travel.cost, distance);
  if (travel.tooFar) refuse(tooFarForOneMove());
  refuse(judgeEnd(from));
  return travel;
}

Travel judge(const Courses& courses, const Path& path) {
  for (const Course& course : courses) {
    if (const Travel travel = course.judge(path); !travel.refusal) return travel;
  }
  return courses.front().judge(path);
}

}  // namespace mettle
