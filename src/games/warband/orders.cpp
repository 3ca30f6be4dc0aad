// W3, W4: the orders that activated pieces take.
#include "games/warband/game.hpp"

namespace mettle::warband {

using namespace brigandine;

Objection Game::judgeOrder(const Action& action) const {
  const PieceId id = action.piece;
  if (commandStep().part != bravado::Part::orders || table().over() || !combat_.onField(id) ||
      combat_.piece(id).seat != activeSeat())
    return Refusal{"V5", "A captain gives orders only to the same player's pieces."};
  const Piece& piece = combat_.piece(id);
  if (!piece.has(Marker::commanded)) {
    if (piece.standing()) return Refusal{"W3", "A standing captain takes no other captain's orders."};
    if (piece.named(Marker::follows) == captain() && combat_.classOf(id).is(Trait::levy))
      return Refusal{"W3", "These peasants are out of range or have failed their check."};
    if (piece.has(Marker::follows) && piece.named(Marker::follows) != captain())
      return Refusal{"W3", "This piece follows another captain in this turn."};
    return Refusal{"V5", "This piece is outside the captain's range."};
  }
  if (id != captain() && combat_.piece(captain()).has(Marker::done))
    return Refusal{"W3", "The captain's own order comes last, and has been taken."};
  const bool follows = action.verb == Verb::shoot ? piece.has(Marker::halfMoved) || piece.has(Marker::nocked)
                                                  : action.verb == Verb::strike && piece.has(Marker::halfMoved);
  if (piece.has(Marker::done) && !follows) return Refusal{"W3", "This piece has taken its order in this phase."};
  if (action.verb == Verb::form) return {};
  if (piece.grade() == Grade::D) return Refusal{"W5", "At grade D a piece takes no order but Form."};
  switch (action.verb) {
    case Verb::draw: return combat_.judgeDraw(id, action.value);
    case Verb::move: return mettle::judge(coursesOf(id), action.path).refusal;
    case Verb::shoot: return judgeShoot(action);
    case Verb::strike: return judgeMelee(combat_, id, action.target, action.fantasy);
    case Verb::charge:
      if (const Objection objection = judgeCharge(combat_, id, action.target)) return objection;
      return judgeAttack(combat_, id, action.target, action.fantasy);
    default: return Refusal{"W3", "The orders are Advance, Run, Charge, Stand and Form."};
  }
}

Objection Game::judgeShoot(const Action& action) const {
  const Shot shot = shotOf(combat_, action);
  const Family family = armOf(combat_.soldier(shot.shooter).kit.slot(shot.slot)).family;
  if (const Objection objection = judgeMissile(combat_, shot)) return objection;
  if (family == Family::gunpowder && combat_.piece(shot.shooter).has(Marker::done))
    return Refusal{"W3", "An arquebus or a grenade takes a Stand order."};
  return judgeLineOfFire(combat_, shot);
}

Courses Game::coursesOf(PieceId id) const {
  if (!hasOrder(id) || combat_.piece(id).grade() == Grade::D) return {};
  return {combat_.moveCourse(id),
          combat_.courseFor(id, {combat_.piece(id).body, 2 * combat_.halfMove(id), Contact::shunned})};
}

bool Game::mayCharge(PieceId id) const {
  return hasOrder(id) && combat_.piece(id).grade() < Grade::D && !judgeCharger(combat_, id);
}

bool Game::leavesTimeToAttack(PieceId id, const Path& path) const {
  return !combat_.moveCourse(id).judge(path).refusal;
}

std::vector<Action> Game::offers(PieceId id) const {
  std::vector<Action> offers;
  if (!combat_.onField(id) || !combat_.piece(id).has(Marker::commanded) || combat_.busy()) return offers;
  for (const PieceId target : table().enemiesOf(id)) {
    for (const Verb verb : {Verb::strike, Verb::shoot, Verb::charge})
      addOffers(combat_, {verb, id, target}, [&](const Action& action) { return judgeOrder(action); }, offers);
  }
  return offers;
}

/// W4
Onset Game::onsetOf(const Action& strike) const {
  return {.opener = strike.piece, .other = strike.target, .fantasy = strike.fantasy, .ahead = true, .bout = true};
}

void Game::order(const Action& action) {
  const PieceId id = action.piece;
  if (action.verb == Verb::draw) {
    combat_.draw(id, action.value);
    return;
  }
  const bool advances = action.verb == Verb::move && leavesTimeToAttack(id, action.path);
  const bool firstArrow = action.verb == Verb::shoot && !combat_.piece(id).has(Marker::done) &&
                          armOf(combat_.soldier(id).kit.slot(shotOf(combat_, action).slot)).family == Family::bow;
  combat_.mark(id, Marker::done);
  if (id != captain()) combat_.mark(id, Marker::follows, captain() + 1);
  combat_.mark(id, Marker::halfMoved, static_cast<int>(advances));
  combat_.mark(id, Marker::nocked, static_cast<int>(firstArrow));
  switch (action.verb) {
    case Verb::move: combat_.move(id, Gait::moved, action.path); break;
    case Verb::charge: combat_.charge(id, action.target, action.fantasy); break;
    case Verb::strike: combat_.engage(onsetOf(action)); break;
    case Verb::shoot:
      for (const PieceId struck : struckBy(combat_, shotOf(combat_, action))) combat_.mark(struck, Marker::shotAt);
      combat_.shoot(shotOf(combat_, action), 0);
      break;
    default:
      combat_.mark(id, Marker::formed);
      combat_.mark(id, Marker::crossbowEmpty, 0);
      combat_.mark(id, Marker::gunEmpty, 0);
  }
}

}  // namespace mettle::warband
