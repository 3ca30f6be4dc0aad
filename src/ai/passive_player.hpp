#pragma once

#include "games/all/any_game.hpp"

namespace mettle::ai {

/// A yardstick for scenarios: it never moves, takes every obvious attack, and bids 1.
Action passiveChoice(const AnyGame& game, Seat seat);

}  // namespace mettle::ai
