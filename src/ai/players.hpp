#pragma once

// The computer's players. Each gives one legal answer to the game's prompt.

#include "ai/habit.hpp"
#include "ai/mind.hpp"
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
  /// None for the recruit, who follows a script.
  Mind* mind = nullptr;
  /// Whether it stands in for a person, who may have moved his pieces in any order.
  bool takesOver = false;
  Habits habits{};
};

/// Tries a little of everything, for testing the rules.
Action randomChoice(const brigandine::Game& game, const View& view);
Action randomChoice(const bravado::Game& game, const View& view);
Action randomChoice(const warband::Game& game, const View& view);

/// Takes its pieces one by one, and weighs each one's options by script or by the view's mind.
Action sensibleChoice(const brigandine::Game& game, const View& view);
Action sensibleChoice(const bravado::Game& game, const View& view);
Action sensibleChoice(const warband::Game& game, const View& view);

}  // namespace mettle::ai
