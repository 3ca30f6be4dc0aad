// B15: a charge, from its first move to the last enemy that it meets.
#include "field/straight.hpp"
#include "games/brigandine/combat.hpp"

namespace mettle::brigandine {

void Combat::charge(PieceId charger, PieceId target, bool fantasy) {
  const Course course = chargeCourse(*this, charger);
  const Point origin = piece(charger).body.at;
  const Path path = chargePath(course, piece(target).body);
  const Length left = std::max(0, course.mover().allowance - course.judge(path).cost);

  move(charger, Gait::charged, path);
  mark(charger, Marker::charged);
  meet(charger, target, fantasy, {origin, piece(target).body.at - origin, left});
}

void Combat::meet(PieceId charger, PieceId target, bool fantasy, const ChargeLine& line) {
  engage({.opener = charger, .other = target, .fantasy = fantasy, .ahead = true, .bout = true});
  step_.charge = line;
  if (mustStand(*this, charger, target)) mark(target, Marker::mustCheck);
}

void Combat::followThrough(PieceId charger, ChargeLine line) {
  if (!engaged(charger)) {
    const Course course = courseFor(charger, {piece(charger).body, line.left});
    const Path path = runOn(course, line.origin, line.heading);
    if (path.empty()) return;
    line.left -= course.judge(path).cost;
    move(charger, Gait::charged, path);
  }
  const Piece& self = piece(charger);
  const auto met = table().where(
      [&](const Piece& other) { return other.side != self.side && field().inContact(self.body, other.body); });
  if (met.empty()) return;
  const PieceId target =
      std::ranges::max(met, {}, [&](PieceId id) { return doubleDot(line.heading, piece(id).body.at - self.body.at); });
  if (keptOffByStakes(*this, charger, target)) return;
  // He has all his attacks for each enemy that he meets.
  for (const Marker marker : {Marker::attackSpent, Marker::attacksMade}) mark(charger, marker, 0);
  meet(charger, target, fantasyIsBest(*this, charger, target), line);
}

}  // namespace mettle::brigandine
