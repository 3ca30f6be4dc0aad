// Warband: it bids as in Bravado!, and weighs each soldier's order as in Brigandine.
#include "ai/command_advice.hpp"
#include "ai/outlook.hpp"
#include "ai/soldier_advice.hpp"
#include "ai/soldier_tuned.hpp"

namespace mettle::ai {
namespace {

Action orderFor(const warband::Game& game, PieceId id, const View& view) {
  const brigandine::SoldierScene& troops = game.combat();
  const std::vector<Action> offers = game.offers(id);
  const Action form{Verb::form, id};
  if (troops.piece(id).grade() == Grade::D) return form;
  const std::optional<Action> move =
      view.mind != nullptr ? tunedMove(troops, id, Topic::bandOrder, game.coursesOf(id), offers, form, view)
                           : Outlook(troops, id, true).bestMove(game.coursesOf(id), offers);
  // The weapon is changed first, to suit where the order will leave him.
  brigandine::SoldierScene there = troops;
  if (move && move->verb == Verb::move) there.suppose(id, move->path.back());
  if (const std::optional<Action> draw = obviousDraw(there, id, move ? move->target : nobody)) return *draw;
  return move ? *move : obviousAttack(troops, offers).value_or(form);
}

Action nextOrder(const warband::Game& game, const View& view) {
  const PieceId captain = game.commandStep().commander;
  auto pieces = game.table().ofSeat(view.seat);
  // An attack that follows a move comes before the next order, and the captain's order comes last.
  std::ranges::sort(pieces, {}, [&](PieceId id) { return std::tuple(game.hasOrder(id), id == captain, id); });
  for (const PieceId id : pieces) {
    if (game.hasOrder(id)) return orderFor(game, id, view);
    if (const std::optional<Action> attack = obviousAttack(game.combat(), game.offers(id))) return *attack;
  }
  return {Verb::pass};
}

}  // namespace

Action sensibleChoice(const warband::Game& game, const View& view) {
  if (const std::optional<Action> answer = commandChoice(game, view, urgencyIn(game), Topic::bandBid)) return *answer;
  const Asking asking = game.prompt().asking;
  if (asking == Asking::defence) return {game.combat().resistingIsBest() ? Verb::defend : Verb::pass};
  return asking == Asking::orders ? nextOrder(game, view) : Action{Verb::pass};
}

}  // namespace mettle::ai
