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
MoraleTest testOf(const Clash& clash, Test kind, PieceId unit, PieceId enemy) {
  MoraleTest test{{kind, twoD6, 7}};
  test.add(Cause::quality, static_cast<int>(clash.qualityOf(unit)) - 1);
  test.add(Cause::disorder, -1, clash.gradeOf(unit) >= (kind == Test::melee ? Grade::B : Grade::C));
  test.add(Cause::commander, 1, clash.led(unit));
  test.add(Cause::formed, 1, clash.piece(unit).has(Marker::formed));
  test.add(Cause::flank, -1, clash.flanked(unit, enemy));
  return test;
}

Terrain groundOf(const Clash& clash, PieceId id) { return clash.field().terrainAt(clash.piece(id).body.at); }

Verdict judgeTarget(const Clash& clash, PieceId attacker, PieceId target) {
  if (!clash.onField(target) || clash.piece(target).side == clash.piece(attacker).side)
    return Refusal{"V11", "The target must be an enemy unit."};
  return clash.piece(target).commander ? Refusal{"V18", "A commander is never a target."} : Verdict{};
}

Verdict judgeSight(const Clash& clash, PieceId attacker, PieceId target) {
  if (!clash.sightBlocker(clash.piece(attacker).body.at, clash.piece(target).body.at)) return {};
  return Refusal{"V14", "Terrain or another unit hides the target."};
}

}  // namespace

Length fireRange(const Field& field, Body firer, Body target) {
  return field.range(firer, target) - (field.onHexes() ? cellWidth : 0);
}

Verdict judgeFire(const Clash& clash, PieceId firer, PieceId target) {
  if (clash.typeOf(firer).longRange == 0) return Refusal{"V12", "This unit has nothing to fire."};
  if (const Verdict verdict = judgeTarget(clash, firer, target)) return verdict;
  if (fireRange(clash.field(), clash.piece(firer).body, clash.piece(target).body) >
      clash.field().inches(clash.typeOf(firer).longRange)) {
    return Refusal{"V14", "The target is out of range."};
  }
  return judgeSight(clash, firer, target);
}

Check fireCheck(const Clash& clash, const Attack& attack) {
  const UnitType& firer = clash.typeOf(attack.attacker);
  const UnitType& target = clash.typeOf(attack.target);
  const Body from = clash.piece(attack.attacker).body;
  const Body to = clash.piece(attack.target).body;
  const bool far =
      !clash.field().inContact(from, to) && fireRange(clash.field(), from, to) > clash.field().inches(firer.shortRange);
  const bool guns = firer.kind == Kind::artillery;
  MoraleTest test = testOf(clash, Test::fire, attack.target, attack.attacker);
  test.add(Cause::longRange, 2, far);
  test.add(Cause::cover, 1, givesCover(groundOf(clash, attack.target)));
  test.add(Cause::lightOrArmoured, 1, (target.light || target.armoured) && !guns);
  test.add(Cause::unsteadyFirer, 1, attack.afterMove || clash.gradeOf(attack.attacker) == Grade::C);
  test.add(Cause::closeArtillery, -1, guns && !far);
  test.add(Cause::dash, -1, attack.dash);
  return test.check;
}

Path chargePathOf(const Clash& clash, PieceId charger, PieceId target) {
  return chargePath(clash.course(charger, clash.allowance(charger), Contact::stops), clash.piece(target).body);
}

Verdict judgeCharge(const Clash& clash, PieceId charger, PieceId target) {
  if (clash.typeOf(charger).kind == Kind::artillery) return Refusal{"V11", "Artillery cannot charge."};
  if (const Verdict verdict = judgeTarget(clash, charger, target)) return verdict;
  if (clash.inContact(charger, target)) return {};
  constexpr Refusal tooFarToCharge{"V11", "The target is too far to charge."};
  if (clash.range(charger, target) > clash.allowance(charger) + (2 * cellWidth)) return tooFarToCharge;
  if (const Verdict verdict = judgeSight(clash, charger, target)) return verdict;
  const Course course = clash.course(charger, clash.allowance(charger), Contact::stops);
  const Verdict blocked = course.judge(chargePath(course, clash.piece(target).body)).refusal;
  if (!blocked) return {};
  return blocked->reason == tooFar.reason ? tooFarToCharge
                                          : Refusal{"V11", "A charge needs a clear, straight line to a free place."};
}

void closeIn(Clash& clash, PieceId charger, PieceId target) {
  if (const Path path = chargePathOf(clash, charger, target); !path.empty()) clash.march(charger, Gait::charged, path);
  clash.mark(charger, Marker::formed, 0);
  clash.turn(charger, clash.piece(target).body.at - clash.piece(charger).body.at);
}

bool firesBack(const Clash& clash, const Attack& charge) {
  return clash.typeOf(charge.target).longRange > 0 && clash.gradeOf(charge.target) != Grade::D &&
         !clash.flanked(charge.target, charge.attacker) && !clash.piece(charge.target).has(Marker::firedBack);
}

Check meleeCheck(const Clash& clash, const Attack& charge, PieceId unit, bool first) {
  const bool charging = unit == charge.attacker;
  const PieceId enemy = charging ? charge.target : charge.attacker;
  const Terrain own = groundOf(clash, unit);
  const Terrain other = groundOf(clash, enemy);
  const bool hedgeOfSpears = clash.typeOf(enemy).spears && !clash.flanked(enemy, unit);
  const bool baulked =
      clash.typeOf(unit).kind == Kind::horse && (isBroken(own) || (charging && (hedgeOfSpears || isBroken(other))));
  MoraleTest test = testOf(clash, Test::melee, unit, enemy);
  test.add(Cause::meleeValue, clash.typeOf(unit).melee, !baulked);
  test.add(Cause::charging, 1, charging && first);
  test.add(Cause::ground, 1, !charging && (givesCover(own) || (own == Terrain::hill && other != Terrain::hill)));
  test.add(Cause::dash, -1, !charging && charge.dash);
  return test.check;
}

ChargeOdds oddsOfCharge(const Clash& clash, const Attack& charge) {
  Clash closed = clash;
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
