#include "games/bravado/combat.hpp"

#include "field/straight.hpp"

namespace mettle::bravado {
namespace {

/// A test of 2d6 for 7, and the modifiers that apply.
struct MoraleTest {
  void add(Cause cause, int amount, bool applies = true) {
    if (!applies || amount == 0) return;
    check.add(cause, amount);
    check.need = static_cast<std::int8_t>(check.need - amount);
  }

  Check check;
};

/// V13
MoraleTest testOf(const UnitScene& troops, Test kind, PieceId unit, bool flanked) {
  MoraleTest test{{kind, twoD6, 7}};
  test.add(Cause::quality, static_cast<int>(troops.qualityOf(unit)) - 1);
  test.add(Cause::disorder, -1, troops.gradeOf(unit) >= (kind == Test::melee ? Grade::B : Grade::C));
  test.add(Cause::commander, 1, troops.led(unit));
  test.add(Cause::formed, 1, troops.piece(unit).has(Marker::formed));
  test.add(Cause::flank, -1, flanked);
  return test;
}

/// V14
Check testUnderFire(const UnitScene& troops, const Attack& attack, bool far, bool flanked) {
  using enum UnitTrait;
  const UnitType& firer = troops.typeOf(attack.attacker);
  const UnitType& target = troops.typeOf(attack.target);
  const bool guns = firer.kind == Kind::artillery;
  const bool pierces = firer.is(antiArmour) && target.kind == Kind::vehicle;
  const bool dugIn = troops.isSettledAs(attack.target, digsIn);

  MoraleTest test = testOf(troops, Test::fire, attack.target, flanked);
  test.add(Cause::longRange, 2, far);
  test.add(dugIn ? Cause::dugIn : Cause::cover, 1, dugIn || troops.inCover(attack.target));
  test.add(Cause::lightOrArmoured, 1, (target.is(light) || target.is(armoured)) && !guns);
  test.add(Cause::unsteadyFirer, 1, attack.afterMove || troops.gradeOf(attack.attacker) == Grade::C);
  test.add(Cause::closeArtillery, -1, guns && !far);
  test.add(Cause::dash, -1, attack.dash);

  test.add(Cause::fireValue, -firer.fire);
  test.add(Cause::protection, target.protection, !pierces);
  test.add(Cause::antiArmour, -1, pierces);
  test.add(Cause::shieldwall, 1, !flanked && troops.isSettledAs(attack.target, shieldwall));
  return test.check;
}

/// Whether it stands in broken ground, or is charging into it.
bool fightsInBrokenGround(const UnitScene& troops, const Attack& charge, PieceId unit) {
  return troops.onBrokenGround(unit) || (unit == charge.attacker && troops.onBrokenGround(charge.target));
}

/// V15: why horse or a vehicle loses its melee value, if it does.
std::optional<Cause> baulkOf(const UnitScene& troops, const Attack& charge, PieceId unit) {
  const UnitType& type = troops.typeOf(unit);
  if ((type.kind != Kind::horse && type.kind != Kind::vehicle) || type.melee == 0) return std::nullopt;

  const bool chargesSpears =
      type.kind == Kind::horse && unit == charge.attacker && troops.typeOf(charge.target).is(UnitTrait::spears);
  if (chargesSpears && !troops.flanked(charge.target, unit)) return Cause::spears;
  if (fightsInBrokenGround(troops, charge, unit)) return Cause::brokenGround;
  return std::nullopt;
}

/// V15
bool hasBetterGround(const UnitScene& troops, const Attack& charge) {
  const auto isHigher = [&] {
    return troops.groundOf(charge.target) == Terrain::hill && troops.groundOf(charge.attacker) != Terrain::hill;
  };
  return troops.inCover(charge.target) || troops.holds({FactKind::uphill, charge.target, charge.attacker}, isHigher);
}

Objection judgeTarget(const UnitScene& troops, PieceId attacker, PieceId target) {
  if (!troops.onField(target) || troops.piece(target).side == troops.piece(attacker).side)
    return Refusal{"V11", "The target must be an enemy unit."};
  if (troops.piece(attacker).has(Marker::ward)) return wardsDoNotFight;
  return troops.piece(target).commander ? Refusal{"V18", "A commander is never a target."} : Objection{};
}

Objection judgeSight(const UnitScene& troops, PieceId attacker, PieceId target) {
  if (!troops.sightBlocker(troops.piece(attacker).body.at, troops.piece(target).body.at)) return {};
  return Refusal{"V14", "Terrain or another unit hides the target."};
}

}  // namespace

Objection judgeFire(const UnitScene& troops, PieceId firer, PieceId target) {
  if (troops.typeOf(firer).longRange == 0) return Refusal{"V12", "This unit has nothing to fire."};
  if (troops.fireReach(firer) == 0) return Refusal{"V20", "It has moved, and must unlimber before it can fire."};
  if (const Objection objection = judgeTarget(troops, firer, target)) return objection;
  if (troops.offMap()) return {};

  const Field& field = troops.field();
  const Length range = fireRange(field, troops.piece(firer).body, troops.piece(target).body);
  if (range > field.inches(troops.typeOf(firer).longRange)) return Refusal{"V14", "The target is out of range."};
  if (range > field.inches(troops.fireReach(firer))) return Refusal{"V20", "To fire so far it must first dismount."};

  return troops.typeOf(firer).is(UnitTrait::indirectFire) ? Objection{} : judgeSight(troops, firer, target);
}

Check fireCheck(const UnitScene& troops, const Attack& attack) {
  const UnitType& firer = troops.typeOf(attack.attacker);
  const auto isFar = [&] {
    const Body from = troops.piece(attack.attacker).body;
    const Body to = troops.piece(attack.target).body;
    return !troops.field().inContact(from, to) &&
           fireRange(troops.field(), from, to) > troops.field().inches(firer.shortRange);
  };

  const Fact question{FactKind::longRange, attack.attacker, attack.target,
                      static_cast<std::uint8_t>(firer.shortRange == 0)};
  const bool mounted = troops.fireReach(attack.attacker) < firer.longRange;
  const bool far = !mounted && troops.holds(question, isFar);
  return testUnderFire(troops, attack, far, troops.flanked(attack.target, attack.attacker));
}

double chanceByFire(const UnitScene& troops, PieceId firer, PieceId target) {
  return judgeFire(troops, firer, target) ? 0 : chanceOfFailing(fireCheck(troops, {firer, target}));
}

Check defensiveFireCheck(const UnitScene& troops, const Attack& charge) {
  return testUnderFire(troops, {charge.target, charge.attacker}, false, false);
}

namespace {

/// V11: from so near, a charge is not held up by what stands about the target. Or a unit with woods all round it, or
/// round the bend of a lane, could never be attacked.
bool atCloseQuarters(const UnitScene& troops, PieceId charger, PieceId target) {
  const Field& field = troops.field();
  return fireRange(field, troops.piece(charger).body, troops.piece(target).body) <= field.inches(3);
}

Path chargePathOn(const Course& course, const UnitScene& troops, PieceId charger, PieceId target) {
  const Body aim = troops.piece(target).body;
  return atCloseQuarters(troops, charger, target) ? glancingChargePath(course, aim) : chargePath(course, aim);
}

}  // namespace

Path chargePathOf(const UnitScene& troops, PieceId charger, PieceId target) {
  if (troops.offMap()) return {};

  const Course course = troops.course(charger, troops.allowance(charger), Contact::stops);
  return chargePathOn(course, troops, charger, target);
}

Objection judgeCharge(const UnitScene& troops, PieceId charger, PieceId target) {
  if (troops.typeOf(charger).kind == Kind::artillery) return Refusal{"V11", "Artillery cannot charge."};
  if (const Objection objection = judgeTarget(troops, charger, target)) return objection;
  if (troops.offMap() || troops.inContact(charger, target)) return {};

  constexpr Refusal tooFarToCharge{"V11", "The target is too far to charge."};
  if (troops.range(charger, target) > troops.allowance(charger) + (2 * cellWidth)) return tooFarToCharge;

  if (!atCloseQuarters(troops, charger, target)) {
    if (const Objection objection = judgeSight(troops, charger, target)) return objection;
  }

  const Course course = troops.course(charger, troops.allowance(charger), Contact::stops);
  const Travel travel = course.judge(chargePathOn(course, troops, charger, target));
  if (!travel.refusal) return {};
  if (travel.tooFar) return tooFarToCharge;
  return Refusal{"V11", "A charge needs a clear, straight line to a free place."};
}

void closeIn(UnitScene& troops, PieceId charger, PieceId target) {
  troops.march(charger, Gait::charged, chargePathOf(troops, charger, target));
  troops.turnTowards(charger, target);
}

bool shunsMelee(const UnitScene& troops, const Attack& charge) {
  const UnitType& target = troops.typeOf(charge.target);
  return target.is(UnitTrait::evades) && troops.typeOf(charge.attacker).melee > target.melee &&
         troops.gradeOf(charge.target) != Grade::D;
}

bool triesToEvade(const UnitScene& troops, const Attack& charge) {
  return shunsMelee(troops, charge) && troops.wayBack(charge.target, charge.attacker);
}

Check evasionCheck(const UnitScene& troops, const Attack& charge) {
  MoraleTest test = testOf(troops, Test::evade, charge.target, troops.flanked(charge.target, charge.attacker));
  test.add(Cause::faster, 1, troops.typeOf(charge.target).move > troops.typeOf(charge.attacker).move);
  test.add(Cause::dash, -1, charge.dash);
  return test.check;
}

bool firesBack(const UnitScene& troops, const Attack& charge) {
  return troops.fireReach(charge.target) > 0 && troops.gradeOf(charge.target) != Grade::D &&
         !troops.piece(charge.target).has(Marker::ward) && !troops.piece(charge.target).has(Marker::firedBack) &&
         !troops.flanked(charge.target, charge.attacker);
}

Check meleeCheck(const UnitScene& troops, const Attack& charge, PieceId unit, bool first) {
  using enum UnitTrait;
  const bool charging = unit == charge.attacker;
  const UnitType& type = troops.typeOf(unit);
  const UnitType& enemy = troops.typeOf(charging ? charge.target : charge.attacker);

  // A charger faces his target.
  const bool flanked = !charging && troops.flanked(unit, charge.attacker);
  const std::optional<Cause> baulk = baulkOf(troops, charge, unit);
  const bool dugIn = troops.isSettledAs(unit, digsIn);

  MoraleTest test = testOf(troops, Test::melee, unit, flanked);
  test.add(Cause::meleeValue, type.melee);
  if (baulk) test.add(*baulk, -type.melee);
  test.add(Cause::charging, 1, charging && first);
  test.add(dugIn ? Cause::dugIn : Cause::ground, 1, !charging && (dugIn || hasBetterGround(troops, charge)));
  test.add(Cause::dash, -1, !charging && charge.dash);

  const bool mayBeDisordered = type.is(unwieldy) && type.melee > 0 && !baulk;
  test.add(Cause::unwieldy, -type.melee, mayBeDisordered && (flanked || fightsInBrokenGround(troops, charge, unit)));
  test.add(Cause::drilled, 1, type.is(drilled) && (!first || troops.gradeOf(unit) >= Grade::B));
  test.add(Cause::shieldwall, 1, !charging && !flanked && troops.isSettledAs(unit, shieldwall));
  test.add(Cause::impetuous, 1, charging && first && type.is(impetuous));
  test.add(Cause::fearsomeEnemy, -1, enemy.is(fearsome) && !type.is(fearsome));
  return test.check;
}

ChargeOdds oddsOfCharge(const UnitScene& troops, const Attack& charge) {
  UnitScene closed = troops;
  closeIn(closed, charge.attacker, charge.target);

  ChargeOdds odds;
  if (triesToEvade(closed, charge)) {
    closed.overrunCommanders(charge.attacker);
    odds.evasion = evasionCheck(closed, charge);
    odds.evaded = 1 - chanceOfFailing(*odds.evasion);
  } else if (firesBack(closed, charge)) {
    odds.defensiveFire = defensiveFireCheck(closed, charge);
    odds.stopped = chanceOfFailing(*odds.defensiveFire);
  }

  closed.overrunCommanders(charge.attacker);
  odds.charger = meleeCheck(closed, charge, charge.attacker, true);
  odds.target = meleeCheck(closed, charge, charge.target, true);

  double undecided = 1 - odds.evaded - odds.stopped;
  for (const bool first : {true, false}) {
    const double charger = chanceOfFailing(meleeCheck(closed, charge, charge.attacker, first));
    const double target = chanceOfFailing(meleeCheck(closed, charge, charge.target, first));
    const double neither = (1 - charger) * (1 - target);
    // Later pairs are all alike, and go on until one decides.
    const double weight = first ? undecided : undecided / (1 - neither);
    odds.targetLoses += weight * target * (1 - charger);
    odds.bothLose += weight * target * charger;
    odds.chargerLoses += weight * charger * (1 - target);
    undecided *= neither;
  }
  return odds;
}

}  // namespace mettle::bravado
