#include "games/brigandine/missiles.hpp"

#include "games/brigandine/fantasy.hpp"

namespace mettle::brigandine {
namespace {

std::optional<Check> fantasyCheck(const SoldierScene& troops, const Shot& shot) {
  if (!takesFantasy(troops, shot.target, shot.fantasy)) return std::nullopt;
  return fantasyInShooting(troops, shot.shooter, shot.target, troops.soldier(shot.shooter).kit.slot(shot.slot));
}

bool inCover(const SoldierScene& troops, PieceId id) {
  return givesCover(troops.field().terrainAt(troops.piece(id).body.at));
}

}  // namespace

bool sneaks(const SoldierScene& troops, PieceId id) {
  return troops.classOf(id).is(Trait::sneaks) && troops.soldier(id).kit.armour <= Armour::brigandine;
}

Shot shotInHand(const SoldierScene& troops, PieceId shooter, PieceId target) {
  return {shooter, target, troops.piece(shooter).markers[Marker::inHand]};
}

Objection judgeMissile(const SoldierScene& troops, const Shot& shot) {
  const PieceId shooter = shot.shooter;
  const int slot = shot.slot;
  const Kit& kit = troops.soldier(shooter).kit;
  const Item item = kit.slot(slot);
  const Piece& piece = troops.piece(shooter);
  if (!armOf(item).isMissile()) return Refusal{"B20", "There is no missile weapon in hand."};
  if (goesInHand(item) && slot != piece.markers[Marker::inHand]) return Refusal{"B20", "The weapon must be in hand."};
  if (const Objection objection = judgeUse(troops.classOf(shooter), kit, item)) return objection;
  if (troops.shotsLeft(shooter, slot) == 0) return Refusal{"B7", "There is no ammunition left."};
  if (item == Item::crossbow && piece.has(Marker::crossbowEmpty)) {
    return Refusal{"B20", "The crossbow must be reloaded first."};
  }
  if (item == Item::arquebus && piece.has(Marker::gunEmpty)) {
    return Refusal{"B21", "The arquebus is empty, and takes a quiet round to reload."};
  }
  if (piece.has(Marker::brokeOff) && !sneaks(troops, shooter))
    return Refusal{"B14", "A piece that broke off from contact cannot shoot this round."};
  if (const Objection objection = judgeTarget(troops, shooter, shot.target)) return objection;
  if (shot.fantasy && !fantasyCheck(troops, shot))
    return Refusal{"B29", "That shot has no row on the Fantasy Combat table."};
  return {};
}

Objection judgeLineOfFire(const SoldierScene& troops, const Shot& shot) {
  if (const Objection objection = judgeTarget(troops, shot.shooter, shot.target)) return objection;
  const Field& field = troops.field();
  const Length range = troops.range(shot.shooter, shot.target);
  if (range > field.inches(armOf(troops.soldier(shot.shooter).kit.slot(shot.slot)).range)) {
    return Refusal{"B20", "The target is out of range."};
  }
  if (troops.engaged(shot.shooter)) return Refusal{"B14", "A piece in contact with an enemy cannot shoot."};
  if (troops.engaged(shot.target)) return Refusal{"B14", "A piece in contact with an enemy cannot be shot at."};
  if (!field.sees(troops.piece(shot.shooter).body.at, troops.piece(shot.target).body.at))
    return Refusal{"F7", "The target is out of sight."};
  if (sneaks(troops, shot.target) && inCover(troops, shot.target) && !troops.piece(shot.target).has(Marker::shot) &&
      range > field.inches(6)) {
    return Refusal{"B10", "A Scout in cover cannot be shot at from over 6″ before shooting."};
  }
  return {};
}

Bounded<PieceId, maxPieces> struckBy(const SoldierScene& troops, const Shot& shot) {
  if (troops.soldier(shot.shooter).kit.slot(shot.slot) != Item::grenade || fantasyCheck(troops, shot))
    return {shot.target};
  return troops.table().where([&](const Piece& piece) {
    return troops.field().within(troops.piece(shot.target).body, piece.body, troops.field().inch);
  });
}

Volleys volleysOf(const SoldierScene& troops, const Shot& shot) {
  if (const std::optional<Check> check = fantasyCheck(troops, shot)) return {*check};
  const Soldier& soldier = troops.soldier(shot.shooter);
  const Item item = soldier.kit.slot(shot.slot);
  const bool gunpowder = armOf(item).family == Family::gunpowder;
  const bool unarmoured = gunpowder || troops.soldier(shot.target).kit.armour == Armour::none;
  const Column column = unarmoured ? Column::unarmoured : columnOf(weightOf(troops.sheet(shot.target).defenceType));
  const bool far = 2 * troops.range(shot.shooter, shot.target) > troops.field().inches(armOf(item).range);
  const Factor range{Cause::longRange, static_cast<std::int8_t>(far ? -1 : 0)};
  const Factor cover{Cause::cover, static_cast<std::int8_t>(inCover(troops, shot.target) ? -1 : 0)};
  // B10
  const Die die =
      item == Item::longbow ? std::max(soldier.die(Stat::atk), soldier.die(Stat::aim)) : soldier.die(Stat::aim);

  Volleys volleys;
  for (int men = troops.men(shot.shooter); men > 0; men -= 4) {
    const int firing = troops.sheet(shot.shooter).firing * std::min(men, 4);
    Check check = troops.statCheck(shot.shooter, gunpowder ? Test::artillery : Test::shot, die, 1, {range, cover});
    check.need = static_cast<std::int8_t>(missileNeed(firing, column));
    check.add(Cause::weapon, static_cast<int>(item));
    check.add(Cause::firing, firing);
    check.add(Cause::column, static_cast<int>(column));
    volleys.push_back(check);
  }
  return volleys;
}

Odds oddsOf(const SoldierScene& troops, const Shot& shot) {
  const Volleys volleys = volleysOf(troops, shot);
  if (volleys[0].test == Test::fantasy) return fantasyOdds(troops, shot.target, volleys[0]);
  return missileOdds(volleys, troops.toughness(shot.target));
}

}  // namespace mettle::brigandine
