#include "games/brigandine/fantasy.hpp"

namespace mettle::brigandine {
namespace {

std::optional<Fantasy> classType(const SoldierScene& troops, PieceId id) {
  return troops.classOf(id).ranks[troops.soldier(id).rank - 1U].fc;
}

/// B10: peasants only skirmish, whatever they hold.
bool wieldsMagic(const SoldierScene& troops, PieceId id) {
  return troops.inHand(id) == Item::magicSword && !troops.classOf(id).is(Trait::levy);
}

/// B37
bool exorcises(const SoldierScene& troops, PieceId priest, PieceId target) {
  constexpr std::array<std::optional<Fantasy>, 4> unclean{Fantasy::beast, Fantasy::demon, Fantasy::wight,
                                                          Fantasy::wraith};
  return troops.classOf(priest).is(Trait::blesses) && std::ranges::contains(unclean, classType(troops, target));
}

/// The type that a piece defends as.
std::optional<Fantasy> typeOf(const SoldierScene& troops, PieceId id) {
  if (const std::optional<Fantasy> own = classType(troops, id)) return own;
  const Kit& kit = troops.soldier(id).kit;
  bool armed = wieldsMagic(troops, id);
  for (int slot = 0; slot < kit.slots(); ++slot)
    armed = armed || (kit.slot(slot) == Item::grenade && troops.shotsLeft(id, slot) > 0);
  return armed ? std::optional(Fantasy::hero) : std::nullopt;
}

std::optional<Check> checkOn(const SoldierScene& troops, Fantasy row, PieceId target) {
  const std::optional<Fantasy> column = typeOf(troops, target);
  if (!column) return std::nullopt;
  Check check{Test::fantasy, twoD6, static_cast<std::int8_t>(fantasyNeed(row, *column))};
  check.add(Cause::fantasyRow, static_cast<int>(row));
  check.add(Cause::fantasyColumn, static_cast<int>(columnOf(*column)));
  return check;
}

}  // namespace

std::optional<Check> fantasyInMelee(const SoldierScene& troops, PieceId attacker, PieceId target) {
  std::optional<Check> best;
  if (const std::optional<Fantasy> own = classType(troops, attacker); own && own != Fantasy::enchantedArrow)
    best = checkOn(troops, *own, target);
  if (!wieldsMagic(troops, attacker) && !exorcises(troops, attacker, target)) return best;
  const std::optional<Check> sword = checkOn(troops, Fantasy::magicSword, target);
  return best && sword && best->need <= sword->need ? best : sword;
}

std::optional<Check> fantasyInShooting(const SoldierScene& troops, PieceId shooter, PieceId target, Item item) {
  if (item == Item::grenade) return checkOn(troops, Fantasy::dragon, target);
  const bool enchanted = armOf(item).family == Family::bow && classType(troops, shooter) == Fantasy::enchantedArrow;
  if (!enchanted || !troops.classOf(target).is(Trait::fantastic)) return std::nullopt;
  return checkOn(troops, Fantasy::enchantedArrow, target);
}

}  // namespace mettle::brigandine
