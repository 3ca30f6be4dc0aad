// W3, W4: the orders that activated pieces take.
#include "games/warband/game.hpp"

namespace mettle::warband {

using namespace brigandine;

Verdict Game::judgeOrder(const Action& action) const {
  const PieceId id = action.piece;
  if (commandStep().part != bravado::Part::orders || table().over() || !fray_.onField(id) ||
      fray_.piece(id).seat != activeSeat())
    return Refusal{"V5", "A captain gives orders only to the same player's pieces."};
  const Piece& piece = fray_.piece(id);
  if (!piece.has(Marker::commanded)) {
    if (piece.standing()) return Refusal{"W3", "A standing captain takes no other captain's orders."};
    if (piece.named(Marker::follows) == captain() && fray_.classOf(id).is(Trait::levy))
      return Refusal{"W3", "These peasants are out of range or have failed their check."};
    if (piece.has(Marker::follows) && piece.named(Marker::follows) != captain())
      return Refusal{"W3", "This piece follows another captain in this turn."};
    return Refusal{"V5", "This piece is outside the captain's range."};
  }
  if (id != captain() && fray_.piece(captain()).has(Marker::done))
    return Refusal{"W3", "The captain's own order comes last, and has been taken."};
  const bool follows = action.verb == Verb::shoot ? piece.has(Marker::halfMoved) || piece.has(Marker::nocked)
                                                  : action.verb == Verb::strike && piece.has(Marker::halfMoved);
  if (piece.has(Marker::done) && !follows) return Refusal{"W3", "This piece has taken its order in this phase."};
  if (action.verb == Verb::form) return {};
  if (piece.grade() == Grade::D) return Refusal{"W5", "At grade D a piece takes no order but Form."};
  switch (action.verb) {
    case Verb::draw: return fray_.judgeDraw(id, action.value);
    case Verb::move: return mettle::judge(coursesOf(id), action.path).refusal;
    case Verb::shoot: return judgeShoot(action);
    case Verb::strike: return judgeMelee(fray_, id, action.target, action.fantasy);
    case Verb::charge:
      if (const Verdict verdict = judgeCharge(fray_, id, action.target)) return verdict;
      return judgeAttack(fray_, id, action.target, action.fantasy);
    default: return Refusal{"W3", "The orders are Advance, Run, Charge, Stand and Form."};
  }
}

Verdict Game::judgeShoot(const Action& action) const {
  const Shot shot = shotOf(fray_, action);
  const Family family = armOf(fray_.soldier(shot.shooter).kit.slot(shot.slot)).family;
  if (const Verdict verdict = judgeMissile(fray_, shot)) return verdict;
  if (family == Family::gunpowder && fray_.piece(shot.shooter).has(Marker::done))
    return Refusal{"W3", "An arquebus or a grenade takes a Stand order."};
  return judgeLineOfFire(fray_, shot);
}

Courses Game::coursesOf(PieceId id) const {
  if (!hasOrder(id) || fray_.piece(id).grade() == Grade::D) return {};
  return {fray_.moveCourse(id), fray_.courseFor(id, {fray_.piece(id).body, 2 * fray_.halfMove(id), Contact::shunned})};
}

bool Game::mayCharge(PieceId id) const {
  return hasOrder(id) && fray_.piece(id).grade() < Grade::D && !judgeCharger(fray_, id);
}

std::vector<Action> Game::offers(PieceId id) const {
  std::vector<Action> offers;
  if (!fray_.onField(id) || !fray_.piece(id).has(Marker::commanded) || fray_.busy()) return offers;
  for (const PieceId target : table().enemiesOf(id)) {
    for (const Verb verb : {Verb::strike, Verb::shoot, Verb::charge})
      addOffers(fray_, {verb, id, target}, [&](const Action& action) { return judgeOrder(action); }, offers);
  }
  return offers;
}

/// W4
Opening Game::openingOf(const Action& strike) const {
  return {.opener = strike.piece, .other = strike.target, .fantasy = strike.fantasy, .ahead = true, .bout = true};
}

void Game::order(const Action& action) {
  const PieceId id = action.piece;
  if (action.verb == Verb::draw) {
    fray_.draw(id, action.value);
    return;
  }
  const bool advances = action.verb == Verb::move && !fray_.moveCourse(id).judge(action.path).refusal;
  const bool firstArrow = action.verb == Verb::shoot && !fray_.piece(id).has(Marker::done) &&
                          armOf(fray_.soldier(id).kit.slot(shotOf(fray_, action).slot)).family == Family::bow;
  fray_.mark(id, Marker::done);
  if (id != captain()) fray_.mark(id, Marker::follows, captain() + 1);
  fray_.mark(id, Marker::halfMoved, static_cast<int>(advances));
  fray_.mark(id, Marker::nocked, static_cast<int>(firstArrow));
  switch (action.verb) {
    case Verb::move: fray_.move(id, Gait::moved, action.path); break;
    case Verb::charge: fray_.charge(id, action.target, action.fantasy); break;
    case Verb::strike: fray_.engage(openingOf(action)); break;
    case Verb::shoot:
      for (const PieceId struck : struckBy(fray_, shotOf(fray_, action))) fray_.mark(struck, Marker::shotAt);
      fray_.shoot(shotOf(fray_, action), 0);
      break;
    default:
      fray_.mark(id, Marker::formed);
      fray_.mark(id, Marker::crossbowEmpty, 0);
      fray_.mark(id, Marker::gunEmpty, 0);
  }
}

}  // namespace mettle::warband
