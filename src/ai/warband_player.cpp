// Warband: it bids as in Bravado!, and weighs each soldier's order as in Brigandine.
#include "ai/aid_advice.hpp"
#include "ai/command_advice.hpp"
#include "ai/errand_moves.hpp"
#include "ai/moves.hpp"
#include "ai/outlook.hpp"
#include "ai/soldier_advice.hpp"
#include "ai/soldier_tuned.hpp"
#include "core/sorting.hpp"

namespace mettle::ai {
namespace {

Action orderFor(const warband::Game& game, PieceId id, const View& view) {
  const brigandine::SoldierScene& troops = game.combat();
  const std::vector<Action> offers = game.offers(id);
  const Action form{Verb::form, id};
  if (troops.piece(id).grade() == Grade::D || troops.leaving(id)) return form;
  if (const std::optional<Action> errand = errandMove(troops, id, game.coursesOf(id)))
    return errand->verb == Verb::move ? *errand : form;
  const std::optional<Action> move =
      view.mind != nullptr ? tunedMove(troops, id, Topic::bandOrder, game.coursesOf(id), offers, form, view)
                           : Outlook(troops, id, true).bestMove(game.coursesOf(id), offers);
  // The weapon is changed first, to suit where the order will leave him.
  brigandine::SoldierScene there = troops;
  if (move && move->verb == Verb::move) there.suppose(id, move->path.back());
  if (const std::optional<Action> draw = obviousDraw(there, id, move ? move->target : nobody)) return *draw;
  return move ? *move : obviousAttack(troops, offers).value_or(form);
}

/// W8: with few orders to give, those who can attack have them first, the nearest foremost; and then the hindmost.
Action mostNeededOrder(const warband::Game& game, const View& view, std::optional<Action> shot) {
  const brigandine::SoldierScene& troops = game.combat();
  std::vector<std::tuple<bool, Length, PieceId>> queue;
  for (const PieceId id : game.table().ofSeat(view.seat)) {
    if (!game.hasOrder(id)) continue;

    const std::vector<PieceId> enemies = nearestEnemies(troops, id, 1);
    const Length range = enemies.empty() ? 0 : troops.range(id, enemies[0]);
    const bool close = isNearEnough(troops, id);
    queue.emplace_back(!close, close ? range : -range, id);
  }
  sortBy(queue);

  // One order is kept back for the archers, who shoot last and together.
  std::optional<Action> rest;
  bool keepsOne = false;
  for (const auto& [far, range, id] : queue) {
    if (keepsOne && game.ordersLeft() == 1) break;

    const Action order = orderFor(game, id, view);
    const Piece& piece = troops.piece(id);
    const bool reloads = piece.has(Marker::crossbowEmpty) || piece.has(Marker::gunEmpty);
    if (order.verb == Verb::shoot) {
      keepsOne = true;
      if (!shot) shot = order;
    } else if (order.verb != Verb::form || reloads) {
      return order;
    } else if (!rest && piece.has(Marker::weary)) {
      rest = order;
    }
  }
  return shot.value_or(rest.value_or(Action{Verb::pass}));
}

/// W3: archers move before any of them shoots, so every shot waits until all have had the chance.
Action nextOrder(const warband::Game& game, const View& view) {
  const brigandine::SoldierScene& troops = game.combat();
  if (const std::optional<Action> action = obviousFieldAction(game, view.seat)) return *action;
  if (const std::optional<Action> aid = obviousAid(game, view.seat)) return *aid;

  const PieceId captain = game.commandStep().commander;
  auto pieces = game.table().ofSeat(view.seat);
  sortBy(pieces, [&](PieceId id) { return std::pair(id == captain, id); });

  // A blow that follows a move comes before the next order.
  std::optional<Action> shot;
  for (const PieceId id : pieces) {
    if (!troops.piece(id).has(Marker::done)) continue;

    const std::optional<Action> attack = obviousAttack(troops, game.offers(id));
    if (attack && attack->verb != Verb::shoot) return *attack;
    if (!shot) shot = attack;
  }

  if (game.bidBuysOrders()) return mostNeededOrder(game, view, shot);

  // Pieces go in order, so any before the last one to act have already chosen to stand and shoot.
  const PieceId* undecided = pieces.begin();
  for (const PieceId& id : pieces) {
    if (troops.piece(id).has(Marker::done) && !view.takesOver) undecided = &id + 1;
  }
  for (const PieceId& id : pieces) {
    if (!game.hasOrder(id)) continue;

    const Action order = &id < undecided ? obviousAttack(troops, game.offers(id)).value_or(Action{Verb::form, id})
                                         : orderFor(game, id, view);
    if (order.verb != Verb::shoot) return order;
    if (!shot) shot = order;
  }
  return shot.value_or(Action{Verb::pass});
}

}  // namespace

Action sensibleChoice(const warband::Game& game, const View& view) {
  if (const std::optional<Action> answer = commandChoice(game, view, urgencyIn(game), Topic::bandBid)) return *answer;
  const Asking asking = game.prompt().asking;
  if (asking == Asking::defence) return {game.combat().resistingIsBest() ? Verb::defend : Verb::pass};
  return asking == Asking::orders ? nextOrder(game, view) : Action{Verb::pass};
}

}  // namespace mettle::ai
