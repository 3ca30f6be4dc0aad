#include "ai/command_advice.hpp"

namespace mettle::ai {

using namespace bravado;

namespace {

int bidFor(const CommandGame& game, const View& view, const Urgency& urgencyOf) {
  const Table& table = game.table();
  const auto commanders = commandersOf(table, view.seat);
  const auto standing =
      std::ranges::count_if(commanders, [&](PieceId id) { return !table.pieces[id].has(Marker::exhausted); });
  const PieceId best = obviousCommander(game, view.seat, 2, urgencyOf);
  const Piece& piece = table.pieces[best];
  if (piece.has(Marker::activations) || piece.has(Marker::exhausted) || standing < 2) return 1;
  // It risks more with more to gain, with pluck in hand and with commanders to spare.
  const double urgency = urgencyOf(best).urgency;
  int ceiling = urgency < 1 ? 1 : 2;
  if (urgency >= 2 && view.pluck > 0) ceiling += 1 + static_cast<int>(standing > 2);
  if (game.commandRules().turnEnd != TurnEnd::whole) ceiling = std::max(ceiling, 2);
  if (game.bidBuysOrders()) return view.random.between(std::max(1, ceiling - 1), std::max(ceiling, 2));
  return view.random.between(std::max(1, ceiling - 2), ceiling);
}

}  // namespace

Workload workloadOf(const bravado::Game& game, PieceId commander) {
  const UnitScene& troops = game.unitScene();
  Workload work;
  for (const PieceId unit : troops.inCommandOf(commander)) {
    if (troops.judgeFitness(unit, Verb::move)) continue;
    const Length reach = std::max(troops.allowance(unit), troops.field().inches(troops.typeOf(unit).shortRange)) +
                         troops.field().contactRange();
    const bool close = std::ranges::any_of(game.table().enemiesOf(unit),
                                           [&](PieceId enemy) { return troops.range(unit, enemy) <= reach; });
    ++work.pieces;
    work.close += static_cast<int>(close);
    work.urgency += close ? 1 : 0.1;
  }
  return work;
}

bool isNearEnough(const brigandine::SoldierScene& troops, PieceId id) {
  const Length reach = std::max(troops.chargeMove(id), troops.field().inches(armOf(troops.inHand(id)).range));
  return std::ranges::any_of(troops.table().enemiesOf(id),
                             [&](PieceId enemy) { return troops.range(id, enemy) <= reach; });
}

Workload workloadOf(const warband::Game& game, PieceId captain) {
  const brigandine::SoldierScene& troops = game.combat();
  Workload work;
  for (const PieceId id : warband::commandableBy(troops, captain)) {
    const bool close = troops.piece(id).grade() < Grade::D && isNearEnough(troops, id);
    ++work.pieces;
    work.close += static_cast<int>(close);
    work.urgency += close ? 0.7 : 0.1;
  }
  return work;
}

PieceId obviousCommander(const CommandGame& game, Seat seat, int number, const Urgency& urgency) {
  const auto merit = [&](PieceId id) {
    const Piece& piece = game.table().pieces[id];
    if (judgePick(game.table(), game.commandRules(), seat, id)) return -1e9;
    const double risk = riskOfExhaustion(number, handicapOf(piece), false);
    const bool down = piece.has(Marker::exhausted);
    // An unmarked commander brings the end of the turn nearer, and a fallen one is best raised when it is safe.
    return (down ? 2 : urgency(id).urgency) + (piece.has(Marker::activations) ? 0 : 6) -
           (risk * (down || piece.has(Marker::restored) ? 40 : 8));
  };
  return std::ranges::max(commandersOf(game.table(), seat), {}, merit);
}

std::optional<Action> commandChoice(const CommandGame& game, const View& view, const Urgency& urgency, Topic bidding) {
  if (view.mind != nullptr) return tunedCommand(game, view, urgency, bidding);
  const Prompt prompt = game.prompt();
  switch (prompt.asking) {
    case Asking::bid: return Action{.verb = Verb::bid, .value = static_cast<std::uint8_t>(bidFor(game, view, urgency))};
    case Asking::commander:
      if (!game.judge({Verb::pass})) return Action{Verb::pass};
      return Action{Verb::pick, obviousCommander(game, view.seat, game.table().seats[view.seat][Marker::bid], urgency)};
    case Asking::pluck:
      return Action{view.pluck > 0 && bravadoCheck(game.table(), prompt.piece).need <= 5 ? Verb::pluck : Verb::pass};
    default: return std::nullopt;
  }
}

}  // namespace mettle::ai
