#include "ai/bravado_advice.hpp"

namespace mettle::ai {

using namespace bravado;

double gradeWorth(const UnitScene& troops, PieceId unit) {
  return entryFor(troops.gradeOf(unit), std::array{1.0, 1.3, 2.2, 0.8, 0.0});
}

std::vector<Point> stationsIn(const Game& game, PieceId commander, const Reaches& reach) {
  std::vector<Point> places = reach.places();
  for (const PieceId unit : game.table().ofSide(game.table().pieces[commander].side)) {
    if (const Point at = game.table().pieces[unit].body.at; reach.contains(at)) places.push_back(at);
  }
  return places;
}

double worthOf(const Game& game, const Action& attack) {
  const UnitScene& troops = game.unitScene();
  if (attack.verb == Verb::shoot)
    return chanceOfFailing(fireCheck(troops, game.attackOf(attack))) * gradeWorth(troops, attack.target);
  const ChargeOdds odds = oddsOfCharge(troops, game.attackOf(attack));
  return (1.35 * (odds.targetLoses + odds.bothLose) * gradeWorth(troops, attack.target)) -
         ((odds.stopped + odds.chargerLoses + odds.bothLose) * gradeWorth(troops, attack.piece));
}

bool standsOnDefence(const UnitScene& troops, Side side) {
  return troops.battlefield().goals.survivor == side && outcomeAtLimit(troops, {}).winner == side;
}

double gainFromSettling(const UnitScene& troops, PieceId unit) {
  if (troops.fireReach(unit) == troops.typeOf(unit).longRange) return 0;

  const auto bestShot = [&](const UnitScene& scene) {
    double best = 0;
    for (const PieceId enemy : scene.table().enemiesOf(unit)) best = std::max(best, chanceByFire(scene, unit, enemy));
    return best;
  };
  UnitScene settled = troops;
  settled.suppose(unit, Marker::settled, 1);
  return bestShot(settled) - bestShot(troops);
}

bool sharesLift(const UnitScene& troops, PieceId unit, Point place) {
  const auto couldCarry = [&](PieceId carrier, PieceId rider) {
    return troops.typeOf(carrier).is(UnitTrait::transport) && troops.typeOf(rider).kind == Kind::foot;
  };
  const Body body{place, troops.piece(unit).body.radius};

  return std::ranges::any_of(troops.table().ofSide(troops.piece(unit).side), [&](PieceId other) {
    if (other == unit || (!couldCarry(unit, other) && !couldCarry(other, unit))) return false;
    return isInLiftRange(troops.field(), body, troops.piece(other).body);
  });
}

std::optional<Action> bestAttack(const Game& game, PieceId unit) {
  const std::vector<Action> offers = game.offers(unit);
  if (offers.empty()) return std::nullopt;
  return std::ranges::max(offers, {}, [&](const Action& attack) { return worthOf(game, attack); });
}

}  // namespace mettle::ai
