#include "games/brigandine/fantasy.hpp"

namespace mettle::brigandine {
namespace {

std::optional<Fantasy> classType(const Fray& fray, PieceId id) {
  return fray.classOf(id).ranks[fray.soldier(id).rank - 1U].fc;
}

/// The type that a piece defends as.
std::optional<Fantasy> typeOf(const Fray& fray, PieceId id) {
  if (const std::optional<Fantasy> own = classType(fray, id)) return own;
  const Kit& kit = fray.soldier(id).kit;
  bool armed = fray.inHand(id) == Item::magicSword;
  for (int slot = 0; slot < kit.slots(); ++slot)
    armed = armed || (kit.slot(slot) == Item::grenade && fray.shotsLeft(id, slot) > 0);
  return armed ? std::optional(Fantasy::hero) : std::nullopt;
}

std::optional<Check> checkOn(const Fray& fray, Fantasy row, PieceId target) {
  const std::optional<Fantasy> column = typeOf(fray, target);
  if (!column) return std::nullopt;
  Check check{Test::fantasy, twoD6, static_cast<std::int8_t>(fantasyNeed(row, *column))};
  check.add(Cause::fantasyRow, static_cast<int>(row));
  check.add(Cause::fantasyColumn, static_cast<int>(columnOf(*column)));
  return check;
}

}  // namespace

std::optional<Check> fantasyInMelee(const Fray& fray, PieceId attacker, PieceId target) {
  std::optional<Check> best;
  if (const std::optional<Fantasy> own = classType(fray, attacker); own && own != Fantasy::enchantedArrow)
    best = checkOn(fray, *own, target);
  if (fray.inHand(attacker) != Item::magicSword) return best;
  const std::optional<Check> sword = checkOn(fray, Fantasy::magicSword, target);
  return best && sword && best->need <= sword->need ? best : sword;
}

std::optional<Check> fantasyInShooting(const Fray& fray, PieceId shooter, PieceId target, Item item) {
  if (item == Item::grenade) return checkOn(fray, Fantasy::dragon, target);
  const bool enchanted = armOf(item).family == Family::bow && classType(fray, shooter) == Fantasy::enchantedArrow;
  if (!enchanted || !fray.classOf(target).is(Trait::fantastic)) return std::nullopt;
  return checkOn(fray, Fantasy::enchantedArrow, target);
}

}  // namespace mettle::brigandine
