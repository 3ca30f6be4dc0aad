#pragma once

// Bids, commanders and pluck, in any game under Bravado! command.

#include <functional>

#include "ai/players.hpp"

namespace mettle::ai {

/// What there is for a commander to do at once.
struct Workload {
  /// The pieces that he could order, and those of them that are near enough to attack.
  int pieces = 0;
  int close = 0;
  /// About 1 for each that could attack.
  double urgency = 0;
};
Workload workloadOf(const bravado::Game& game, PieceId commander);
Workload workloadOf(const warband::Game& game, PieceId captain);
/// Whether an enemy is within its charge or its shot.
bool isNearEnough(const brigandine::SoldierScene& troops, PieceId id);

using Urgency = std::function<Workload(PieceId commander)>;
template <class Game>
Urgency urgencyIn(const Game& game) {
  return [&game](PieceId commander) { return workloadOf(game, commander); };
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
