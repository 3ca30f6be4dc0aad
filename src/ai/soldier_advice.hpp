#pragma once

// Judgements that the computer makes for itself, and that the interface makes for a player who has not said otherwise.

#include "games/brigandine/combat.hpp"

namespace mettle::ai {

/// The points' worth of harm that an attack with these odds is expected to do.
double harmOf(const brigandine::SoldierScene& troops, PieceId target, const brigandine::Odds& odds);
/// The same for a round's attacks in melee, leaving aside what the target might do about them.
double meleeHarm(const brigandine::SoldierScene& troops, PieceId attacker, PieceId target);

/// Whether the weapon in hand has a shot left, and a line of fire to the target.
bool couldShoot(const brigandine::SoldierScene& troops, PieceId shooter, PieceId target);
/// B20: the shot with all who are placed to join in it, whatever the order of play.
brigandine::Shot likelyVolley(const brigandine::SoldierScene& troops, const brigandine::Shot& shot);
/// The shooter's share of the harm that his unit is expected to do.
double shareOfHarm(const brigandine::SoldierScene& troops, const brigandine::Shot& volley);
/// That share for the weapon in hand, if it has a shot.
double shotHarm(const brigandine::SoldierScene& troops, PieceId shooter, PieceId target);
/// Whether it holds a missile weapon, and shoots better than it fights.
bool isShooter(const brigandine::SoldierScene& troops, PieceId id);

/// The slot of its kit that is best in melee with this enemy.
int steelFor(const brigandine::SoldierScene& troops, PieceId id, PieceId enemy);
/// The slot that reaches farthest.
int farthestWeapon(const brigandine::SoldierScene& troops, PieceId id);
/// B31: whether it is a monster too dull for tactics, which goes straight for its prey whoever moves it.
bool isBrute(const brigandine::SoldierScene& troops, PieceId id);
/// The slot that suits a piece where it stands: steel in contact, and otherwise something to shoot with.
int fittingWeapon(const brigandine::SoldierScene& troops, PieceId id);
/// The change to the weapon that suits it, or that suits a fight with `enemy`, unless it is aiming or its player has
/// chosen one in this phase. Whether the phase allows it is for the game to say.
std::optional<Action> obviousDraw(const brigandine::SoldierScene& troops, PieceId id, PieceId enemy = nobody);

/// B30: whether the attack would only make a creature that is leaving turn and fight.
bool provokes(const brigandine::SoldierScene& troops, const Action& offer);
/// What an offer is worth. A charge counts for its harm alone.
double worthOf(const brigandine::SoldierScene& troops, const Action& offer);
/// The best of the offers that is not a charge, if any is worth taking.
std::optional<Action> obviousAttack(const brigandine::SoldierScene& troops, std::span<const Action> offers);

}  // namespace mettle::ai
