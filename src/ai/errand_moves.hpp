#pragma once

// How the computer, and the gold button, carry out errands and deal with doors.

#include <functional>

#include "engine/prompt.hpp"
#include "engine/scene.hpp"

namespace mettle::ai {

/// The move that a piece's errand calls for; a `pass` if it calls for keeping still, and none if the piece is free to
/// fight.
std::optional<Action> errandMove(const Scene& scene, PieceId id, const Courses& courses);

/// Whether a legal field action serves the piece's side.
bool isWorthDoing(const Scene& scene, const Action& action);

/// The first such action of a seat's pieces that the game's `judge` allows.
std::optional<Action> obviousFieldAction(const Scene& scene, Seat seat,
                                         const std::function<Objection(const Action&)>& judge);

template <class Game>
std::optional<Action> obviousFieldAction(const Game& game, Seat seat) {
  return obviousFieldAction(game.scene(), seat, [&](const Action& action) { return game.judge(action); });
}

}  // namespace mettle::ai
