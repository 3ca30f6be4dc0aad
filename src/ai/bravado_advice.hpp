#pragma once

// Judgements that the computer makes for itself, and that the interface offers to a player as his default.

#include "games/bravado/game.hpp"

namespace mettle::ai {

/// What a shot or charge is worth, in grades expected to be gained over the enemy.
double worthOf(const bravado::Game& game, const Action& attack);
/// A unit's best shot or charge, however poor.
std::optional<Action> bestAttack(const bravado::Game& game, PieceId unit);
}  // namespace mettle::ai
