#include "games/brigandine/attacks.hpp"

namespace mettle::brigandine {
namespace {

Throw statDice(Die die, int steps, int count) { return {stepped(die, steps), static_cast<std::uint8_t>(count), true}; }

bool inCover(const Fray& fray, PieceId id) { return givesCover(fray.field().terrainAt(fray.piece(id).body.at)); }

}  // namespace

bool sneaks(const Fray& fray, PieceId id) {
  return fray.classOf(id).is(Trait::sneaks) && fray.soldier(id).kit.armour <= Armour::brigandine;
}

Shot shotInHand(const Fray& fray, PieceId shooter, PieceId target) {
  return {shooter, target, fray.piece(shooter).markers[Marker::inHand]};
}

Verdict judgeTarget(const Fray& fray, PieceId attacker, PieceId target) {
  if (!fray.onField(target) || fray.piece(target).side == fray.piece(attacker).side) {
    return Refusal{"B11", "The target must be an enemy on the field."};
  }
  if (fray.hitsLeft(target) == 0) return Refusal{"B12", "That enemy is already defeated."};
  return {};
}

Verdict judgeMissile(const Fray& fray, PieceId shooter, int slot) {
  const Kit& kit = fray.soldier(shooter).kit;
  const Item item = kit.slot(slot);
  const Piece& piece = fray.piece(shooter);
  if (!armOf(item).isMissile()) return Refusal{"B20", "He has no missile weapon in hand."};
  if (const Verdict verdict = judgeUse(fray.classOf(shooter), kit, item)) return verdict;
  if (fray.shotsLeft(shooter, slot) == 0) return Refusal{"B7", "He is out of ammunition."};
  if (item == Item::crossbow && piece.has(Marker::crossbowEmpty)) {
    return Refusal{"B20", "The crossbow must be reloaded, in place of a second move."};
  }
  if (item == Item::arquebus && piece.has(Marker::gunEmpty)) {
    return Refusal{"B21", "The arquebus is empty. It reloads in a round without firing, a first move or melee."};
  }
  return {};
}

Verdict judgeLineOfFire(const Fray& fray, const Shot& shot) {
  if (const Verdict verdict = judgeTarget(fray, shot.shooter, shot.target)) return verdict;
  const Field& field = fray.field();
  const Length range = fray.range(shot.shooter, shot.target);
  if (range > field.inches(armOf(fray.soldier(shot.shooter).kit.slot(shot.slot)).range)) {
    return Refusal{"B20", "The target is out of range."};
  }
  if (fray.engaged(shot.shooter)) return Refusal{"B14", "A piece in contact with an enemy cannot shoot."};
  if (fray.engaged(shot.target)) return Refusal{"B14", "A piece in contact with an enemy cannot be shot at."};
  if (!field.sees(fray.piece(shot.shooter).body.at, fray.piece(shot.target).body.at))
    return Refusal{"F7", "The target is out of sight."};
  if (sneaks(fray, shot.target) && inCover(fray, shot.target) && !fray.piece(shot.target).has(Marker::shot) &&
      range > field.inches(6)) {
    return Refusal{"B10", "A Scout in cover cannot be shot at from over 6″ until he shoots."};
  }
  return {};
}

Volleys volleysOf(const Fray& fray, const Shot& shot) {
  const Soldier& soldier = fray.soldier(shot.shooter);
  const Item item = soldier.kit.slot(shot.slot);
  const bool gunpowder = armOf(item).family == Family::gunpowder;
  const bool unarmoured = gunpowder || fray.soldier(shot.target).kit.armour == Armour::none;
  const Column column = unarmoured ? Column::unarmoured : columnOf(weightOf(fray.sheet(shot.target).defenceType));
  const bool far = 2 * fray.range(shot.shooter, shot.target) > fray.field().inches(armOf(item).range);
  const bool cover = inCover(fray, shot.target);
  // B10
  const Die die =
      item == Item::longbow ? std::max(soldier.die(Stat::atk), soldier.die(Stat::aim)) : soldier.die(Stat::aim);

  Volleys volleys;
  for (int men = fray.men(shot.shooter); men > 0; men -= 4) {
    const int firing = fray.sheet(shot.shooter).firing * std::min(men, 4);
    Check check{gunpowder ? Test::artillery : Test::shot,
                statDice(die, -static_cast<int>(far) - static_cast<int>(cover), 1),
                static_cast<std::int8_t>(missileNeed(firing, column))};
    check.add(Cause::weapon, static_cast<int>(item));
    check.add(Cause::firing, firing);
    check.add(Cause::column, static_cast<int>(column));
    if (far) check.add(Cause::longRange, -1);
    if (cover) check.add(Cause::cover, -1);
    volleys.push_back(check);
  }
  return volleys;
}

Odds oddsOf(const Fray& fray, const Shot& shot) {
  const Volleys volleys = volleysOf(fray, shot);
  return missileOdds(volleys, fray.toughness(shot.target));
}

Check skirmishCheck(const Fray& fray, PieceId attacker, PieceId target) {
  const Sheet sheet = fray.sheet(attacker);
  const Type defenceType = fray.sheet(target).defenceType;
  // B6: broken ground unhorses a rider who stands in it or attacks into it.
  const bool targetInRough = isBroken(fray.field().terrainAt(fray.piece(target).body.at));
  const bool eitherInRough = targetInRough || isBroken(fray.field().terrainAt(fray.piece(attacker).body.at));
  const Type row = typeOf(weightOf(sheet.attackType), isRider(sheet.attackType) && !eitherInRough);
  const Type column = typeOf(weightOf(defenceType), isRider(defenceType) && !targetInRough);
  const SkirmishCell cell = skirmishCell(row, column);
  const bool unready = armOf(fray.inHand(attacker)).isMissile();

  Check check{Test::skirmish,
              statDice(fray.soldier(attacker).die(Stat::atk), unready ? -1 : 0, cell.dicePerAttk * sheet.attk),
              static_cast<std::int8_t>(cell.need)};
  check.add(Cause::attk, sheet.attk);
  check.add(Cause::attackType, static_cast<int>(row));
  check.add(Cause::defenceType, static_cast<int>(column));
  if (row != sheet.attackType || column != defenceType) check.add(Cause::asFoot, 0);
  if (unready) check.add(Cause::bareHands, -1);
  return check;
}

Check defenceCheck(const Fray& fray, PieceId defender) {
  return {Test::defence, statDice(fray.soldier(defender).die(Stat::def), 0, fray.hitsLeft(defender))};
}

bool defendingIsBest(const Fray& fray, PieceId attacker, PieceId defender, const Faces& attack) {
  const int need = skirmishCheck(fray, attacker, defender).need;
  const Toughness toughness = fray.toughness(defender);
  const int damage = toughness.damageFrom(skirmishHits(attack, need));
  if (damage == toughness.hitsLeft) return true;  // He would not live to make his attack.
  const double saved = damage - skirmishOdds(attack, need, defenceCheck(fray, defender).dice, toughness).expected();
  Check reply = skirmishCheck(fray, defender, attacker);
  if (fray.classOf(defender).is(Trait::levy)) {
    reply.dice.count = static_cast<std::uint8_t>(reply.dice.count * (toughness.hitsLeft - damage) / toughness.hitsLeft);
  }
  return saved > skirmishOdds(reply.dice, reply.need, noDefence, fray.toughness(attacker)).expected() + 1e-9;
}

Check moraleCheck(const Fray& fray, PieceId id, Test test) {
  return {test, twoD6, static_cast<std::int8_t>(fray.sheet(id).morale)};
}

}  // namespace mettle::brigandine
