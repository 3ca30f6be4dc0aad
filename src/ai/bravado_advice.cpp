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

}  // namespace mettle::ai
