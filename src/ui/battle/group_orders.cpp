#include "ui/battle/group_orders.hpp"

#include "ai/bravado_advice.hpp"
#include "ai/moves.hpp"
#include "ai/soldier_advice.hpp"
#include "core/overloaded.hpp"

namespace mettle::ui {
namespace {

/// The next of the orders that a group is being given, or none when all have been.
using NextOrder = std::optional<Action> (*)(const Match&);

/// Leaders come last, since a captain's order ends the others'.
auto inOrderOfActing(const Match& match) {
  const Seat seat = match.prompt().seat;
  auto ids = match.table().where([seat](const Piece& piece) { return piece.seat == seat && !piece.commander; });

  std::ranges::sort(ids, {}, [&](PieceId id) { return std::pair(match.table().pieces[id].leads(), id); });
  return ids;
}

/// A unit charges only when it is told to by name.
std::optional<Action> obviousFireOf(const bravado::Game& game, PieceId id) {
  std::optional<Action> best = ai::bestAttack(game, id);
  if (best && best->verb == Verb::shoot) return best;
  return std::nullopt;
}

std::optional<Action> obviousAttackOf(const Match& match, PieceId id) {
  return std::visit(
      Overloaded{
          [id](const brigandine::Game& game) { return ai::obviousAttack(game.combat(), game.offers(id)); },
          [id](const bravado::Game& game) { return obviousFireOf(game, id); },
          [id](const warband::Game& game) { return ai::obviousAttack(game.combat(), game.offers(id)); },
      },
      match.game());
}

std::optional<Action> nextAdvance(const Match& match) {
  for (const PieceId id : inOrderOfActing(match)) {
    // A gunner who moved would lose his shot.
    if (match.table().pieces[id].has(Marker::aimingAt)) continue;

    const Courses courses = std::visit([id](const auto& game) { return game.coursesOf(id); }, match.game());
    if (std::optional<Action> move = ai::advance(match.scene(), id, courses)) return move;
  }
  return std::nullopt;
}

std::optional<Action> nextAttack(const Match& match) {
  for (const PieceId id : inOrderOfActing(match)) {
    if (std::optional<Action> attack = obviousAttackOf(match, id)) return attack;
  }
  return std::nullopt;
}

/// Orders that leave no unit anything to do end by themselves. No die is thrown until the commander has moved.
std::optional<Action> nextOrderToUnits(const Match& match, const bravado::Game& game, NextOrder next) {
  if (match.prompt().asking != Asking::orders) return std::nullopt;
  if (std::optional<Action> order = next(match)) return order;

  const auto busy = [&](PieceId id) { return game.canAct(id) || !game.offers(id).empty(); };
  if (std::ranges::any_of(inOrderOfActing(match), busy)) return std::nullopt;
  return Action{Verb::pass};
}

void giveToAll(Battle& battle, NextOrder next) {
  battle.repeat([next](const Match& match) {
    return std::visit(Overloaded{
                          [&](const brigandine::Game&) { return next(match); },
                          [&](const bravado::Game& game) { return nextOrderToUnits(match, game, next); },
                          [&](const warband::Game&) { return next(match); },
                      },
                      match.game());
  });
}

}  // namespace

std::optional<Choice> advanceAll(Battle& battle) {
  if (!nextAdvance(battle.match())) return std::nullopt;

  const auto take = [&battle](Ui&) { giveToAll(battle, nextAdvance); };
  return Choice{.label = "Advance all", .take = take, .key = ImGuiKey_A};
}

Choice attackAll(Battle& battle) {
  const auto take = [&battle](Ui&) { giveToAll(battle, nextAttack); };
  return {.label = "All attack", .take = take, .key = ImGuiKey_A};
}

bool hasSeveralAttacks(const Match& match) {
  // B20: archers who shoot as a unit make one attack.
  std::optional<brigandine::Fellows> withFirst;
  for (const PieceId id : inOrderOfActing(match)) {
    const std::optional<Action> attack = obviousAttackOf(match, id);
    if (!attack || (withFirst && withFirst->contains(id))) continue;
    if (withFirst) return true;

    const brigandine::SoldierGame* game = match.soldierGame();
    const bool shoots = game != nullptr && attack->verb == Verb::shoot;
    withFirst = shoots ? game->volleyOf(game->combat(), *attack).fellows : brigandine::Fellows{};
  }
  return false;
}

}  // namespace mettle::ui
