#include "ai/passive_player.hpp"

#include "ai/bravado_advice.hpp"
#include "ai/command_advice.hpp"
#include "ai/party_player.hpp"
#include "ai/soldier_advice.hpp"

namespace mettle::ai {
namespace {

template <class Game>
std::optional<Action> soldiersChoice(const Game& game, Seat seat) {
  const brigandine::Combat& troops = game.combat();
  if (game.prompt().asking == Asking::defence) return Action{troops.resistingIsBest() ? Verb::defend : Verb::pass};

  for (const PieceId id : game.table().ofSeat(seat)) {
    if (const auto draw = obviousDraw(troops, id); draw && !game.judge(*draw)) return draw;
    if (const auto attack = obviousAttack(troops, game.offers(id))) return attack;
  }
  return std::nullopt;
}

template <class Game>
std::optional<Action> leadersChoice(const Game& game, Seat seat) {
  if (game.prompt().asking == Asking::bid) return Action{.verb = Verb::bid, .value = 1};

  Random unused(0);
  return commandChoice(game, {seat, 0, unused}, urgencyIn(game), Topic::bid);
}

std::optional<Action> stillChoice(const brigandine::Game& game, Seat seat) {
  if (game.scene().isExploring()) return partyChoice(game.combat());

  for (const PieceId id : game.table().ofSeat(seat)) {
    const std::optional<Action> charge = game.forcedCharge(id);
    if (charge && !game.judge(*charge)) return charge;
  }
  return soldiersChoice(game, seat);
}

std::optional<Action> stillChoice(const warband::Game& game, Seat seat) {
  return leadersChoice(game, seat).or_else([&] { return soldiersChoice(game, seat); });
}

std::optional<Action> stillChoice(const bravado::Game& game, Seat seat) {
  if (const std::optional<Action> answer = leadersChoice(game, seat)) return answer;

  for (const PieceId unit : game.table().ofSeat(seat)) {
    std::vector<Action> shots = game.offers(unit);
    std::erase_if(shots, [](const Action& offer) { return offer.verb != Verb::shoot; });

    if (!shots.empty()) return std::ranges::max(shots, {}, [&](const Action& shot) { return worthOf(game, shot); });
    if (game.canAct(unit)) return Action{Verb::form, unit};
  }
  return std::nullopt;
}

}  // namespace

Action passiveChoice(const AnyGame& game, Seat seat) {
  return std::visit([&](const auto& each) { return stillChoice(each, seat); }, game).value_or(Action{Verb::pass});
}

}  // namespace mettle::ai
