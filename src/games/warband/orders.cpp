// W3, W4: the orders that activated pieces take.
#include "games/brigandine/aid.hpp"
#include "games/warband/game.hpp"

namespace mettle::warband {

using namespace brigandine;

namespace {

/// The counts of `Marker::loosed`.
constexpr int hasShot = 1;
constexpr int cameTooLate = 2;

}  // namespace

std::optional<int> Game::ordersLeft() const {
  if (!longGame_ || commandStep().part != bravado::Part::orders) return std::nullopt;

  const Markers& seat = table().seats[activeSeat()];
  return std::max(0, seat[Marker::bid] - seat[Marker::ordersGiven]);
}

/// Whether it may do something of this kind now, leaving aside where and at whom.
Objection Game::judgeActing(PieceId id, Verb verb) const {
  if (commandStep().part != bravado::Part::orders || table().over() || !combat_.onField(id) ||
      combat_.piece(id).seat != activeSeat())
    return Refusal{"V5", "A captain gives orders only to the same player's pieces."};
  const Piece& piece = combat_.piece(id);
  if (piece.has(Marker::ordered) && !piece.has(Marker::done))
    return Refusal{"W8", "This piece has had its order for this turn."};
  if (!piece.has(Marker::commanded)) {
    if (piece.standing()) return Refusal{"W3", "A standing captain takes no other captain's orders."};
    if (piece.named(Marker::follows) == captain() && combat_.classOf(id).is(Trait::levy))
      return Refusal{"W3", "These peasants are out of range or have failed their check."};
    if (piece.has(Marker::follows) && piece.named(Marker::follows) != captain())
      return Refusal{"W3", "This piece follows another captain in this turn."};
    return Refusal{"V5", "This piece is outside the captain's range."};
  }

  const bool hasAttack = piece.has(Marker::halfMoved) || (verb == Verb::shoot && piece.has(Marker::nocked));
  const bool follows = hasAttack && (verb == Verb::shoot || verb == Verb::strike);
  const bool isFree = isFieldAction(verb) && verb != Verb::batter;
  if (piece.has(Marker::done) && !follows && !isFree)
    return Refusal{"W3", "This piece has taken its order in this phase."};
  if (!piece.has(Marker::done) && !isFree && ordersLeft() == 0)
    return Refusal{"W8", "The captain has given all the orders that the bid allows."};
  if (verb == Verb::shoot && piece.markers[Marker::loosed] == cameTooLate)
    return Refusal{"W3", "Archers move before any of them shoots. This one advanced too late."};

  if (verb == Verb::form) return {};
  if (piece.grade() == Grade::D) return Refusal{"W5", "At grade D a piece takes no order but Form."};
  return combat_.judgeAble(id);
}

Objection Game::judgeOrder(const Action& action) const {
  const PieceId id = action.piece;
  if (const Objection objection = judgeActing(id, action.verb)) return objection;
  if (isFieldAction(action.verb)) return judgeFreeAction(combat_, action);

  switch (action.verb) {
    case Verb::draw: return combat_.judgeDraw(id, action.value);
    case Verb::form: return {};
    case Verb::move:
      return combat_.offMap() ? judgeMoveOffMap(action) : mettle::judge(coursesOf(id), action.path).refusal;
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
  if (combat_.offMap() || judgeActing(id, Verb::move)) return {};
  return {combat_.moveCourse(id),
          combat_.courseFor(id, {combat_.piece(id).body, 2 * combat_.halfMove(id), Contact::shunned})};
}

bool Game::mayCharge(PieceId id) const { return !judgeActing(id, Verb::charge) && !judgeCharger(combat_, id); }

bool Game::leavesTimeToAttack(PieceId id, const Path& path) const {
  return combat_.offMap() || !combat_.moveCourse(id).judge(path).refusal;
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

/// Whether any of its player's archers whom it could have shot with has shot in this phase.
bool Game::fellowsHaveShot(PieceId id) const {
  return std::ranges::any_of(table().ofSeat(combat_.piece(id).seat), [&](PieceId other) {
    return combat_.piece(other).markers[Marker::loosed] == hasShot &&
           shootTogether(combat_.inHand(id), combat_.inHand(other));
  });
}

/// It has taken its order, and any attack that was still to come.
void Game::noteOrder(PieceId id) {
  combat_.mark(id, Marker::done);
  if (longGame_) combat_.mark(id, Marker::ordered);
  if (id != captain()) combat_.mark(id, Marker::follows, captain() + 1);
  combat_.mark(id, Marker::halfMoved, 0);
  combat_.mark(id, Marker::nocked, 0);
}

void Game::advanceOrRun(const Action& action) {
  const PieceId id = action.piece;
  noteOrder(id);

  if (leavesTimeToAttack(id, action.path)) combat_.mark(id, Marker::halfMoved);
  if (fellowsHaveShot(id)) combat_.mark(id, Marker::loosed, cameTooLate);
  combat_.move(id, Gait::moved, action.path);
}

/// For an archer who has taken no order yet, joining in is a Stand.
void Game::shoot(const Shot& shot) {
  const bool bows = armOf(combat_.soldier(shot.shooter).kit.slot(shot.slot)).family == Family::bow;
  for (const PieceId id : archersOf(shot)) {
    const bool firstArrow = bows && !combat_.piece(id).has(Marker::done);
    noteOrder(id);
    combat_.mark(id, Marker::nocked, static_cast<int>(firstArrow));
    combat_.mark(id, Marker::loosed, hasShot);
  }

  for (const PieceId struck : struckBy(combat_, shot)) combat_.mark(struck, Marker::shotAt);
  combat_.shoot(shot, 0);
}

/// Archers who join in another's shot cost nothing.
void Game::order(const Action& action) {
  const bool hadOrder = combat_.piece(action.piece).has(Marker::done);
  const Seat seat = activeSeat();
  carryOut(action);

  if (longGame_ && !hadOrder && combat_.piece(action.piece).has(Marker::done))
    combat_.markSeat(seat, Marker::ordersGiven, table().seats[seat][Marker::ordersGiven] + 1);
}

void Game::carryOut(const Action& action) {
  const PieceId id = action.piece;
  if (isFieldAction(action.verb)) {
    // F15: battering is its order, and counts as a move.
    if (action.verb == Verb::batter) {
      noteOrder(id);
      combat_.mark(id, Marker::moved);
    }
    takeFreeAction(combat_, action);
    return;
  }
  switch (action.verb) {
    case Verb::draw: combat_.draw(id, action.value); break;
    case Verb::move: advanceOrRun(action); break;
    case Verb::shoot: shoot(volleyOf(combat_, action)); break;
    case Verb::charge:
      noteOrder(id);
      combat_.charge(id, action.target, action.fantasy);
      break;
    case Verb::strike:
      noteOrder(id);
      combat_.engage(onsetOf(action));
      break;
    default:
      noteOrder(id);
      combat_.mark(id, Marker::formed);
      combat_.mark(id, Marker::crossbowEmpty, 0);
      combat_.mark(id, Marker::gunEmpty, 0);
  }
}

}  // namespace mettle::warband
