#pragma once

// Judgements that the computer makes for itself, and that the interface offers to a player as his default.

#include "games/bravado/game.hpp"

namespace mettle::ai {

/// What a shot or charge is worth, in grades expected to be gained over the enemy.
double worthOf(const bravado::Game& game, const Action& attack);
/// A unit's best shot or charge, however poor.
std::optional<Action> bestAttack(const bravado::Game& game, PieceId unit);
/// The commander whom it is most sensible to pick on this Bravado Number.
PieceId obviousCommander(const bravado::Game& game, Seat seat, int number);
/// How much there is for a commander to do at once.
double urgencyOf(const bravado::Game& game, PieceId commander);

}  // namespace mettle::ai
