#include "games/brigandine/missiles.hpp"

#include <numeric>

#include "games/brigandine/fantasy.hpp"

namespace mettle::brigandine {
namespace {

Item missileOf(const SoldierScene& troops, const Shot& shot) {
  return troops.soldier(shot.shooter).kit.slot(shot.slot);
}

std::optional<Check> fantasyCheck(const SoldierScene& troops, const Shot& shot) {
  if (!takesFantasy(troops, shot.target, shot.fantasy)) return std::nullopt;
  return fantasyInShooting(troops, shot.shooter, shot.target, missileOf(troops, shot));
}

/// B21: what gunpowder adds to #firing.
constexpr int powderBonus = 6;

/// B36: the small throw stones well.
int firingOf(const SoldierScene& troops, PieceId id) {
  const bool throwsStones = troops.classOf(id).is(Trait::small) && troops.inHand(id) == Item::sling;
  return troops.sheet(id).firing + (throwsStones ? 2 : 0);
}

int throwsFor(int men) { return (men + archersInAUnit - 1) / archersInAUnit; }

/// Off the map, `likely` is the usual answer.
bool isLong(const SoldierScene& troops, const Shot& shot, bool likely) {
  const Length reach = troops.field().inches(armOf(missileOf(troops, shot)).range);
  return troops.holds({FactKind::longRange, shot.shooter, shot.target, static_cast<std::uint8_t>(likely)},
                      [&] { return 2 * troops.range(shot.shooter, shot.target) > reach; });
}

/// One piece's die, after all its steps.
Check aimOf(const SoldierScene& troops, const Shot& shot, bool far) {
  const Soldier& soldier = troops.soldier(shot.shooter);
  const Item item = missileOf(troops, shot);
  const Test test = armOf(item).family == Family::gunpowder ? Test::artillery : Test::shot;

  // B10
  const Die die =
      item == Item::longbow ? std::max(soldier.die(Stat::atk), soldier.die(Stat::aim)) : soldier.die(Stat::aim);
  const Factor range{Cause::longRange, static_cast<std::int8_t>(far ? -1 : 0)};
  const Factor cover{Cause::cover, static_cast<std::int8_t>(troops.inCover(shot.target) ? -1 : 0)};

  Check check = troops.statCheck(shot.shooter, test, die, 1, {range, cover});
  check.add(Cause::weapon, static_cast<int>(item));
  return check;
}

/// B20: a unit throws the best die that it has.
Check bestAimOf(const SoldierScene& troops, const Shot& shot) {
  const bool far = isLong(troops, shot, false);
  Check best = aimOf(troops, shot, far);

  for (const PieceId fellow : shot.fellows) {
    const Shot own = shotInHand(troops, fellow, shot.target);
    if (aimOf(troops, own, false).dice.die <= best.dice.die) continue;

    const Check aim = aimOf(troops, own, isLong(troops, own, far));
    if (aim.dice.die > best.dice.die) best = aim;
  }
  return best;
}

Column columnFor(const SoldierScene& troops, const Shot& shot) {
  const bool ignoresArmour = armOf(missileOf(troops, shot)).family == Family::gunpowder;
  if (ignoresArmour || troops.soldier(shot.target).kit.armour == Armour::none) return Column::unarmoured;
  return columnOf(weightOf(troops.sheet(shot.target).defenceType));
}

}  // namespace

bool sneaks(const SoldierScene& troops, PieceId id) {
  return troops.classOf(id).is(Trait::sneaks) && troops.soldier(id).kit.armour <= Armour::brigandine;
}

Shot shotInHand(const SoldierScene& troops, PieceId shooter, PieceId target) {
  return {shooter, target, troops.piece(shooter).markers[Marker::inHand]};
}

Shot inItsUnit(const SoldierScene& troops, Shot shot, const std::function<bool(PieceId)>& mayShoot) {
  if (isFantastic(troops, shot) || troops.classOf(shot.shooter).is(Trait::solitary)) return shot;

  int men = troops.men(shot.shooter);
  for (const PieceId id : troops.table().ofSeat(troops.piece(shot.shooter).seat)) {
    if (id == shot.shooter || shot.fellows.full() || !shootTogether(missileOf(troops, shot), troops.inHand(id)))
      continue;

    if (troops.classOf(id).is(Trait::solitary)) continue;

    // A piece joins only if it has room among the fours, which is when that saves a throw.
    const int together = men + troops.men(id);
    if (together > maxMen || throwsFor(together) == throwsFor(men) + throwsFor(troops.men(id))) continue;

    const Shot own = shotInHand(troops, id, shot.target);
    if (!mayShoot(id) || judgeMissile(troops, own) || isFantastic(troops, own) || !hasClearShot(troops, own)) continue;

    shot.fellows.push_back(id);
    men = together;
  }
  return shot;
}

Bounded<PieceId, archersInAUnit> archersOf(const Shot& shot) {
  Bounded<PieceId, archersInAUnit> archers{shot.shooter};
  for (const PieceId fellow : shot.fellows) archers.push_back(fellow);
  return archers;
}

bool isFantastic(const SoldierScene& troops, const Shot& shot) { return fantasyCheck(troops, shot).has_value(); }

Objection judgeMissile(const SoldierScene& troops, const Shot& shot) {
  const PieceId shooter = shot.shooter;
  const int slot = shot.slot;
  const Kit& kit = troops.soldier(shooter).kit;
  const Item item = kit.slot(slot);
  const Piece& piece = troops.piece(shooter);
  if (!armOf(item).isMissile()) return Refusal{"B20", "There is no missile weapon in hand."};
  if (goesInHand(item) && slot != piece.markers[Marker::inHand]) return Refusal{"B20", "The weapon must be in hand."};
  if (const Objection objection = judgeUse(troops.classOf(shooter), kit, item)) return objection;
  if (troops.holdsLight(shooter) && !needsOneHand(item)) return handIsFull;
  if (troops.sheet(shooter).firing == 0) return Refusal{"B36", "With no #firing, it cannot shoot."};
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
  if (troops.offMap()) return {};

  const Field& field = troops.field();
  const Length range = troops.range(shot.shooter, shot.target);
  if (range > field.inches(armOf(missileOf(troops, shot)).range)) {
    return Refusal{"B20", "The target is out of range."};
  }
  if (troops.engaged(shot.shooter)) return Refusal{"B14", "A piece in contact with an enemy cannot shoot."};
  if (troops.engaged(shot.target)) return Refusal{"B14", "A piece in contact with an enemy cannot be shot at."};
  if (!field.sees(troops.piece(shot.shooter).body.at, troops.piece(shot.target).body.at))
    return Refusal{"F7", "The target is out of sight."};
  if (sneaks(troops, shot.target) && givesCover(troops.groundOf(shot.target)) &&
      !troops.piece(shot.target).has(Marker::shot) && range > field.inches(6)) {
    return Refusal{"B10", "A Scout in cover cannot be shot at from over 6″ before shooting."};
  }
  return {};
}

bool hasClearShot(const SoldierScene& troops, const Shot& shot) {
  const Fact question{.kind = FactKind::clearShot, .piece = shot.shooter, .other = shot.target, .answer = 1};
  return !judgeTarget(troops, shot.shooter, shot.target) &&
         troops.holds(question, [&] { return !judgeLineOfFire(troops, shot); });
}

Bounded<PieceId, maxPieces> struckBy(const SoldierScene& troops, const Shot& shot) {
  if (missileOf(troops, shot) != Item::grenade || isFantastic(troops, shot)) return {shot.target};

  const Field& field = troops.field();
  Bounded<PieceId, maxPieces> struck;
  for (const PieceId id : troops.table().onField()) {
    const Body burst = troops.piece(shot.target).body;
    const Body other = troops.piece(id).body;
    const auto isNear = [&] { return field.within(burst, other, field.inch) && !field.barred(burst.at, other.at); };
    if (id == shot.target || troops.holds({FactKind::inBurst, id, shot.target}, isNear)) struck.push_back(id);
  }
  return struck;
}

Volleys volleysOf(const SoldierScene& troops, const Shot& shot) {
  if (const std::optional<Check> check = fantasyCheck(troops, shot)) return {*check};

  // Each man's #firing, in the order in which they make up the fours.
  Bounded<int, std::size_t{archersInAUnit} * maxMen> men;
  for (const PieceId id : archersOf(shot)) {
    for (int man = 0; man < troops.men(id); ++man) men.push_back(firingOf(troops, id));
  }

  const Check aim = bestAimOf(troops, shot);
  const Column column = columnFor(troops, shot);
  Volleys volleys;
  for (std::span<const int> rest = men; !rest.empty() && !volleys.full();) {
    const auto four = rest.first(std::min<std::size_t>(rest.size(), archersInAUnit));
    const int firing = std::accumulate(four.begin(), four.end(), aim.test == Test::artillery ? powderBonus : 0);
    rest = rest.subspan(four.size());

    Check check = aim;
    check.need = static_cast<std::int8_t>(missileNeed(firing, column));
    if (four.size() > 1) check.add(Cause::archers, static_cast<int>(four.size()));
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
