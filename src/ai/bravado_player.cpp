// Bravado!: units take their orders from the front to the rear. The recruit takes every attack that pays, and otherwise
// closes in.
#include "ai/bravado_advice.hpp"
#include "ai/bravado_tuned.hpp"
#include "ai/command_advice.hpp"
#include "ai/errand_moves.hpp"
#include "ai/moves.hpp"

namespace mettle::ai {

using namespace bravado;

namespace {

/// The best of the places that a piece can move to, if it is better than staying by `margin`.
template <class Value>
std::optional<Action> bestMove(const Game& game, PieceId id, double margin, Value value) {
  Courses courses = game.coursesOf(id);
  if (courses.empty()) return std::nullopt;
  const Reaches reach(std::move(courses), Reach::Detail::coarse);
  return moveToBest(id, reach, game.table().pieces[id].commander ? stationsIn(game, id, reach) : reach.places(), margin,
                    value);
}

/// What a unit could do from a place in its next order, less what could be done to it there.
double prospects(const UnitScene& there, PieceId unit) {
  const Field& field = there.field();
  const UnitType& type = there.typeOf(unit);
  double best = 0;
  double threats = 0;
  for (const PieceId enemy : there.table().enemiesOf(unit)) {
    const Length range = there.range(unit, enemy) - field.contactRange();
    best = std::max(best, chanceByFire(there, unit, enemy));
    if (type.melee >= 0 && type.kind != Kind::artillery && range <= there.allowance(unit)) best = std::max(best, 0.25);
    if (range <= there.allowance(enemy) && there.typeOf(enemy).kind != Kind::artillery)
      threats += 0.05 * std::max(1, 1 + there.typeOf(enemy).melee - type.melee);
  }
  const Terrain ground = field.terrainAt(there.piece(unit).body.at);
  const bool shaken = there.gradeOf(unit) >= Grade::C;
  return best - ((shaken ? 3 : 0.6) * threats) + (givesCover(ground) || ground == Terrain::hill ? 0.04 : 0);
}

Action orderFor(const Game& game, PieceId unit) {
  const UnitScene& troops = game.unitScene();
  const std::optional<Action> attack = bestAttack(game, unit);
  const double worth = attack ? worthOf(game, *attack) : 0;
  if (worth >= 0.25) return *attack;
  if (gainFromSettling(troops, unit) > 0.1) return {Verb::form, unit};

  // It makes for an objective that nobody else holds, and for the enemy once he is near or there is none.
  std::vector<Point> goals = scenarioGoals(troops, unit);
  const bool hunting = goals.empty();
  for (const PieceId enemy : game.table().enemiesOf(unit)) {
    if (hunting || troops.range(unit, enemy) < 5 * cellWidth) goals.push_back(troops.piece(enemy).body.at);
  }
  const March march(troops.field(), goals);
  const bool hangsBack = troops.gradeOf(unit) >= Grade::C || standsOnDefence(troops, troops.piece(unit).side);
  const double pull = hangsBack ? 0.01 : (troops.typeOf(unit).kind == Kind::artillery ? 0.03 : 0.08);
  UnitScene there = troops;
  there.suppose(unit, Marker::settled, static_cast<int>(troops.typeOf(unit).is(UnitTrait::limbers)));
  const std::optional<Action> move = bestMove(game, unit, 0.02 + (std::max(0.0, worth) / 2), [&](Point at) {
    there.suppose(unit, at);
    return prospects(there, unit) - (pull * march.from(at));
  });
  if (move) return *move;
  return worth > 0.02 ? *attack : Action{Verb::form, unit};
}

Action nextOrder(const Game& game, const View& view) {
  if (const PieceId last = game.orderStep().actor; last != nobody && game.mayStillFire(last)) {
    if (const std::optional<Action> shot = bestAttack(game, last)) return *shot;
  }
  if (const std::optional<Action> action = obviousFieldAction(game, view.seat)) return *action;

  // The unit nearest to the enemy goes first, and so makes room for the rest.
  PieceId next = nobody;
  Length least = INT32_MAX;
  for (const PieceId unit : game.table().ofSeat(view.seat)) {
    if (!game.canAct(unit)) continue;
    if (next == nobody) next = unit;
    for (const PieceId enemy : game.table().enemiesOf(unit)) {
      if (const Length range = game.unitScene().range(unit, enemy); range < least)
        std::tie(least, next) = std::pair(range, unit);
    }
  }
  if (next == nobody) return {Verb::pass};
  if (const std::optional<Action> errand = errandMove(game.unitScene(), next, game.coursesOf(next)))
    return errand->verb == Verb::move ? *errand : Action{Verb::form, next};
  return view.mind != nullptr ? tunedOrder(game, next, view) : orderFor(game, next);
}

/// He keeps near the units that no other commander is nearer to, and joins one that needs rallying.
Action commanderMove(const Game& game, PieceId commander) {
  const UnitScene& troops = game.unitScene();
  const Piece& self = troops.piece(commander);
  const auto value = [&](Point at) {
    double total = 0;
    for (const PieceId unit : game.table().ofSeat(self.seat)) {
      if (troops.piece(unit).commander) continue;
      const Length range = troops.field().range({at, self.body.radius}, troops.piece(unit).body);
      const bool his = std::ranges::none_of(commandersOf(game.table(), self.seat), [&](PieceId other) {
        return other != commander && !troops.piece(other).has(Marker::exhausted) && troops.range(other, unit) < range;
      });
      total += (his ? 1 : 0.3) * ((range <= troops.commandRange(commander) ? 1 : 0) - (0.04 * range / cellWidth));
      if (!troops.field().covers(troops.piece(unit).body, at)) continue;
      // Two commanders with one unit are no more help than one, and both fall with it.
      const bool taken = std::ranges::any_of(commandersOf(game.table(), self.seat), [&](PieceId other) {
        return other != commander && troops.unitJoinedBy(other) == unit;
      });
      total += taken ? -2 : (troops.gradeOf(unit) >= Grade::C ? 2.5 : 0.2);
    }
    return total;
  };
  return bestMove(game, commander, 0.05, value).value_or(Action{Verb::pass});
}

}  // namespace

Action sensibleChoice(const Game& game, const View& view) {
  if (const std::optional<Action> answer = commandChoice(game, view, urgencyIn(game), Topic::bid)) return *answer;
  const Prompt prompt = game.prompt();
  if (prompt.asking == Asking::commanderMove)
    return view.mind != nullptr ? tunedStation(game, prompt.piece, view) : commanderMove(game, prompt.piece);
  return prompt.asking == Asking::orders ? nextOrder(game, view) : Action{Verb::pass};
}

}  // namespace mettle::ai
