#pragma once

#include <array>
#include <optional>

#include "engine/battlefield.hpp"
#include "engine/table.hpp"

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

/// F11: the outcome, if a condition that can end the battle at any moment has been met.
std::optional<Outcome> suddenOutcome(const Battlefield& battlefield, const Table& table);

/// F11: the outcome at the limit.
Outcome outcomeAtLimit(const Battlefield& battlefield, const Table& table, std::array<Losses, 2> losses);

}  // namespace mettle
