// The gate for a commander's orders, and his own moves (V5, V6).
#include "games/bravado/game.hpp"

namespace mettle::bravado {

Prompt Game::orderPrompt() const {
  if (step_.stage == Stage::orders) return {Asking::orders, activeSeat()};
  if (step_.stage == Stage::advance || step_.stage == Stage::commanderMove)
    return {Asking::commanderMove, activeSeat(), commander()};
  const bool chargerRolls = step_.stage == Stage::defensiveFire || step_.stage == Stage::chargerTest;
  const PieceId roller = chargerRolls ? step_.actor : step_.target;

  // It is always 2d6; but off the map, working the test out settles its facts before they are thrown.
  const Throw dice = unitScene_.offMap() ? awaitedCheck().dice : twoD6;
  return {Asking::dice, unitScene_.piece(roller).seat, roller, dice};
}

Check Game::awaitedCheck() const {
  switch (step_.stage) {
    case Stage::fire: return fireCheck(unitScene_, attackInHand());
    case Stage::defensiveFire: return defensiveFireCheck(unitScene_, attackInHand());
    case Stage::evasion: return evasionCheck(unitScene_, attackInHand());
    case Stage::chargerTest: return meleeCheck(unitScene_, attackInHand(), step_.actor, step_.firstPair);
    default: return meleeCheck(unitScene_, attackInHand(), step_.target, step_.firstPair);
  }
}

Objection Game::judgeArrangement(const Action& action) const {
  return action.verb == Verb::face ? judgeFacing(action) : CommandGame::judgeArrangement(action);
}

Objection Game::judgeOrders(const Action& action) const {
  if (action.verb == Verb::pass) return {};
  if (step_.stage == Stage::orders) return judgeOrder(action);
  if (action.verb != Verb::move || action.piece != commander() || unitScene_.offMap())
    return Refusal{"V6", "Only the commander may move now."};
  return mettle::judge(coursesOf(action.piece), action.path).refusal;
}

void Game::applyOrders(const Action& action) {
  const bool passing = action.verb == Verb::pass;
  if (action.verb == Verb::face) {
    unitScene_.happen(Turned{action.piece, action.path.back()});
  } else if (step_.stage == Stage::orders) {
    if (passing) {
      endOrders();
    } else {
      order(action);
    }
  } else {
    moveCommander(passing ? Path{} : action.path);
  }
}

void Game::rollForOrders(const Faces& faces) {
  const Prompt asked = prompt();
  const Check check = awaitedCheck();
  const bool passed = total(faces) >= check.need;
  const PieceId other = asked.piece == step_.actor ? step_.target : step_.actor;
  unitScene_.happen(Rolled{asked.seat, asked.piece, other, check, faces, static_cast<std::uint8_t>(passed)});
  switch (step_.stage) {
    case Stage::fire: rollFire(passed); break;
    case Stage::defensiveFire: rollDefensiveFire(passed); break;
    case Stage::evasion: rollEvasion(passed); break;
    default: rollMelee(gradesLost(total(faces), check.need)); break;
  }
}

void Game::beginOrders() {
  step_ = {Stage::advance};
  if (!unitScene_.options().efficiency) activateUnits();
}

void Game::activateUnits() {
  step_.stage = Stage::orders;
  const auto units = unitScene_.commandableBy(commander());
  for (const PieceId unit : units) {
    unitScene_.mark(unit, Marker::commanded);
    unitScene_.mark(unit, Marker::riding, unitScene_.liftFor(unit));
  }
  if (units.empty()) endOrders();
}

/// A commander whose unit was removed under him during his own orders is already down, and does not move.
void Game::endOrders() {
  step_ = {Stage::commanderMove, step_.spent};
  if (unitScene_.piece(commander()).has(Marker::exhausted)) moveCommander({});
}

Courses Game::coursesOf(PieceId id) const {
  if (table().over() || !unitScene_.onField(id) || unitScene_.offMap()) return {};
  if (!unitScene_.piece(id).commander)
    return canAct(id) && !unitScene_.judgeFitness(id, Verb::move) ? unitScene_.moveCourses(id) : Courses{};
  if (id != commander() || (step_.stage != Stage::advance && step_.stage != Stage::commanderMove)) return {};
  const Length whole = unitScene_.allowance(id);
  return {unitScene_.course(id, step_.stage == Stage::advance ? whole / 2 : whole - step_.spent, Contact::shunned)};
}

void Game::moveCommander(const Path& path) {
  if (!path.empty()) {
    step_.spent += mettle::judge(coursesOf(commander()), path).cost;
    unitScene_.happen(Moved::along(commander(), Gait::moved, path));
  }
  if (step_.stage == Stage::advance) {
    activateUnits();
    return;
  }
  step_ = {};
  endCommandPart();
}

void Game::closePhase() { unitScene_.clear({Marker::done, Marker::firedBack, Marker::halfMoved, Marker::riding}); }

void Game::restore(const Table& table, const Step& step) {
  unitScene_.restorePieces(table);
  restoreCommand(step.command);
  step_ = step.orders;
  if (!table.over()) checkStep();
}

void Game::checkStep() const {
  const Stage stage = step_.stage;
  require((commandStep().part == Part::orders) == (stage != Stage::none), "the orders do not belong to the step");
  if (stage == Stage::none) {
    require(step_ == OrderStep{}, "the orders do not belong to the step");
    return;
  }
  const auto isUnit = [&](PieceId id) { return id < table().pieces.size() && !unitScene_.piece(id).commander; };
  require(step_.actor == nobody || isUnit(step_.actor), "the step's actor is not a unit");
  require(step_.target == nobody || isUnit(step_.target), "the step's target is not a unit");
  require(unitScene_.onField(commander()), "the step's commander is not on the field");
  require(step_.spent >= 0 && step_.spent <= unitScene_.allowance(commander()) + (2 * cellWidth),
          "the commander has moved too far");
  if (stage < Stage::fire || stage == Stage::commanderMove) return;
  require(unitScene_.onField(step_.actor) && unitScene_.onField(step_.target) && step_.actor != step_.target,
          "the units of the step are not on the field");
  const Piece& actor = unitScene_.piece(step_.actor);
  require(stage == Stage::fire || (!actor.has(Marker::formed) && !actor.has(Marker::settled)),
          "a charger is still formed");
  require(stage != Stage::defensiveFire || unitScene_.offMap() || !unitScene_.field().judgeGround({step_.halt}),
          "a charger would stop where none can");
}

}  // namespace mettle::bravado
