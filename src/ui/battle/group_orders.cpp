#include "ui/battle/group_orders.hpp"

#include "ai/bravado_advice.hpp"
#include "ai/moves.hpp"
#include "ai/soldier_advice.hpp"

namespace mettle::ui {
namespace {

/// Leaders come last, since a captain's order ends the others'.
auto inOrderOfActing(const Match& match) {
  auto ids = match.table().where(
      [seat = match.prompt().seat](const Piece& piece) { return piece.seat == seat && !piece.commander; });
  std::ranges::sort(ids, {}, [&](PieceId id) { return (match.table().pieces[id].leads() ? maxPieces : 0) + id; });
  return ids;
}

std::optional<Action> obviousAttackOf(const Match& match, PieceId id) {
  if (const brigandine::SoldierGame* soldiers = match.soldierGame())
    return ai::obviousAttack(soldiers->combat(), soldiers->offers(id));
  const std::optional<Action> best = ai::bestAttack(std::get<bravado::Game>(match.game()), id);
  return best && best->verb == Verb::shoot ? best : std::nullopt;
}

std::optional<Action> nextAdvance(const Match& match) {
  for (const PieceId id : inOrderOfActing(match)) {
    const brigandine::SoldierGame* soldiers = match.soldierGame();
    const Courses courses =
        soldiers != nullptr ? soldiers->coursesOf(id) : std::get<bravado::Game>(match.game()).coursesOf(id);
    if (const std::optional<Action> move =
            match.table().pieces[id].has(Marker::aimingAt) ? std::nullopt : ai::advance(match.scene(), id, courses))
      return move;
  }
  return std::nullopt;
}

std::optional<Action> nextAttack(const Match& match) {
  std::optional<Action> attack;
  for (const PieceId id : inOrderOfActing(match)) attack = attack ? attack : obviousAttackOf(match, id);
  return attack;
}

/// In Bravado!, orders that leave no unit anything to do end by themselves. No die is thrown until the commander has
/// moved.
void giveToAll(Battle& battle, std::optional<Action> (*next)(const Match&)) {
  battle.repeat([next](const Match& match) -> std::optional<Action> {
    if (match.soldierGame() != nullptr) return next(match);
    if (match.prompt().asking != Asking::orders) return std::nullopt;
    if (const std::optional<Action> action = next(match)) return action;
    const auto& game = std::get<bravado::Game>(match.game());
    const auto busy = [&](PieceId id) { return game.canAct(id) || !game.offers(id).empty(); };
    return std::ranges::any_of(inOrderOfActing(match), busy) ? std::nullopt : std::optional(Action{Verb::pass});
  });
}

}  // namespace

std::optional<Choice> advanceAll(Battle& battle) {
  if (!nextAdvance(battle.match())) return std::nullopt;
  return Choice{.label = "Advance all", .take = [&battle](Ui&) { giveToAll(battle, nextAdvance); }, .key = ImGuiKey_A};
}

Choice attackAll(Battle& battle) {
  return {.label = "All attack", .take = [&battle](Ui&) { giveToAll(battle, nextAttack); }, .key = ImGuiKey_A};
}

bool hasSeveralAttacks(const Match& match) {
  int count = 0;
  return std::ranges::any_of(inOrderOfActing(match),
                             [&](PieceId id) { return obviousAttackOf(match, id) && ++count > 1; });
}

}  // namespace mettle::ui
