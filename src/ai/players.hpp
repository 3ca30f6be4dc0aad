#pragma once

// The computer's players. Each gives one legal answer to the game's prompt, and sees only the game: never the
// match's dice or secrets.

#include "core/random.hpp"
#include "games/brigandine/game.hpp"

namespace mettle::ai {

/// Tries a little of everything, for testing the rules.
Action randomChoice(const brigandine::Game& game, Random& random);
/// Scripted and sensible.
Action recruitChoice(const brigandine::Game& game);

/// Some straight move: half of the time towards an enemy, so that random games come to blows.
Path randomPath(const Scene& scene, PieceId mover, const Course& course, Random& random);

}  // namespace mettle::ai
