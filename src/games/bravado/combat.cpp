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
MoraleTest testOf(const UnitScene& troops, Test kind, PieceId unit, PieceId enemy) {
  MoraleTest test{{kind, twoD6, 7}};
  test.add(Cause::quality, static_cast<int>(troops.qualityOf(unit)) - 1);
  test.add(Cause::disorder, -1, troops.gradeOf(unit) >= (kind == Test::melee ? Grade::B : Grade::C));
  test.add(Cause::commander, 1, troops.led(unit));
  test.add(Cause::formed, 1, troops.piece(unit).has(Marker::formed));
  test.add(Cause::flank, -1, troops.flanked(unit, enemy));
  return test;
}

Terrain groundOf(const UnitScene& troops, PieceId id) { return troops.field().terrainAt(troops.piece(id).body.at); }

Objection judgeTarget(const UnitScene& troops, PieceId attacker, PieceId target) {
  if (!troops.onField(target) || troops.piece(target).side == troops.piece(attacker).side)
    return Refusal{"V11", "The target must be an enemy unit."};
  return troops.piece(target).commander ? Refusal{"V18", "A commander is never a target."} : Objection{};
}

Objection judgeSight(const UnitScene& troops, PieceId attacker, PieceId target) {
  if (!troops.sightBlocker(troops.piece(attacker).body.at, troops.piece(target).body.at)) return {};
  return Refusal{"V14", "Terrain or another unit hides the target."};
}

}  // namespace

Length fireRange(const Field& field, Body firer, Body target) {
  return field.range(firer, target) - (field.onHexes() ? cellWidth : 0);
}

Objection judgeFire(const UnitScene& troops, PieceId firer, PieceId target) {
  if (troops.typeOf(firer).longRange == 0) return Refusal{"V12", "This unit has nothing to fire."};
  if (const Objection objection = judgeTarget(troops, firer, target)) return objection;
  if (fireRange(troops.field(), troops.piece(firer).body, troops.piece(target).body) >
      troops.field().inches(troops.typeOf(firer).longRange)) {
    return Refusal{"V14", "The target is out of range."};
  }
  return judgeSight(troops, firer, target);
}

Check fireCheck(const UnitScene& troops, const Attack& attack) {
  const UnitType& firer = troops.typeOf(attack.attacker);
  const UnitType& target = troops.typeOf(attack.target);
  const Body from = troops.piece(attack.attacker).body;
  const Body to = troops.piece(attack.target).body;
  const bool far = !troops.field().inContact(from, to) &&
                   fireRange(troops.field(), from, to) > troops.field().inches(firer.shortRange);
  const bool guns = firer.kind == Kind::artillery;
  MoraleTest test = testOf(troops, Test::fire, attack.target, attack.attacker);
  test.add(Cause::longRange, 2, far);
  test.add(Cause::cover, 1, givesCover(groundOf(troops, attack.target)));
  test.add(Cause::lightOrArmoured, 1, (target.light || target.armoured) && !guns);
  test.add(Cause::unsteadyFirer, 1, attack.afterMove || troops.gradeOf(attack.attacker) == Grade::C);
  test.add(Cause::closeArtillery, -1, guns && !far);
  test.add(Cause::dash, -1, attack.dash);
  return test.check;
}

Path chargePathOf(const UnitScene& troops, PieceId charger, PieceId target) {
  return chargePath(troops.course(charger, troops.allowance(charger), Contact::stops), troops.piece(target).body);
}

Objection judgeCharge(const UnitScene& troops, PieceId charger, PieceId target) {
  if (troops.typeOf(charger).kind == Kind::artillery) return Refusal{"V11", "Artillery cannot charge."};
  if (const Objection objection = judgeTarget(troops, charger, target)) return objection;
  if (troops.inContact(charger, target)) return {};
  constexpr Refusal tooFarToCharge{"V11", "The target is too far to charge."};
  if (troops.range(charger, target) > troops.allowance(charger) + (2 * cellWidth)) return tooFarToCharge;
  if (const Objection objection = judgeSight(troops, charger, target)) return objection;
  const Course course = troops.course(charger, troops.allowance(charger), Contact::stops);
  const Travel travel = course.judge(chargePath(course, troops.piece(target).body));
  if (!travel.refusal) return {};
  if (travel.tooFar) return tooFarToCharge;
  return Refusal{"V11", "A charge needs a clear, straight line to a free place."};
}

void closeIn(UnitScene& troops, PieceId charger, PieceId target) {
  if (const Path path = chargePathOf(troops, charger, target); !path.empty())
    troops.march(charger, Gait::charged, path);
  troops.mark(charger, Marker::formed, 0);
  troops.turn(charger, troops.piece(target).body.at - troops.piece(charger).body.at);
}

bool firesBack(const UnitScene& troops, const Attack& charge) {
  return troops.typeOf(charge.target).longRange > 0 && troops.gradeOf(charge.target) != Grade::D &&
         !troops.flanked(charge.target, charge.attacker) && !troops.piece(charge.target).has(Marker::firedBack);
}

Check meleeCheck(const UnitScene& troops, const Attack& charge, PieceId unit, bool first) {
  const bool charging = unit == charge.attacker;
  const PieceId enemy = charging ? charge.target : charge.attacker;
  const Terrain own = groundOf(troops, unit);
  const Terrain other = groundOf(troops, enemy);
  const bool hedgeOfSpears = troops.typeOf(enemy).spears && !troops.flanked(enemy, unit);
  const bool baulked =
      troops.typeOf(unit).kind == Kind::horse && (isBroken(own) || (charging && (hedgeOfSpears || isBroken(other))));
  MoraleTest test = testOf(troops, Test::melee, unit, enemy);
  test.add(Cause::meleeValue, troops.typeOf(unit).melee, !baulked);
  test.add(Cause::charging, 1, charging && first);
  test.add(Cause::ground, 1, !charging && (givesCover(own) || (own == Terrain::hill && other != Terrain::hill)));
  test.add(Cause::dash, -1, !charging && charge.dash);
  return test.check;
}

ChargeOdds oddsOfCharge(const UnitScene& troops, const Attack& charge) {
  UnitScene closed = troops;
  closeIn(closed, charge.attacker, charge.target);
  ChargeOdds odds{.charger = meleeCheck(closed, charge, charge.attacker, true),
                  .target = meleeCheck(closed, charge, charge.target, true)};
  if (firesBack(closed, charge)) odds.stopped = chanceOfFailing(fireCheck(closed, {charge.target, charge.attacker}));

  const double target = chanceOfFailing(odds.target);
  double undecided = 1 - odds.stopped;
  for (const bool first : {true, false}) {
    const double charger = chanceOfFailing(meleeCheck(closed, charge, charge.attacker, first));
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
