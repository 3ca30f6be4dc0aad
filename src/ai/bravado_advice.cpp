#include "ai/bravado_advice.hpp"

namespace mettle::ai {

using namespace bravado;

namespace {

/// A grade counts for more the nearer it brings a unit to breaking its side.
double gradeWorth(const Clash& clash, PieceId unit) {
  return std::array{1.0, 1.3, 2.2, 0.8}[indexOf(clash.gradeOf(unit))];
}

}  // namespace

double worthOf(const Game& game, const Action& attack) {
  const Clash& clash = game.clash();
  if (attack.verb == Verb::shoot)
    return chanceOfFailing(fireCheck(clash, game.attackOf(attack))) * gradeWorth(clash, attack.target);
  const ChargeOdds odds = oddsOfCharge(clash, game.attackOf(attack));
  return (1.35 * (odds.targetLoses + odds.bothLose) * gradeWorth(clash, attack.target)) -
         ((odds.stopped + odds.chargerLoses + odds.bothLose) * gradeWorth(clash, attack.piece));
}

std::optional<Action> bestAttack(const Game& game, PieceId unit) {
  const std::vector<Action> offers = game.offers(unit);
  if (offers.empty()) return std::nullopt;
  return std::ranges::max(offers, {}, [&](const Action& attack) { return worthOf(game, attack); });
}

double urgencyOf(const Game& game, PieceId commander) {
  const Clash& clash = game.clash();
  double urgency = 0;
  for (const PieceId unit : clash.inCommandOf(commander)) {
    if (clash.judgeFitness(unit, Verb::move)) continue;
    const Length reach = std::max(clash.allowance(unit), clash.field().inches(clash.typeOf(unit).shortRange)) +
                         clash.field().contactRange();
    const bool close = std::ranges::any_of(game.table().enemiesOf(unit),
                                           [&](PieceId enemy) { return clash.range(unit, enemy) <= reach; });
    urgency += close ? 1 : 0.1;
  }
  return urgency;
}

PieceId obviousCommander(const Game& game, Seat seat, int number) {
  const auto merit = [&](PieceId id) {
    const Piece& piece = game.table().pieces[id];
    if (judgePick(game.table(), game.clash().options().command, seat, id)) return -1e9;
    const double risk = riskOfExhaustion(number, piece.markers[Marker::activations], false);
    const bool down = piece.has(Marker::exhausted);
    // An unmarked commander brings the end of the turn nearer, and a fallen one is best raised when it is safe.
    return (down ? 2 : urgencyOf(game, id)) + (piece.has(Marker::activations) ? 0 : 6) -
           (risk * (down || piece.has(Marker::restored) ? 40 : 8));
  };
  return std::ranges::max(commandersOf(game.table(), seat), {}, merit);
}

}  // namespace mettle::ai
