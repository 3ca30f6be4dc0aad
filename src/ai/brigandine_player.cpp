// Brigandine: each piece in turn goes where it can do most harm for least, and takes its best attack.
#include "ai/aid_advice.hpp"
#include "ai/errand_moves.hpp"
#include "ai/outlook.hpp"
#include "ai/party_player.hpp"
#include "ai/players.hpp"
#include "ai/soldier_advice.hpp"
#include "ai/soldier_tuned.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

/// A charge, or first the change of weapon that it calls for.
Action armedFor(const Game& game, const Action& move) {
  const std::optional<Action> draw =
      move.verb == Verb::charge ? obviousDraw(game.combat(), move.piece, move.target) : std::nullopt;
  return draw.value_or(move);
}

/// Whether any enemy has yet to make his first move.
bool leads(const Game& game, PieceId id) {
  const auto order = initiativeOrder(game.table());
  const Piece& self = game.combat().piece(id);
  return std::ranges::any_of(game.table().enemiesOf(id), [&](PieceId enemy) {
    return std::ranges::find(order, game.combat().piece(enemy).seat) > std::ranges::find(order, self.seat);
  });
}

/// B21: a gunner keeps still while he has his shot, or while his target has yet to move and must come nearer to harm
/// him.
bool keepsAiming(const Game& game, PieceId id) {
  const std::optional<Shot> shot = game.declaredShot(id);
  if (!shot || game.phase() != Phase::firstMove || game.combat().engaged(id)) return false;
  if (!judgeLineOfFire(game.combat(), *shot)) return true;
  return game.combat().onField(shot->target) && leads(game, id) && !couldShoot(game.combat(), shot->target, id);
}

std::optional<Action> bestMove(const Game& game, PieceId id, const View& view) {
  const bool first = game.phase() == Phase::firstMove;
  if (const std::optional<Action> charge = game.forcedCharge(id)) return charge;
  if (!game.canAct(id)) return std::nullopt;
  if (const std::optional<Action> errand = errandMove(game.combat(), id, game.coursesOf(id)))
    return errand->verb == Verb::move ? errand : std::nullopt;
  if (keepsAiming(game, id)) return std::nullopt;
  const std::optional<Action> reload =
      game.judge({Verb::reload, id}) ? std::nullopt : std::optional(Action{Verb::reload, id});
  if (view.mind == nullptr || isBrute(game.combat(), id))
    return reload ? reload : Outlook(game.combat(), id, first).bestMove(game.coursesOf(id), game.offers(id));
  const Topic topic = first ? (leads(game, id) ? Topic::leadingMove : Topic::followingMove) : Topic::secondMove;
  return tunedMove(game.combat(), id, topic, game.coursesOf(id), game.offers(id), reload, view);
}

Action nextMove(const Game& game, const View& view) {
  if (const std::optional<Action> action = obviousFieldAction(game, view.seat)) return *action;
  if (const std::optional<Action> aid = obviousAid(game, view.seat)) return *aid;

  const auto pieces = game.table().ofSeat(view.seat);
  // Pieces go in order, so those before the last one to move have already chosen to stay.
  const PieceId* first = pieces.begin();
  for (const PieceId& id : pieces) {
    const bool hasMoved = game.combat().piece(id).has(Marker::done) && !game.combat().piece(id).has(Marker::handled);
    if (hasMoved && !view.takesOver) first = &id + 1;
  }
  for (const PieceId* id = first; id != pieces.end(); ++id) {
    if (const auto move = bestMove(game, *id, view)) return armedFor(game, *move);
  }
  for (const PieceId id : pieces) {
    if (const auto charge = game.forcedCharge(id)) return armedFor(game, *charge);
    if (const auto draw = obviousDraw(game.combat(), id); draw && !game.judge(*draw)) return *draw;
  }
  return {Verb::pass};
}

}  // namespace

Action sensibleChoice(const Game& game, const View& view) {
  const Prompt prompt = game.prompt();
  if (prompt.asking == Asking::exploring) return partyChoice(game.combat());
  if (prompt.asking == Asking::moves) return nextMove(game, view);
  if (prompt.asking == Asking::defence) return {game.combat().resistingIsBest() ? Verb::defend : Verb::pass};
  for (const PieceId id : game.table().ofSeat(prompt.seat)) {
    if (const auto attack =
            view.mind != nullptr ? tunedAttack(game, id, view) : obviousAttack(game.combat(), game.offers(id)))
      return *attack;
  }
  return {Verb::pass};
}

}  // namespace mettle::ai
