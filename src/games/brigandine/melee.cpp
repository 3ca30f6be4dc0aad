#include "games/brigandine/melee.hpp"

namespace mettle::brigandine {
namespace {

/// B7, B22: what it fights with, which is bare hands if it holds a missile weapon.
Arm weaponOf(const Fray& fray, PieceId id) {
  const Arm arm = armOf(fray.inHand(id));
  if (!arm.isMelee()) return armOf(Item::bareHands);
  const bool couched = arm.family == Family::poleArm && fray.piece(id).markers[Marker::charged] == 1 &&
                       isRider(fray.sheet(id).attackType);
  return couched ? armOf(Item::lance) : arm;
}

/// B22's row and column.
std::pair<Type, Type> typesIn(const Fray& fray, PieceId attacker, PieceId target) {
  const auto [rides, ridden] = ridersIn(fray, attacker, target);
  return {typeOf(weightOf(fray.sheet(attacker).attackType), rides),
          typeOf(weightOf(fray.sheet(target).defenceType), ridden)};
}

Check attackCheck(const Fray& fray, PieceId attacker, PieceId target, Test test, int dice) {
  const bool small = fray.classOf(target).is(Trait::verySmall);
  const Factor unready{Cause::bareHands, static_cast<std::int8_t>(armOf(fray.inHand(attacker)).isMissile() ? -1 : 0)};
  Check check =
      fray.statCheck(attacker, test, fray.soldier(attacker).die(small ? Stat::aim : Stat::atk), dice, {unready});
  if (small) check.add(Cause::verySmall, 0);
  if (ridersIn(fray, attacker, target) !=
      std::pair(isRider(fray.sheet(attacker).attackType), isRider(fray.sheet(target).defenceType)))
    check.add(Cause::asFoot, 0);
  return check;
}

/// Its #attk, less the attacks that it has made one by one.
int attkOf(const Fray& fray, PieceId id) {
  return std::max(1, fray.sheet(id).attk - fray.piece(id).markers[Marker::attacksMade]);
}

/// B7, B31: a monster's shield always counts.
bool shielded(const Fray& fray, PieceId id) {
  const Kit& kit = fray.soldier(id).kit;
  return kit.count(Item::shield) > 0 &&
         (fray.classOf(id).monster || leavesHandForShield(kit.slot(fray.piece(id).markers[Marker::inHand])));
}

}  // namespace

Melee meleeOf(const Fray& fray, PieceId attacker, PieceId target, bool fantasy) {
  if (takesFantasy(fray, target, fantasy) && fantasyInMelee(fray, attacker, target)) return Melee::fantasy;
  return fray.manToMan() && !fray.isUnit(attacker) && !fray.isUnit(target) ? Melee::blows : Melee::skirmish;
}

Verdict judgeAttack(const Fray& fray, PieceId attacker, PieceId target, bool fantasy) {
  if (const Verdict verdict = fray.judgeAble(attacker)) return verdict;
  if (fray.piece(attacker).grade() >= Grade::D) return Refusal{"W5", "At grade D a piece does not fight."};
  if (fray.attacksLeft(attacker) == 0) return Refusal{"B22", "This soldier has no attack left in this round."};
  const bool onTable = meleeOf(fray, attacker, target, fantasy) == Melee::fantasy;
  if (fantasy && !onTable) return Refusal{"B29", "Fantasy Combat is between two who both have an FC type."};
  if (onTable && fray.piece(attacker).has(Marker::attacksMade))
    return Refusal{"B29", "Fantasy Combat takes the whole of a round's attacks."};
  return {};
}

Verdict judgeMelee(const Fray& fray, PieceId attacker, PieceId target, bool fantasy) {
  if (const Verdict verdict = judgeTarget(fray, attacker, target)) return verdict;
  if (!fray.inContact(attacker, target)) return Refusal{"B22", "The target is not in contact."};
  return judgeAttack(fray, attacker, target, fantasy);
}

std::pair<bool, bool> ridersIn(const Fray& fray, PieceId attacker, PieceId target) {
  const auto inRough = [&](PieceId id) { return isBroken(fray.field().terrainAt(fray.piece(id).body.at)); };
  return {
      isRider(fray.sheet(attacker).attackType) && !inRough(attacker) && !inRough(target) && !fray.behindStakes(target),
      isRider(fray.sheet(target).defenceType) && !inRough(target)};
}

Check skirmishCheck(const Fray& fray, PieceId attacker, PieceId target) {
  const auto [row, column] = typesIn(fray, attacker, target);
  const SkirmishCell cell = skirmishCell(row, column);
  const int attk = attkOf(fray, attacker);
  const int dice = std::max(1, (cell.dicePerAttk * attk) - fray.piece(attacker).markers[Marker::blowsOwed]);
  Check check = attackCheck(fray, attacker, target, Test::skirmish, dice);
  check.need = static_cast<std::int8_t>(cell.need);
  check.add(Cause::attk, attk);
  check.add(Cause::attackType, static_cast<int>(row));
  check.add(Cause::defenceType, static_cast<int>(column));
  return check;
}

bool canDefend(const Fray& fray, PieceId defender) {
  const Piece& piece = fray.piece(defender);
  return !fray.judgeAble(defender) && !piece.has(Marker::attackSpent) && !piece.has(Marker::attacksMade) &&
         !piece.has(Marker::charged);
}

Check defenceCheck(const Fray& fray, PieceId defender) {
  return fray.statCheck(defender, Test::defence, fray.soldier(defender).die(Stat::def), fray.hitsLeft(defender));
}

bool defendingIsBest(const Fray& fray, PieceId attacker, PieceId defender, const Faces& attack) {
  const int need = skirmishCheck(fray, attacker, defender).need;
  const Toughness toughness = fray.toughness(defender);
  const int damage = toughness.damageFrom(skirmishHits(attack, need));
  // He would not live to make his attack, or has none worth keeping.
  if (damage == toughness.hitsLeft || judgeAttack(fray, defender, attacker, false)) return true;
  const double saved = damage - skirmishOdds(attack, need, defenceCheck(fray, defender).dice, toughness).expected();
  const double survivors = fray.isUnit(defender) ? 1 - (static_cast<double>(damage) / toughness.hitsLeft) : 1;
  return saved > (survivors * unopposedOdds(fray, defender, attacker, false).expected()) + 1e-9;
}

bool hasAdvantage(const Fray& fray, PieceId first, PieceId second) {
  const int ranksHigher = weaponOf(fray, first).rank - weaponOf(fray, second).rank;
  return fray.foughtLastRound(first, second) ? ranksHigher <= -2 : ranksHigher >= 2;
}

int blowsOf(const Fray& fray, PieceId attacker, PieceId target) {
  const auto [row, column] = typesIn(fray, attacker, target);
  return skirmishCell(row, column).dicePerAttk +
         extraBlows(weaponOf(fray, target).rank - weaponOf(fray, attacker).rank);
}

Check blowCheck(const Fray& fray, PieceId attacker, PieceId target) {
  const Armour armour = fray.soldier(target).kit.armour;
  const bool rider = ridersIn(fray, attacker, target).second;
  const Harness harness = rider ? Harness::rider : harnessOf(armour);
  const bool bracket = shielded(fray, target) || (rider && armour >= Armour::plate);
  const Family family = weaponOf(fray, attacker).family;
  Check check = attackCheck(fray, attacker, target, Test::blow, 2);
  check.dice.withD6 = true;
  check.need = static_cast<std::int8_t>(blowNeed(family, harness, bracket));
  check.add(Cause::weaponClass, static_cast<int>(family));
  check.add(Cause::harness, static_cast<int>(harness));
  if (bracket) check.add(Cause::bracket, static_cast<int>(shielded(fray, target)));
  return check;
}

Guard guardOf(const Fray& fray, PieceId attacker, PieceId defender) {
  const Arm weapon = weaponOf(fray, defender);
  const bool unarmed = weapon.rank == 0 || fray.classOf(defender).is(Trait::natural);
  if (unarmed || fray.judgeAble(defender) || fray.attacksLeft(defender) == 0 ||
      fray.piece(defender).has(Marker::charged))
    return Guard::none;
  return guardFor(weaponOf(fray, attacker).rank - weapon.rank);
}

Check parryCheck(const Fray& fray, PieceId defender) {
  return fray.statCheck(defender, Test::parry, fray.soldier(defender).die(Stat::def));
}

Check crushCheck(const Fray& fray, PieceId attacker) {
  return fray.statCheck(attacker, Test::crush, fray.soldier(attacker).die(Stat::atk));
}

std::vector<double> hitsOfBlow(const Fray& fray, PieceId attacker, PieceId target, bool parried) {
  const double through =
      chanceOfBlow(blowCheck(fray, attacker, target), parried ? parryCheck(fray, target).dice.die : Die::d0);
  if (!parried || guardOf(fray, attacker, target) != Guard::crushes) return {1 - through, through};
  const Die die = crushCheck(fray, attacker).dice.die;
  const int enough = fray.toughness(target).enough();
  std::vector<double> hits;
  hits.reserve(static_cast<std::size_t>(enough) + 1);
  for (int count = 0; count < enough; ++count) hits.push_back(through * chanceOfExactly(die, count));
  hits.push_back(through * chanceAtLeast(die, enough));
  hits[0] += 1 - through;
  return hits;
}

bool parryingIsBest(const Fray& fray, PieceId attacker, PieceId defender, int blows) {
  const Toughness toughness = fray.toughness(defender);
  const std::vector<double> parried = hitsOfBlow(fray, attacker, defender, true);
  const double reaches = chanceOfBlow(blowCheck(fray, attacker, defender));
  double saved = reaches;
  for (std::size_t count = 1; count < parried.size(); ++count) saved -= static_cast<double>(count) * parried[count];
  if (toughness.damageFrom(1) == toughness.hitsLeft) return saved > 1e-9;
  const int toCome = blows + (fray.attacksLeft(attacker) * blowsOf(fray, attacker, defender));
  if (toughness.damageFrom(toCome) == 0) return false;
  // A blow given up is worth its chance of hitting, and a weapon is worth two blows.
  const double blowsLost = guardOf(fray, attacker, defender) == Guard::riposte ? 1 - parried[0] : 1 + (2 * reaches);
  return saved > (blowsLost * chanceOfBlow(blowCheck(fray, defender, attacker))) + 1e-9;
}

Odds unopposedOdds(const Fray& fray, PieceId attacker, PieceId target, bool fantasy) {
  const Melee style = meleeOf(fray, attacker, target, fantasy);
  if (const auto check = style == Melee::fantasy ? fantasyInMelee(fray, attacker, target) : std::nullopt)
    return fantasyOdds(fray, target, *check);
  if (style == Melee::blows) {
    const int blows = attkOf(fray, attacker) * blowsOf(fray, attacker, target);
    return oddsOfTries(std::max(0, blows - fray.piece(attacker).markers[Marker::blowsOwed]),
                       chanceOfBlow(blowCheck(fray, attacker, target)), fray.toughness(target));
  }
  const Check check = skirmishCheck(fray, attacker, target);
  return skirmishOdds(check.dice, check.need, noDefence, fray.toughness(target));
}

bool fantasyIsBest(const Fray& fray, PieceId attacker, PieceId target) {
  return !judgeAttack(fray, attacker, target, true) &&
         unopposedOdds(fray, attacker, target, true).expected() >
             unopposedOdds(fray, attacker, target, false).expected() + 1e-9;
}

}  // namespace mettle::brigandine
