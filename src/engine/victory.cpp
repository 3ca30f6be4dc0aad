#include "engine/victory.hpp"

namespace mettle {
namespace {

Side greater(int first, int second) {
  if (first == second) return nobody;
  return first > second ? 0 : 1;
}

}  // namespace

std::optional<Outcome> outcomeOfDefeat(Ending ending, std::array<bool, 2> beaten) {
  if (!beaten[0] && !beaten[1]) return std::nullopt;
  return Outcome{ending, greater(static_cast<int>(beaten[1]), static_cast<int>(beaten[0]))};
}

Side holderOf(const Field& field, const Table& table, Cell objective) {
  std::array<int, 2> near{};
  for (const Piece& piece : table.pieces) {
    if (piece.fighting() && field.within(piece.body, {objective.centre(), 0}, 2 * cellWidth)) near[piece.side] = 1;
  }
  return greater(near[0], near[1]);
}

std::optional<Outcome> suddenOutcome(const Battlefield& battlefield, const Table& table) {
  std::array<bool, 2> wipedOut{true, true};
  std::array<bool, 2> lostQuarry{};
  const std::optional<Breakthrough>& breakthrough = battlefield.goals.breakthrough;
  int through = 0;
  for (const Piece& piece : table.pieces) {
    if (!piece.present()) {
      lostQuarry[piece.side] = lostQuarry[piece.side] || piece.has(Marker::quarry);
      continue;
    }
    if (piece.commander) continue;
    wipedOut[piece.side] = false;
    if (breakthrough && piece.side == breakthrough->side && breakthrough->zone.contains(cellAt(piece.body.at))) {
      ++through;
    }
  }
  if (const auto outcome = outcomeOfDefeat(Ending::lastStanding, wipedOut)) return outcome;
  if (const auto outcome = outcomeOfDefeat(Ending::quarry, lostQuarry)) return outcome;
  if (breakthrough && through >= breakthrough->pieces) return Outcome{Ending::reachedZone, breakthrough->side};
  return std::nullopt;
}

Outcome outcomeAtLimit(const Battlefield& battlefield, const Table& table, std::array<Losses, 2> losses) {
  std::array<int, 2> held{};
  for (const Cell objective : battlefield.goals.objectives) {
    const Side holder = holderOf(battlefield.field, table, objective);
    if (holder != nobody) ++held[holder];
  }
  if (held[0] != held[1]) return {Ending::objectives, greater(held[0], held[1])};
  if (battlefield.goals.survivor) return {Ending::survived, *battlefield.goals.survivor};
  return {Ending::losses, greater(losses[1].lost * losses[0].of, losses[0].lost * losses[1].of)};
}

}  // namespace mettle
