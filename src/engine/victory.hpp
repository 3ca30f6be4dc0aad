#pragma once

#include <array>
#include <optional>

#include "engine/scene.hpp"

namespace mettle {

/// How much of its starting strength a side has lost, in the game's own measure.
struct Losses {
  int lost = 0;
  int of = 0;
};

/// 1 for a win, and a half for a draw.
inline double scoreOf(Outcome outcome, Side side) {
  return outcome.winner == nobody ? 0.5 : static_cast<double>(outcome.winner == side);
}

/// The outcome when some sides have met a losing condition: none if neither has, a draw if both.
std::optional<Outcome> outcomeOfDefeat(Ending ending, std::array<bool, 2> beaten);

/// F11: the side that holds an objective, or `nobody`.
Side holderOf(const Field& field, const Table& table, Cell objective);

/// The same for the flag of this index, as a question of fact.
Side askHolder(const Scene& scene, std::size_t flag);

/// F11: the outcome, if a condition that can end the battle at any moment has been met.
/// `mayHaveMoved` is for each side, and spares the players a question about a goal zone that nobody can have entered.
std::optional<Outcome> suddenOutcome(const Scene& scene, std::array<bool, 2> mayHaveMoved = {});

/// F11: the outcome at the limit.
Outcome outcomeAtLimit(const Scene& scene, std::array<Losses, 2> losses);

}  // namespace mettle
