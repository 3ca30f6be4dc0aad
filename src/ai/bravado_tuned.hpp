#pragma once

// A tuned player's choices for one unit or commander.

#include "ai/players.hpp"

namespace mettle::ai {

Action tunedOrder(const bravado::Game& game, PieceId unit, const View& view);
Action tunedStation(const bravado::Game& game, PieceId commander, const View& view);

}  // namespace mettle::ai
