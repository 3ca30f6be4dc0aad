#pragma once

// B20, B21: who may shoot whom, with whom, and with which dice. Nothing here knows the order of play.

#include <functional>

#include "games/brigandine/odds.hpp"
#include "games/brigandine/soldier_scene.hpp"

namespace mettle::brigandine {

/// B20
inline constexpr int archersInAUnit = 4;
/// The pieces that shoot together with another.
using Fellows = Bounded<PieceId, archersInAUnit - 1>;

/// A piece shooting with one slot of its kit.
struct Shot {
  PieceId shooter = nobody;
  PieceId target = nobody;
  int slot = 0;
  /// B29: whether its player wishes it to be on the Fantasy Combat table.
  bool fantasy = false;
  /// B20: the rest of its unit, who each use the weapon in hand.
  Fellows fellows;
};

/// The shot with the weapon in hand, by itself.
Shot shotInHand(const SoldierScene& troops, PieceId shooter, PieceId target);
/// B20: the shot as its unit makes it. `mayShoot` is whether the order of play lets another piece shoot.
Shot inItsUnit(const SoldierScene& troops, Shot shot, const std::function<bool(PieceId)>& mayShoot);
/// The shooter, and then his fellows.
Bounded<PieceId, archersInAUnit> archersOf(const Shot& shot);

/// Whether the shot's weapon is ready and fit for it, wherever the target is.
Objection judgeMissile(const SoldierScene& troops, const Shot& shot);
/// B10, B14, B20: whether the shot can reach its target, whatever the phase.
Objection judgeLineOfFire(const SoldierScene& troops, const Shot& shot);
/// The same as a fact, for a shot that no player has just vouched for.
bool hasClearShot(const SoldierScene& troops, const Shot& shot);
/// B10: whether it is a Scout in armour light enough to sneak.
bool sneaks(const SoldierScene& troops, PieceId id);
/// B29: whether the shot is made on the Fantasy Combat table.
bool isFantastic(const SoldierScene& troops, const Shot& shot);
/// B21: those whom the shot's roll hits.
Bounded<PieceId, maxPieces> struckBy(const SoldierScene& troops, const Shot& shot);

/// One roll for each four men or part.
using Volleys = Bounded<Check, maxMen / archersInAUnit>;
Volleys volleysOf(const SoldierScene& troops, const Shot& shot);
Odds oddsOf(const SoldierScene& troops, const Shot& shot);

}  // namespace mettle::brigandine
