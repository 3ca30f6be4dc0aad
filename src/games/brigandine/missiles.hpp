#pragma once

// B20, B21: who may shoot whom, and with which dice. Nothing here knows the order of play.

#include "games/brigandine/odds.hpp"
#include "games/brigandine/soldier_scene.hpp"

namespace mettle::brigandine {

/// A piece shooting with one slot of its kit.
struct Shot {
  PieceId shooter = nobody;
  PieceId target = nobody;
  int slot = 0;
  /// B29: whether its player wishes it to be on the Fantasy Combat table.
  bool fantasy = false;
};

/// The shot with the weapon in hand.
Shot shotInHand(const SoldierScene& troops, PieceId shooter, PieceId target);

/// Whether the shot's weapon is ready and fit for it, wherever the target is.
Objection judgeMissile(const SoldierScene& troops, const Shot& shot);
/// B10, B14, B20: whether the shot can reach its target, whatever the phase.
Objection judgeLineOfFire(const SoldierScene& troops, const Shot& shot);
/// B10: whether it is a Scout in armour light enough to sneak.
bool sneaks(const SoldierScene& troops, PieceId id);
/// B21: those whom the shot's roll hits.
Bounded<PieceId, maxPieces> struckBy(const SoldierScene& troops, const Shot& shot);

/// One roll for each four men or part.
using Volleys = Bounded<Check, 3>;
Volleys volleysOf(const SoldierScene& troops, const Shot& shot);
Odds oddsOf(const SoldierScene& troops, const Shot& shot);

}  // namespace mettle::brigandine
