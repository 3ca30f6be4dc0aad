#include "engine/victory.hpp"

namespace mettle {
namespace {

Side greater(int first, int second) {
  if (first == second) return nobody;
  return first > second ? 0 : 1;
}

bool hasReached(const Scene& scene, const Breakthrough& goal) {
  const auto pieces = scene.table().ofSide(goal.side);
  const auto inZone = [&](PieceId id) { return goal.zone.contains(cellAt(scene.piece(id).body.at)); };

  return std::cmp_greater_equal(pieces.size(), goal.pieces) &&
         scene.holds({FactKind::reachedZone}, [&] { return std::ranges::count_if(pieces, inZone) >= goal.pieces; });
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

std::optional<Outcome> suddenOutcome(const Scene& scene, std::array<bool, 2> mayHaveMoved) {
  std::array<bool, 2> wipedOut{true, true};
  std::array<bool, 2> lostQuarry{};
  for (const Piece& piece : scene.table().pieces) {
    if (piece.fighting()) wipedOut[piece.side] = false;
    if (!piece.present() && piece.has(Marker::quarry)) lostQuarry[piece.side] = true;
  }
  if (const auto outcome = outcomeOfDefeat(Ending::lastStanding, wipedOut)) return outcome;
  if (const auto outcome = outcomeOfDefeat(Ending::quarry, lostQuarry)) return outcome;

  const std::optional<Breakthrough>& goal = scene.battlefield().goals.breakthrough;
  if (!goal || (scene.offMap() && !mayHaveMoved[goal->side]) || !hasReached(scene, *goal)) return std::nullopt;
  return Outcome{Ending::reachedZone, goal->side};
}

Outcome outcomeAtLimit(const Scene& scene, std::array<Losses, 2> losses) {
  const Goals& goals = scene.battlefield().goals;
  std::array<int, 2> held{};
  for (std::size_t flag = 0; flag < goals.objectives.size(); ++flag) {
    const Fact question{.kind = FactKind::holder, .other = static_cast<PieceId>(flag), .answer = nobody};
    const Side holder =
        scene.ask(question, [&] { return holderOf(scene.field(), scene.table(), goals.objectives[flag]); });
    if (holder < held.size()) ++held[holder];
  }

  if (held[0] != held[1]) return {Ending::objectives, greater(held[0], held[1])};
  if (goals.survivor) return {Ending::survived, *goals.survivor};
  return {Ending::losses, greater(losses[1].lost * losses[0].of, losses[0].lost * losses[1].of)};
}

}  // namespace mettle
