#pragma once

// Judgements that the computer makes for itself, and that the interface makes for a player who has not said otherwise.

#include <optional>

#include "games/brigandine/game.hpp"

namespace mettle::ai {

/// The points' worth of harm that an attack with these odds is expected to do.
double harmOf(const brigandine::Fray& fray, PieceId target, const brigandine::Odds& odds);
/// The same for a melee attack, leaving defensive action aside.
double meleeHarm(const brigandine::Fray& fray, PieceId attacker, PieceId target);

/// The slot of its kit that suits a piece where it stands: steel in contact, and otherwise something to shoot with.
int fittingWeapon(const brigandine::Fray& fray, PieceId id);
/// The change to that weapon, if it is legal now and the player has not chosen one himself in this phase.
std::optional<Action> obviousDraw(const brigandine::Game& game, PieceId id);

/// The best attack or declaration that a piece is offered, if any is worth making.
std::optional<Action> obviousAttack(const brigandine::Game& game, PieceId id);

}  // namespace mettle::ai
