#include "games/brigandine/charge.hpp"

#include "field/straight.hpp"
#include "games/brigandine/melee.hpp"

namespace mettle::brigandine {

Verdict judgeCharger(const Fray& fray, PieceId charger) {
  if (const Verdict verdict = fray.judgeAble(charger)) return verdict;
  if (fray.piece(charger).has(Marker::weary)) return Refusal{"B16", "A weary piece cannot charge until it has rested."};
  if (fray.engaged(charger)) return Refusal{"B14", "A piece in contact with an enemy cannot charge."};
  return {};
}

Verdict judgeCharge(const Fray& fray, PieceId charger, PieceId target) {
  constexpr Refusal beyond{"B15", "That is too far for a charge, which goes up to twice ½mv."};
  if (const Verdict verdict = judgeTarget(fray, charger, target)) return verdict;
  const Field& field = fray.field();
  if (fray.range(charger, target) > fray.chargeMove(charger) + field.contactRange()) return beyond;
  if (const Verdict verdict = judgeCharger(fray, charger)) return verdict;
  if (keptOffByStakes(fray, charger, target)) return Refusal{"B10", "Riders cannot charge a Longbowman behind stakes."};
  if (!field.sees(fray.piece(charger).body.at, fray.piece(target).body.at))
    return Refusal{"B15", "A charger must see the target."};
  const Course course = chargeCourse(fray, charger);
  const Verdict verdict = course.judge(chargePath(course, fray.piece(target).body)).refusal;
  if (!verdict) return {};
  if (verdict->reason == tooFar.reason) return beyond;
  return Refusal{"B15", "A charge needs a straight, clear line to a free place, and must meet its target first."};
}

Course chargeCourse(const Fray& fray, PieceId charger) {
  return fray.courseFor(charger, {fray.piece(charger).body, fray.chargeMove(charger)});
}

Path chargePathOf(const Fray& fray, PieceId charger, PieceId target) {
  return chargePath(chargeCourse(fray, charger), fray.piece(target).body);
}

bool keptOffByStakes(const Fray& fray, PieceId charger, PieceId target) {
  return fray.behindStakes(target) && isRider(fray.sheet(charger).attackType);
}

bool mustStand(const Fray& fray, PieceId charger, PieceId target) {
  return ridersIn(fray, charger, target) == std::pair(true, false) && !fray.classOf(target).is(Trait::fearless) &&
         !fray.piece(target).has(Marker::routed);
}

}  // namespace mettle::brigandine
