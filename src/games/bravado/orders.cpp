// V5, V11, V14 and V15: the orders that activated units take, and the tests that they lead to.
#include "engine/field_actions.hpp"
#include "games/bravado/game.hpp"

namespace mettle::bravado {

Objection Game::judgeFacing(const Action& action) const {
  if (unitScene_.offMap() || unitScene_.piece(action.piece).commander || action.path.size() != 1 ||
      !unitScene_.field().isFacing(action.path.back())) {
    return Refusal{"F9", "That is not a facing that this piece can take."};
  }
  if (step_.target != nobody && !inFrontArc(action.path.back(), unitScene_.piece(step_.target).body.at -
                                                                    unitScene_.piece(action.piece).body.at)) {
    return Refusal{"V14", "It must keep the unit that it fired at in its front arc."};
  }
  return {};
}

Objection Game::judgeOrder(const Action& action) const {
  const PieceId id = action.piece;
  if (step_.stage != Stage::orders || !unitScene_.onField(id) || unitScene_.piece(id).commander ||
      unitScene_.piece(id).seat != activeSeat()) {
    return Refusal{"V5", "A commander gives orders only to the same player's units."};
  }
  if (action.verb == Verb::face) {
    return id == step_.actor && step_.mayTurn ? judgeFacing(action)
                                              : Refusal{"V11", "A unit turns as part of a Move, Fire or Form order."};
  }
  if (isFieldAction(action.verb) && action.verb != Verb::batter) {
    if (!unitScene_.piece(id).has(Marker::commanded)) return Refusal{"V5", "It is outside the commander's range."};
    if (const Objection objection = unitScene_.judgeGrade(id, action.verb)) return objection;
    return judgeFieldAction(unitScene_, action);
  }
  if (action.verb == Verb::shoot && mayStillFire(id)) return judgeFire(unitScene_, id, action.target);
  if (unitScene_.piece(id).has(Marker::done)) return Refusal{"V5", "It has taken its order in this phase."};
  if (const Objection objection = unitScene_.judgeFitness(id, action.verb)) return objection;
  if (!unitScene_.piece(id).has(Marker::commanded)) return Refusal{"V5", "It is outside the commander's range."};
  switch (action.verb) {
    case Verb::form: return {};
    case Verb::move:
      if (unitScene_.offMap()) return judgeMoveOffMap(action);
      return mettle::judge(unitScene_.moveCourses(id), action.path).refusal;
    case Verb::shoot: return judgeFire(unitScene_, id, action.target);
    case Verb::charge: return judgeCharge(unitScene_, id, action.target);
    case Verb::batter: return judgeFieldAction(unitScene_, action);
    default: return Refusal{"V11", "A unit may Move, Fire, Charge or Form."};
  }
}

std::vector<Action> Game::offers(PieceId unit) const {
  std::vector<Action> offers;
  for (const PieceId target : table().enemiesOf(unit)) {
    for (const Verb verb : {Verb::shoot, Verb::charge}) {
      if (const Action action{verb, unit, target}; !judgeOrder(action)) offers.push_back(action);
    }
  }
  return offers;
}

Attack Game::attackOf(const Action& action) const {
  const bool dash = unitScene_.options().dash && table().seats[unitScene_.piece(action.piece).seat][Marker::bid] >= 4;
  return {action.piece, action.target, unitScene_.piece(action.piece).has(Marker::halfMoved), dash};
}

Attack Game::attackInHand() const { return attackOf({Verb::pass, step_.actor, step_.target}); }

void Game::order(const Action& action) {
  const PieceId id = action.piece;

  if (isFieldAction(action.verb)) {
    // F15: battering is its order, and counts as a move.
    for (const Marker marker : {Marker::done, Marker::moved}) {
      if (action.verb == Verb::batter) unitScene_.mark(id, marker);
    }
    takeFieldAction(unitScene_, action);
    return;
  }

  step_.actor = id;
  step_.target = action.verb == Verb::shoot || action.verb == Verb::charge ? action.target : nobody;
  step_.mayTurn = action.verb != Verb::charge;
  unitScene_.mark(id, Marker::done);
  switch (action.verb) {
    case Verb::move: move(action); break;
    case Verb::charge: charge(action); break;
    case Verb::form: unitScene_.form(id); break;
    default:
      if (!unitScene_.offMap() && unitScene_.flanked(id, action.target)) unitScene_.turnTowards(id, action.target);
      unitScene_.mark(id, Marker::shot);
      if (mayStillFire(id)) unitScene_.mark(id, Marker::halfMoved, 2);
      step_.stage = Stage::fire;
  }
}

/// It ends facing the nearest enemy, until its player turns it otherwise.
void Game::move(const Action& action) {
  const PieceId id = action.piece;
  const Length cost = unitScene_.offMap() ? 0 : mettle::judge(unitScene_.moveCourses(id), action.path).cost;
  if (unitScene_.firesAfter(id, cost)) unitScene_.mark(id, Marker::halfMoved);

  unitScene_.march(id, Gait::moved, action.path);
  unitScene_.turnToNearestEnemy(id);
  unitScene_.overrunCommanders(id);
}

void Game::rollFire(bool passed) {
  if (!passed) unitScene_.shake(step_.target, 1);
  step_.stage = Stage::orders;
}

/// V15: 3″ short of the target if that is free, and otherwise where it began.
Point Game::haltOf(const Action& charge) const {
  const Field& field = unitScene_.field();
  const Body start = unitScene_.piece(charge.piece).body;
  const Path path = chargePathOf(unitScene_, charge.piece, charge.target);
  if (path.empty() || length(path.back() - start.at) <= field.inches(3)) return start.at;

  const Point before =
      field.onHexes() ? path[path.size() - 2] : path.back() + withLength(start.at - path.back(), field.inches(3));
  const Course course = unitScene_.course(charge.piece, unitScene_.allowance(charge.piece), Contact::stops);
  const bool free = !field.judgeGround({before, start.radius}) && !course.judgeEnd(before);
  return free ? before : start.at;
}

void Game::charge(const Action& action) {
  step_.halt = haltOf(action);
  closeIn(unitScene_, action.piece, action.target);

  if (triesToEvade(unitScene_, attackInHand())) {
    unitScene_.overrunCommanders(action.piece);
    step_.stage = Stage::evasion;
  } else if (firesBack(unitScene_, attackInHand())) {
    unitScene_.mark(action.target, Marker::firedBack);
    unitScene_.mark(action.target, Marker::shot);
    step_.stage = Stage::defensiveFire;
  } else {
    beginMelee();
  }
}

/// V20: a unit that is caught has no time to fire.
void Game::rollEvasion(bool passed) {
  if (!passed) {
    beginMelee();
    return;
  }

  unitScene_.fallBackFrom(step_.target, step_.actor);
  step_.stage = Stage::orders;
}

void Game::rollDefensiveFire(bool passed) {
  if (passed) {
    beginMelee();
    return;
  }

  const bool goesBack = unitScene_.piece(step_.actor).body.at != step_.halt;
  unitScene_.march(step_.actor, Gait::moved, goesBack ? Path{step_.halt} : Path{});
  unitScene_.shake(step_.actor, 1);
  if (unitScene_.onField(step_.actor)) unitScene_.overrunCommanders(step_.actor);
  step_.stage = Stage::orders;
}

void Game::beginMelee() {
  unitScene_.overrunCommanders(step_.actor);
  unitScene_.mark(step_.actor, Marker::fought);
  unitScene_.mark(step_.target, Marker::fought);
  step_.firstPair = true;
  step_.stage = Stage::chargerTest;
}

void Game::rollMelee(int grades) {
  if (step_.stage == Stage::chargerTest) {
    step_.chargerLoses = static_cast<std::uint8_t>(grades);
    step_.stage = Stage::targetTest;
    return;
  }
  step_.firstPair = false;
  step_.stage = grades == 0 && step_.chargerLoses == 0 ? Stage::chargerTest : Stage::orders;
  const auto lose = [&](PieceId unit, PieceId enemy, int lost) {
    if (lost == 0) return;
    unitScene_.shake(unit, lost);
    if (unitScene_.onField(unit)) unitScene_.fallBackFrom(unit, enemy);
  };
  lose(step_.target, step_.actor, grades);
  lose(step_.actor, step_.target, step_.chargerLoses);
}

}  // namespace mettle::bravado
