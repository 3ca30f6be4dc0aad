#pragma once

// A tuned player's choices for one soldier, in either game.

#include "ai/players.hpp"

namespace mettle::ai {

/// The best of the moves by these courses, the charges among these offers and `otherwise`, unless it is better to stay.
std::optional<Action> tunedMove(const brigandine::SoldierScene& troops, PieceId id, Topic topic, Courses courses,
                                std::span<const Action> offers, const std::optional<Action>& otherwise,
                                const View& view);
/// The best of a soldier's shots or blows, unless it is better to hold back.
std::optional<Action> tunedAttack(const brigandine::Game& game, PieceId id, const View& view);

}  // namespace mettle::ai
