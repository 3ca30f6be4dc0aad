#include "games/brigandine/missiles.hpp"

#include "games/brigandine/fantasy.hpp"

namespace mettle::brigandine {
namespace {

std::optional<Check> fantasyCheck(const Fray& fray, const Shot& shot) {
  if (!takesFantasy(fray, shot.target, shot.fantasy)) return std::nullopt;
  return fantasyInShooting(fray, shot.shooter, shot.target, fray.soldier(shot.shooter).kit.slot(shot.slot));
}

bool inCover(const Fray& fray, PieceId id) { return givesCover(fray.field().terrainAt(fray.piece(id).body.at)); }

}  // namespace

bool sneaks(const Fray& fray, PieceId id) {
  return fray.classOf(id).is(Trait::sneaks) && fray.soldier(id).kit.armour <= Armour::brigandine;
}

Shot shotInHand(const Fray& fray, PieceId shooter, PieceId target) {
  return {shooter, target, fray.piece(shooter).markers[Marker::inHand]};
}

Verdict judgeMissile(const Fray& fray, const Shot& shot) {
  const PieceId shooter = shot.shooter;
  const int slot = shot.slot;
  const Kit& kit = fray.soldier(shooter).kit;
  const Item item = kit.slot(slot);
  const Piece& piece = fray.piece(shooter);
  if (!armOf(item).isMissile()) return Refusal{"B20", "There is no missile weapon in hand."};
  if (goesInHand(item) && slot != piece.markers[Marker::inHand]) return Refusal{"B20", "The weapon must be in hand."};
  if (const Verdict verdict = judgeUse(fray.classOf(shooter), kit, item)) return verdict;
  if (fray.shotsLeft(shooter, slot) == 0) return Refusal{"B7", "There is no ammunition left."};
  if (item == Item::crossbow && piece.has(Marker::crossbowEmpty)) {
    return Refusal{"B20", "The crossbow must be reloaded first."};
  }
  if (item == Item::arquebus && piece.has(Marker::gunEmpty)) {
    return Refusal{"B21", "The arquebus is empty, and takes a quiet round to reload."};
  }
  if (piece.has(Marker::brokeOff) && !sneaks(fray, shooter))
    return Refusal{"B14", "A piece that broke off from contact cannot shoot this round."};
  if (const Verdict verdict = judgeTarget(fray, shooter, shot.target)) return verdict;
  if (shot.fantasy && !fantasyCheck(fray, shot))
    return Refusal{"B29", "That shot has no row on the Fantasy Combat table."};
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
    return Refusal{"B10", "A Scout in cover cannot be shot at from over 6″ before shooting."};
  }
  return {};
}

Bounded<PieceId, maxPieces> struckBy(const Fray& fray, const Shot& shot) {
  if (fray.soldier(shot.shooter).kit.slot(shot.slot) != Item::grenade || fantasyCheck(fray, shot)) return {shot.target};
  return fray.table().where([&](const Piece& piece) {
    return fray.field().within(fray.piece(shot.target).body, piece.body, fray.field().inch);
  });
}

Volleys volleysOf(const Fray& fray, const Shot& shot) {
  if (const std::optional<Check> check = fantasyCheck(fray, shot)) return {*check};
  const Soldier& soldier = fray.soldier(shot.shooter);
  const Item item = soldier.kit.slot(shot.slot);
  const bool gunpowder = armOf(item).family == Family::gunpowder;
  const bool unarmoured = gunpowder || fray.soldier(shot.target).kit.armour == Armour::none;
  const Column column = unarmoured ? Column::unarmoured : columnOf(weightOf(fray.sheet(shot.target).defenceType));
  const bool far = 2 * fray.range(shot.shooter, shot.target) > fray.field().inches(armOf(item).range);
  const Factor range{Cause::longRange, static_cast<std::int8_t>(far ? -1 : 0)};
  const Factor cover{Cause::cover, static_cast<std::int8_t>(inCover(fray, shot.target) ? -1 : 0)};
  // B10
  const Die die =
      item == Item::longbow ? std::max(soldier.die(Stat::atk), soldier.die(Stat::aim)) : soldier.die(Stat::aim);

  Volleys volleys;
  for (int men = fray.men(shot.shooter); men > 0; men -= 4) {
    const int firing = fray.sheet(shot.shooter).firing * std::min(men, 4);
    Check check = fray.statCheck(shot.shooter, gunpowder ? Test::artillery : Test::shot, die, 1, {range, cover});
    check.need = static_cast<std::int8_t>(missileNeed(firing, column));
    check.add(Cause::weapon, static_cast<int>(item));
    check.add(Cause::firing, firing);
    check.add(Cause::column, static_cast<int>(column));
    volleys.push_back(check);
  }
  return volleys;
}

Odds oddsOf(const Fray& fray, const Shot& shot) {
  const Volleys volleys = volleysOf(fray, shot);
  if (volleys[0].test == Test::fantasy) return fantasyOdds(fray, shot.target, volleys[0]);
  return missileOdds(volleys, fray.toughness(shot.target));
}

}  // namespace mettle::brigandine
