#pragma once

// The computer's players. Each gives one legal answer to the game's prompt.

#include "core/random.hpp"
#include "games/bravado/game.hpp"
#include "games/brigandine/game.hpp"
#include "games/warband/game.hpp"

namespace mettle::ai {

/// All that a player knows besides the game: never the dice to come, or another seat's secrets.
struct View {
  Seat seat = 0;
  /// His own markers of pluck.
  int pluck = 0;
  Random& random;
};

/// Tries a little of everything, for testing the rules.
Action randomChoice(const brigandine::Game& game, const View& view);
Action randomChoice(const bravado::Game& game, const View& view);
Action randomChoice(const warband::Game& game, const View& view);

/// Scripted and sensible.
Action recruitChoice(const brigandine::Game& game, const View& view);
Action recruitChoice(const bravado::Game& game, const View& view);
Action recruitChoice(const warband::Game& game, const View& view);

}  // namespace mettle::ai
