#include "games/brigandine/charge.hpp"

#include "field/straight.hpp"
#include "games/brigandine/melee.hpp"

namespace mettle::brigandine {

Objection judgeCharger(const SoldierScene& troops, PieceId charger) {
  if (const Objection objection = troops.judgeAble(charger)) return objection;
  if (troops.piece(charger).has(Marker::weary))
    return Refusal{"B16", "A weary piece cannot charge until it has rested."};
  if (troops.engaged(charger)) return Refusal{"B14", "A piece in contact with an enemy cannot charge."};
  return {};
}

Objection judgeCharge(const SoldierScene& troops, PieceId charger, PieceId target) {
  constexpr Refusal beyond{"B15", "That is too far for a charge, which goes up to twice ½mv."};
  if (const Objection objection = judgeTarget(troops, charger, target)) return objection;

  const Field& field = troops.field();
  const bool measured = !troops.offMap();
  if (measured && troops.range(charger, target) > troops.chargeMove(charger) + field.contactRange()) return beyond;
  if (const Objection objection = judgeCharger(troops, charger)) return objection;
  if (keptOffByStakes(troops, charger, target))
    return Refusal{"B10", "Riders cannot charge a Longbowman behind stakes."};
  if (!measured) return {};

  if (!field.sees(troops.piece(charger).body.at, troops.piece(target).body.at))
    return Refusal{"B15", "A charger must see the target."};
  const Course course = chargeCourse(troops, charger);
  const Travel travel = course.judge(chargePath(course, troops.piece(target).body));
  if (!travel.refusal) return {};
  if (travel.tooFar) return beyond;
  return Refusal{"B15", "A charge needs a straight, clear line to a free place, and must meet its target first."};
}

Course chargeCourse(const SoldierScene& troops, PieceId charger) {
  return troops.courseFor(charger, {troops.piece(charger).body, troops.chargeMove(charger)});
}

Path chargePathOf(const SoldierScene& troops, PieceId charger, PieceId target) {
  return chargePath(chargeCourse(troops, charger), troops.piece(target).body);
}

bool keptOffByStakes(const SoldierScene& troops, PieceId charger, PieceId target) {
  return troops.behindStakes(target) && isRider(troops.sheet(charger).attackType);
}

bool mustStand(const SoldierScene& troops, PieceId charger, PieceId target) {
  if (troops.fearless(target) || troops.piece(target).has(Marker::routed)) return false;
  return ridersIn(troops, charger, target) == std::pair(true, false);
}

}  // namespace mettle::brigandine
