#pragma once

// Bids, commanders and pluck, in any game under Bravado! command.

#include <functional>

#include "ai/players.hpp"

namespace mettle::ai {

/// How much there is for a commander to do at once: about 1 for each of his pieces that could attack.
double urgencyOf(const bravado::Game& game, PieceId commander);
double urgencyOf(const warband::Game& game, PieceId captain);
using Urgency = std::function<double(PieceId commander)>;
template <class Game>
Urgency urgencyIn(const Game& game) {
  return [&game](PieceId commander) { return urgencyOf(game, commander); };
}

/// The commander whom it is most sensible to pick on this Bravado Number.
PieceId obviousCommander(const bravado::CommandGame& game, Seat seat, int number, const Urgency& urgency);
/// The answer, if it is asked for a bid, a commander or pluck. `bidding` is the first of the game's three topics for
/// these. The recruit bids by how much is at stake.
std::optional<Action> commandChoice(const bravado::CommandGame& game, const View& view, const Urgency& urgency,
                                    Topic bidding);
/// The same for a view with a mind.
std::optional<Action> tunedCommand(const bravado::CommandGame& game, const View& view, const Urgency& urgency,
                                   Topic bidding);

}  // namespace mettle::ai
