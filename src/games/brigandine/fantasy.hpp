#pragma once

// B29: who has which row and column of the Fantasy Combat table.

#include "games/brigandine/odds.hpp"
#include "games/brigandine/soldier_scene.hpp"

namespace mettle::brigandine {

/// The attacker's roll in melee, on the better of his rows, if both have an FC type.
std::optional<Check> fantasyInMelee(const SoldierScene& troops, PieceId attacker, PieceId target);
/// The roll for a shot with this weapon, if it can be made on the table.
std::optional<Check> fantasyInShooting(const SoldierScene& troops, PieceId shooter, PieceId target, Item item);
/// Whether an attack that can be made on the table is, when its player `wishes` it or not.
inline bool takesFantasy(const SoldierScene& troops, PieceId target, bool wishes) {
  return wishes || troops.classOf(target).is(Trait::fantastic);
}
inline Odds fantasyOdds(const SoldierScene& troops, PieceId target, const Check& check) {
  return oddsOfTries(1, chanceOnTwoD6(check.need), {troops.hitsLeft(target)});
}

}  // namespace mettle::brigandine
