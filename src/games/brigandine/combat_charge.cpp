// B15: a charge, from its first move to the last enemy that it meets.
#include "field/straight.hpp"
#include "games/brigandine/combat.hpp"

namespace mettle::brigandine {

void Combat::charge(PieceId charger, PieceId target, bool fantasy) {
  Path path;
  ChargeLine line;
  if (!offMap()) {
    const Course course = chargeCourse(*this, charger);
    const Point origin = piece(charger).body.at;
    path = chargePath(course, piece(target).body);
    line = {origin, piece(target).body.at - origin, std::max(0, course.mover().allowance - course.judge(path).cost)};
  }

  move(charger, Gait::charged, path);
  mark(charger, Marker::charged);
  meet(charger, target, fantasy, line);
}

void Combat::meet(PieceId charger, PieceId target, bool fantasy, const ChargeLine& line) {
  engage({.opener = charger, .other = target, .fantasy = fantasy, .ahead = true, .bout = true});
  step_.charge = line;
  if (mustStand(*this, charger, target)) mark(target, Marker::mustCheck);
}

void Combat::giveWay() {
  const PieceId target = step_.onset.other;
  mark(target, Marker::routed);
  fallBackFrom(target, step_.onset.opener);
  endExchange(true);
}

/// Of the enemies whom the charger would touch there, the one most in his path; or `nobody`.
PieceId Combat::metAt(PieceId charger, Point at, Point heading) const {
  const Piece& self = piece(charger);
  const auto met = table().where([&](const Piece& other) {
    return other.side != self.side && field().inContact({at, self.body.radius}, other.body);
  });

  if (met.empty()) return nobody;
  return std::ranges::max(met, {}, [&](PieceId id) { return doubleDot(heading, piece(id).body.at - at); });
}

void Combat::followThrough(PieceId charger, ChargeLine line) {
  if (table().enemiesOf(charger).empty()) return;

  Path path;
  const auto runOnAndMeet = [&] {
    if (!engaged(charger)) {
      const Course course = courseFor(charger, {piece(charger).body, line.left});
      path = runOn(course, line.origin, line.heading);
      line.left -= course.judge(path).cost;
    }
    return metAt(charger, path.empty() ? piece(charger).body.at : path.back(), line.heading);
  };
  const PieceId target = ask({.kind = FactKind::meets, .piece = charger, .answer = nobody}, runOnAndMeet);

  move(charger, Gait::charged, path);
  if (judgeTarget(*this, charger, target) || keptOffByStakes(*this, charger, target)) return;

  // He has all his attacks for each enemy that he meets.
  for (const Marker marker : {Marker::attackSpent, Marker::attacksMade}) mark(charger, marker, 0);
  meet(charger, target, fantasyIsBest(*this, charger, target), line);
}

}  // namespace mettle::brigandine
