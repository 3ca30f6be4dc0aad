#pragma once

#include "core/random.hpp"
#include "games/all/any_game.hpp"

namespace mettle {

/// A rough expectation of the result for side 0, from −1 to 1, by what each side has lost.
double prospectOf(const AnyGame& game);
/// The mean prospect after the dice that the game is asking for, over some throws of them. What the real throw adds to
/// this is luck, which can be left out of the judging of a choice.
double prospectAfterDice(const AnyGame& game, Throw dice, Random& random, int throws);

}  // namespace mettle
