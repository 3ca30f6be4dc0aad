#include "engine/victory.hpp"

#include "engine/storyteller.hpp"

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
    const bool isNear = piece.fighting() && field.within(piece.body, {objective.centre(), 0}, 2 * cellWidth);
    if (isNear && !piece.has(Marker::ward) && !field.barred(piece.body.at, objective.centre())) near[piece.side] = 1;
  }
  return greater(near[0], near[1]);
}

Side askHolder(const Scene& scene, std::size_t flag) {
  const Fact question{.kind = FactKind::holder, .other = static_cast<PieceId>(flag), .answer = nobody};
  const Cell objective = scene.battlefield().goals.objectives[flag];
  return scene.ask(question, [&] { return holderOf(scene.field(), scene.table(), objective); });
}

std::optional<Outcome> suddenOutcome(const Scene& scene, std::array<bool, 2> mayHaveMoved) {
  std::array<bool, 2> wipedOut{true, true};
  std::array<bool, 2> withdrew{};
  std::array<bool, 2> lostQuarry{};
  for (const Piece& piece : scene.table().pieces) {
    if (piece.fighting()) wipedOut[piece.side] = false;
    if (piece.presence == Presence::withdrawn) withdrew[piece.side] = true;
    if (piece.lost() && piece.has(Marker::quarry)) lostQuarry[piece.side] = true;
  }
  for (const Side side : {Side{0}, Side{1}}) wipedOut[side] = wipedOut[side] && !expectsArrivals(scene, side);

  const bool gotAway = (wipedOut[0] && withdrew[0]) || (wipedOut[1] && withdrew[1]);
  if (const auto outcome = outcomeOfDefeat(gotAway ? Ending::withdrew : Ending::lastStanding, wipedOut)) return outcome;
  if (const auto outcome = outcomeOfDefeat(Ending::quarry, lostQuarry)) return outcome;

  const std::optional<Breakthrough>& goal = scene.battlefield().goals.breakthrough;
  if (!goal || (scene.offMap() && !mayHaveMoved[goal->side]) || !hasReached(scene, *goal)) return std::nullopt;
  return Outcome{Ending::reachedZone, goal->side};
}

Outcome outcomeAtLimit(const Scene& scene, std::array<Losses, 2> losses) {
  const Goals& goals = scene.battlefield().goals;
  std::array<int, 2> held{};
  for (std::size_t flag = 0; flag < goals.objectives.size(); ++flag) {
    if (const Side holder = askHolder(scene, flag); holder < held.size()) ++held[holder];
  }
  for (std::size_t index = 0; index < scene.story().tasks.size(); ++index) {
    const Task& task = scene.story().tasks[index];
    if (task.optional && scene.table().progress.tasks[index] == TaskState::met) ++held[task.side];
  }

  if (held[0] != held[1]) return {Ending::objectives, greater(held[0], held[1])};
  if (goals.survivor) return {Ending::survived, *goals.survivor};
  return {Ending::losses, greater(losses[1].lost * losses[0].of, losses[0].lost * losses[1].of)};
}

}  // namespace mettle
