#pragma once

// V13 to V15: who may fire at or charge whom, the tests that follow, and their odds.

#include "games/bravado/unit_scene.hpp"

namespace mettle::bravado {

/// One unit's attack on another.
struct Attack {
  PieceId attacker = nobody;
  PieceId target = nobody;
  /// Whether the attacker has moved in this order.
  bool afterMove = false;
  /// Whether Dash applies to it.
  bool dash = false;
};

/// V14: whether the firer, turning as he needs, could fire at the target.
Objection judgeFire(const UnitScene& troops, PieceId firer, PieceId target);
/// V13, V14: the target's test.
Check fireCheck(const UnitScene& troops, const Attack& attack);
/// The chance that a shot from where it stands would cost the target a grade; 0 if it has none.
double chanceByFire(const UnitScene& troops, PieceId firer, PieceId target);

/// V15: the test of a charger that its target fires at.
Check defensiveFireCheck(const UnitScene& troops, const Attack& charge);

/// V11
Objection judgeCharge(const UnitScene& troops, PieceId charger, PieceId target);
Path chargePathOf(const UnitScene& troops, PieceId charger, PieceId target);
/// Brings the charger into contact, facing its target.
void closeIn(UnitScene& troops, PieceId charger, PieceId target);
/// V20: whether the target would try to get away from this charger, if it had room.
bool shunsMelee(const UnitScene& troops, const Attack& charge);
/// V20: whether it does, now that the charger has reached it.
bool triesToEvade(const UnitScene& troops, const Attack& charge);
Check evasionCheck(const UnitScene& troops, const Attack& charge);
/// V15: whether the target fires at the charger that has reached it.
bool firesBack(const UnitScene& troops, const Attack& charge);
/// V13, V15: the test of either unit, in the first pair of tests or a later one.
Check meleeCheck(const UnitScene& troops, const Attack& charge, PieceId unit, bool first);

/// V15: the grades that a test costs in melee.
constexpr int gradesLost(int dice, int need) {
  if (dice >= need) return 0;
  return dice + 7 - need <= 3 ? 2 : 1;
}

inline double chanceOfFailing(const Check& check) { return 1 - chanceOnTwoD6(check.need); }

/// The ways that a charge can end.
struct ChargeOdds {
  double evaded = 0;
  double stopped = 0;
  double targetLoses = 0;
  double bothLose = 0;
  double chargerLoses = 0;
  /// The two tests of the first pair.
  Check charger;
  Check target;
  std::optional<Check> evasion;
  std::optional<Check> defensiveFire;
};
ChargeOdds oddsOfCharge(const UnitScene& troops, const Attack& charge);

}  // namespace mettle::bravado
