// Brigandine's `recruit`: each piece in turn goes where it can do most harm for least, and takes its best attack.
#include "ai/outlook.hpp"
#include "ai/players.hpp"
#include "ai/soldier_advice.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

/// A charge, or first the change of weapon that it calls for.
Action armedFor(const Game& game, const Action& move) {
  const std::optional<Action> draw = move.verb == Verb::charge ? obviousDraw(game.fray(), move.piece, move.target) : std::nullopt;
  return draw.value_or(move);
}

std::optional<Action> bestMove(const Game& game, PieceId id) {
  const bool first = game.phase() == Phase::firstMove;
  if (const std::optional<Action> charge = game.forcedCharge(id)) return charge;
  if (!game.canAct(id) || (game.declaredShot(id) && first && !game.fray().engaged(id))) return std::nullopt;
  if (const Action reload{Verb::reload, id}; !game.judge(reload)) return reload;
  return Outlook(game.fray(), id, first).bestMove(game.coursesOf(id), game.offers(id));
}

Action nextMove(const Game& game, Seat seat) {
  const auto pieces = game.table().ofSeat(seat);
  // Pieces go in order, so those before the last one to move have already chosen to stay.
  const PieceId* first = pieces.begin();
  for (const PieceId& id : pieces) {
    if (game.fray().piece(id).has(Marker::done)) first = &id + 1;
  }
  for (const PieceId* id = first; id != pieces.end(); ++id) {
    if (const auto move = bestMove(game, *id)) return armedFor(game, *move);
  }
  for (const PieceId id : pieces) {
    if (const auto charge = game.forcedCharge(id)) return armedFor(game, *charge);
    if (const auto draw = obviousDraw(game.fray(), id); draw && !game.judge(*draw)) return *draw;
  }
  return {Verb::pass};
}

}  // namespace

Action recruitChoice(const Game& game, const View&) {
  const Prompt prompt = game.prompt();
  if (prompt.asking == Asking::moves) return nextMove(game, prompt.seat);
  if (prompt.asking == Asking::defence) return {game.fray().resistingIsBest() ? Verb::defend : Verb::pass};
  for (const PieceId id : game.table().ofSeat(prompt.seat)) {
    if (const auto attack = obviousAttack(game.fray(), game.offers(id))) return *attack;
  }
  return {Verb::pass};
}

}  // namespace mettle::ai
