#pragma once

// The exact odds of a melee or a charge, found by playing `Combat` on through every way that its dice can fall.

#include "games/brigandine/combat.hpp"

namespace mettle::brigandine {

struct ExchangeOdds {
  /// The harm to each of the two, in the measure of its `Toughness` or, in Fantasy Combat, of its hits.
  Odds other;
  Odds opener;
  /// B27: the chance that the other's weapon is shattered.
  double shattered = 0;
  /// B23, B27: whether the other ever has the chance to defend or parry.
  bool resisted = false;
};

/// From where the exchange stands to its end. The other defends or parries whenever he can if he `resists`, and
/// otherwise never; the opener parries by his standing order. With `loseNerve`, one who is hurt checks morale (W5).
ExchangeOdds oddsOfExchange(const Combat& combat, bool resists, FailToStand loseNerve = nullptr);

struct ChargeOdds {
  ExchangeOdds exchange;
  /// The check to stand, if there is one, and the chance that the target then escapes the charger altogether.
  std::optional<Check> stand;
  double escapes = 0;
  /// The enemy whom the charger would then run into instead.
  PieceId meetsInstead = nobody;
};

/// The same for a charge that has just been started, up to the end of the fight with its target.
/// `failToStand` does to the target what its game's rules do when it fails that check.
ChargeOdds oddsOfCharge(const Combat& combat, bool resists, FailToStand failToStand);

}  // namespace mettle::brigandine
