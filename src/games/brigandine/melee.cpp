#include "games/brigandine/melee.hpp"

namespace mettle::brigandine {
namespace {

/// B7, B22: what it fights with, which is bare hands if it holds a missile weapon.
Item steelOf(const SoldierScene& troops, PieceId id) {
  const Item held = troops.inHand(id);
  if (!armOf(held).isMelee()) return Item::bareHands;

  const bool couched = armOf(held).family == Family::poleArm && troops.piece(id).markers[Marker::charged] == 1 &&
                       isRider(troops.sheet(id).attackType);
  return couched ? Item::lance : held;
}

Arm weaponOf(const SoldierScene& troops, PieceId id) { return armOf(steelOf(troops, id)); }

/// B24: whether the table fights this piece man-to-man.
bool fightsSingly(const SoldierScene& troops, PieceId id) {
  if (!troops.manToMan() || troops.isUnit(id)) return false;

  const bool worthy = sheetOf(troops.soldier(id), troops.classOf(id)).def > 1 || troops.sheet(id).fc.has_value();
  return worthy || !troops.meleeRules().byOpponent;
}

/// B22's row and column.
std::pair<Type, Type> typesIn(const SoldierScene& troops, PieceId attacker, PieceId target) {
  const auto [rides, ridden] = ridersIn(troops, attacker, target);
  return {typeOf(weightOf(troops.sheet(attacker).attackType), rides),
          typeOf(weightOf(troops.sheet(target).defenceType), ridden)};
}

/// B22: whether it holds a missile weapon, and has a melee weapon that it has not drawn. A monster never is (B31).
bool isCaughtUnready(const SoldierScene& troops, PieceId id) {
  if (!armOf(troops.inHand(id)).isMissile() || troops.classOf(id).monster) return false;

  const Kit& kit = troops.soldier(id).kit;
  for (int slot = 0; slot < kit.slots(); ++slot) {
    if (armOf(kit.slot(slot)).isMelee() && !troops.shattered(id, slot)) return true;
  }
  return false;
}

Check attackCheck(const SoldierScene& troops, PieceId attacker, PieceId target, Test test, int dice) {
  const bool small = troops.classOf(target).is(Trait::verySmall);

  const bool emptyHanded = isCaughtUnready(troops, attacker);
  const bool chargesStakes = troops.piece(attacker).markers[Marker::charged] == 1 && troops.behindStakes(target);
  const Factor unready{Cause::bareHands, static_cast<std::int8_t>(emptyHanded ? -1 : 0)};
  const Factor stakes{Cause::stakes, static_cast<std::int8_t>(chargesStakes ? -1 : 0)};

  const Die die = troops.soldier(attacker).die(small ? Stat::aim : Stat::atk);
  Check check = troops.statCheck(attacker, test, die, dice, {unready, stakes});
  if (small) check.add(Cause::verySmall, 0);
  if (ridersIn(troops, attacker, target) !=
      std::pair(isRider(troops.sheet(attacker).attackType), isRider(troops.sheet(target).defenceType)))
    check.add(Cause::asFoot, 0);
  return check;
}

/// Its #attk, less the attacks that it has made one by one.
int attkOf(const SoldierScene& troops, PieceId id) {
  return std::max(1, troops.sheet(id).attk - troops.piece(id).markers[Marker::attacksMade]);
}

/// B7, B31: a monster's shield always counts.
bool shielded(const SoldierScene& troops, PieceId id) {
  const Kit& kit = troops.soldier(id).kit;
  return kit.count(Item::shield) > 0 && !troops.holdsLight(id) &&
         (troops.classOf(id).monster || leavesHandForShield(kit.slot(troops.piece(id).markers[Marker::inHand])));
}

}  // namespace

Melee meleeOf(const SoldierScene& troops, PieceId attacker, PieceId target, bool fantasy) {
  if (takesFantasy(troops, target, fantasy) && fantasyInMelee(troops, attacker, target)) return Melee::fantasy;
  return fightsSingly(troops, attacker) && fightsSingly(troops, target) ? Melee::blows : Melee::skirmish;
}

Objection judgeAttack(const SoldierScene& troops, PieceId attacker, PieceId target, bool fantasy) {
  if (const Objection objection = troops.judgeAble(attacker)) return objection;
  if (troops.piece(attacker).grade() >= Grade::D) return Refusal{"W5", "At grade D a piece does not fight."};
  if (troops.attacksLeft(attacker) == 0) return Refusal{"B22", "This soldier has no attack left in this round."};
  if (troops.piece(target).has(Marker::hallowed) && troops.classOf(attacker).monster)
    return Refusal{"B37", "No monster will enter the priest's ring."};

  const bool onTable = meleeOf(troops, attacker, target, fantasy) == Melee::fantasy;
  if (fantasy && !onTable) return Refusal{"B29", "Fantasy Combat is between two who both have an FC type."};
  if (onTable && troops.piece(attacker).has(Marker::attacksMade))
    return Refusal{"B29", "Fantasy Combat takes the whole of a round's attacks."};
  return {};
}

Objection judgeMelee(const SoldierScene& troops, PieceId attacker, PieceId target, bool fantasy) {
  if (const Objection objection = judgeTarget(troops, attacker, target)) return objection;
  if (!troops.offMap() && !troops.inContact(attacker, target)) return Refusal{"B22", "The target is not in contact."};
  return judgeAttack(troops, attacker, target, fantasy);
}

std::pair<bool, bool> ridersIn(const SoldierScene& troops, PieceId attacker, PieceId target) {
  const bool rides = isRider(troops.sheet(attacker).attackType) && !troops.behindStakes(target) &&
                     !troops.onBrokenGround(target) && !troops.onBrokenGround(attacker);
  const bool ridden = isRider(troops.sheet(target).defenceType) && !troops.onBrokenGround(target);
  return {rides, ridden};
}

Check skirmishCheck(const SoldierScene& troops, PieceId attacker, PieceId target) {
  const auto [row, column] = typesIn(troops, attacker, target);
  const SkirmishCell cell = skirmishCell(row, column);
  const int attk = attkOf(troops, attacker);
  const int dice = std::max(1, (cell.dicePerAttk * attk) - troops.piece(attacker).markers[Marker::blowsOwed]);
  Check check = attackCheck(troops, attacker, target, Test::skirmish, dice);
  check.need = static_cast<std::int8_t>(cell.need);
  check.add(Cause::attk, attk);
  check.add(Cause::attackType, static_cast<int>(row));
  check.add(Cause::defenceType, static_cast<int>(column));
  return check;
}

bool defendsFreely(const SoldierScene& troops, PieceId attacker, PieceId defender) {
  return troops.classOf(defender).is(Trait::hound) && troops.classOf(attacker).is(Trait::natural);
}

bool canDefend(const SoldierScene& troops, PieceId defender) {
  const Piece& piece = troops.piece(defender);
  return !troops.judgeAble(defender) && !piece.has(Marker::attackSpent) && !piece.has(Marker::attacksMade) &&
         !piece.has(Marker::charged);
}

Check defenceCheck(const SoldierScene& troops, PieceId defender) {
  return troops.statCheck(defender, Test::defence, troops.soldier(defender).die(Stat::def), troops.hitsLeft(defender));
}

bool defendingIsBest(const SoldierScene& troops, PieceId attacker, PieceId defender, const Faces& attack) {
  const int need = skirmishCheck(troops, attacker, defender).need;
  const Toughness toughness = troops.toughness(defender);
  const int damage = toughness.damageFrom(skirmishHits(attack, need));
  // He would not live to make his attack, or has none worth keeping.
  if (damage == toughness.hitsLeft || judgeAttack(troops, defender, attacker, false)) return true;
  if (defendsFreely(troops, attacker, defender)) return true;
  const double saved = damage - skirmishOdds(attack, need, defenceCheck(troops, defender).dice, toughness).expected();
  const double survivors = troops.isUnit(defender) ? 1 - (static_cast<double>(damage) / toughness.hitsLeft) : 1;
  return saved > (survivors * unopposedOdds(troops, defender, attacker, false).expected()) + 1e-9;
}

bool hasAdvantage(const SoldierScene& troops, PieceId first, PieceId second) {
  const int ranksHigher = weaponOf(troops, first).rank - weaponOf(troops, second).rank;
  return troops.foughtLastRound(first, second) ? ranksHigher <= -2 : ranksHigher >= 2;
}

int blowsOf(const SoldierScene& troops, PieceId attacker, PieceId target) {
  const auto [row, column] = typesIn(troops, attacker, target);
  return skirmishCell(row, column).dicePerAttk +
         extraBlows(weaponOf(troops, target).rank - weaponOf(troops, attacker).rank);
}

Check blowCheck(const SoldierScene& troops, PieceId attacker, PieceId target) {
  const Armour armour = countsAs(troops.soldier(target).kit.armour);
  const bool rider = ridersIn(troops, attacker, target).second;
  const Harness harness = rider ? Harness::rider : harnessOf(armour);
  const bool bracket = shielded(troops, target) || (rider && armour >= Armour::plate);

  const Item weapon = steelOf(troops, attacker);
  const Family family = armOf(weapon).family;
  const std::optional<BlowRow> ownRow = troops.meleeRules().byWeapon ? blowRowOf(weapon) : std::nullopt;

  Check check = attackCheck(troops, attacker, target, Test::blow, 2);
  check.dice.withD6 = true;
  check.need = static_cast<std::int8_t>(entryFor(harness, ownRow.value_or(blowRowOf(family))).need(bracket));
  if (ownRow) {
    check.add(Cause::weaponRow, static_cast<int>(weapon));
  } else {
    check.add(Cause::weaponClass, static_cast<int>(family));
  }
  check.add(Cause::harness, static_cast<int>(harness));
  if (bracket) check.add(Cause::bracket, static_cast<int>(shielded(troops, target)));
  return check;
}

Guard guardOf(const SoldierScene& troops, PieceId attacker, PieceId defender) {
  const Arm weapon = weaponOf(troops, defender);
  const bool unarmed = weapon.rank == 0 || troops.classOf(defender).is(Trait::natural);
  if (unarmed || troops.judgeAble(defender) || troops.attacksLeft(defender) == 0 ||
      troops.piece(defender).has(Marker::charged))
    return Guard::none;
  return guardFor(weaponOf(troops, attacker).rank - weapon.rank);
}

Check parryCheck(const SoldierScene& troops, PieceId defender) {
  return troops.statCheck(defender, Test::parry, troops.soldier(defender).die(Stat::def));
}

Check crushCheck(const SoldierScene& troops, PieceId attacker) {
  return troops.statCheck(attacker, Test::crush, troops.soldier(attacker).die(Stat::atk));
}

std::vector<double> hitsOfBlow(const SoldierScene& troops, PieceId attacker, PieceId target, bool parried) {
  const double through =
      chanceOfBlow(blowCheck(troops, attacker, target), parried ? parryCheck(troops, target).dice : Throw{Die::d0});
  if (!parried || guardOf(troops, attacker, target) != Guard::crushes) return {1 - through, through};
  const Throw die = crushCheck(troops, attacker).dice;
  const int enough = troops.toughness(target).enough();
  std::vector<double> hits;
  hits.reserve(static_cast<std::size_t>(enough) + 1);
  for (int count = 0; count < enough; ++count) hits.push_back(through * chanceOfExactly(die, count));
  hits.push_back(through * chanceAtLeast(die, enough));
  hits[0] += 1 - through;
  return hits;
}

bool parryingIsBest(const SoldierScene& troops, PieceId attacker, PieceId defender, int blows) {
  const Toughness toughness = troops.toughness(defender);
  const std::vector<double> parried = hitsOfBlow(troops, attacker, defender, true);
  const double reaches = chanceOfBlow(blowCheck(troops, attacker, defender));
  double saved = reaches;
  for (std::size_t count = 1; count < parried.size(); ++count) saved -= static_cast<double>(count) * parried[count];
  if (toughness.damageFrom(1) == toughness.hitsLeft) return saved > 1e-9;
  const int toCome = blows + (troops.attacksLeft(attacker) * blowsOf(troops, attacker, defender));
  if (toughness.damageFrom(toCome) == 0) return false;
  // A blow given up is worth its chance of hitting, and a weapon is worth two blows.
  const double blowsLost = guardOf(troops, attacker, defender) == Guard::riposte ? 1 - parried[0] : 1 + (2 * reaches);
  return saved > (blowsLost * chanceOfBlow(blowCheck(troops, defender, attacker))) + 1e-9;
}

Odds unopposedOdds(const SoldierScene& troops, PieceId attacker, PieceId target, bool fantasy) {
  const Melee style = meleeOf(troops, attacker, target, fantasy);
  if (const auto check = style == Melee::fantasy ? fantasyInMelee(troops, attacker, target) : std::nullopt)
    return fantasyOdds(troops, target, *check);
  if (style == Melee::blows) {
    const int blows = attkOf(troops, attacker) * blowsOf(troops, attacker, target);
    return oddsOfTries(std::max(0, blows - troops.piece(attacker).markers[Marker::blowsOwed]),
                       chanceOfBlow(blowCheck(troops, attacker, target)), troops.toughness(target));
  }
  const Check check = skirmishCheck(troops, attacker, target);
  return skirmishOdds(check.dice, check.need, noDefence, troops.toughness(target));
}

bool fantasyIsBest(const SoldierScene& troops, PieceId attacker, PieceId target) {
  return !judgeAttack(troops, attacker, target, true) &&
         unopposedOdds(troops, attacker, target, true).expected() >
             unopposedOdds(troops, attacker, target, false).expected() + 1e-9;
}

}  // namespace mettle::brigandine
