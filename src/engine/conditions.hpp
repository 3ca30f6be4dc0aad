#pragma once

// F18: whether what a trigger or a goal waits for has come about.

#include "engine/scene.hpp"

namespace mettle {

/// The sides whose places are to be looked at: those that have just ended a move, or all their moves.
using Movers = std::array<bool, 2>;

constexpr Movers moversOf(Side side) { return {side == 0, side == 1}; }

/// The pieces that a condition is about, wherever they are.
Bounded<PieceId, maxPieces> piecesMeant(const Scene& scene, const Condition& condition);
/// The indices of the prizes that it is about.
Bounded<std::uint8_t, maxPrizes> prizesMeant(const Story& story, const Condition& condition);

/// In a delve, whether a condition about prizes is about this.
bool means(const Condition& condition, const Find& find);

/// `question` is what the players at a real table are asked, if it is about pieces in a place.
bool isMet(const Scene& scene, const Condition& condition, Movers movers, Fact question);

}  // namespace mettle
