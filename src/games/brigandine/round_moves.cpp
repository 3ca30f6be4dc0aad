// Phases 3 and 7: moving (B11, B14), charging (B15), changing weapons and reloading a crossbow (B20).
#include "engine/storyteller.hpp"
#include "games/brigandine/aid.hpp"
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Objection Game::judgeMover(PieceId id) const {
  const Piece& piece = combat_.piece(id);
  if (!isMovePhase()) {
    return Refusal{"B11", "Pieces move in the first and second move phases."};
  }
  if (const Objection objection = combat_.judgeAble(id)) return objection;
  if (piece.has(Marker::charged)) return Refusal{"B15", "A charger does nothing else in that round."};
  if (piece.has(Marker::done)) return Refusal{"B11", "This soldier has already moved in this phase."};
  if (piece.has(Marker::fought)) return Refusal{"B11", "A piece that was in melee makes no further move this round."};
  return {};
}

Courses Game::coursesOf(PieceId id) const {
  return combat_.offMap() || judgeMover(id) || forcedCharge(id) ? Courses{} : Courses{combat_.moveCourse(id)};
}

Objection Game::judgeMove(const Action& action) const {
  if (const Objection objection = judgeMover(action.piece)) return objection;
  if (forcedCharge(action.piece)) return Refusal{"B10", "This Knight rose to a taunt, and must make that charge."};
  if (combat_.offMap()) return judgeMoveOffMap(action);
  return combat_.moveCourse(action.piece).judge(action.path).refusal;
}

bool Game::mayCharge(PieceId id) const {
  return phase() == Phase::firstMove && !judgeMover(id) && !judgeCharger(combat_, id);
}

std::optional<Action> Game::forcedCharge(PieceId id) const {
  const PieceId taunter = combat_.piece(id).named(Marker::goadedBy);
  if (taunter == nobody || combat_.offMap() || !mayCharge(id) || judgeCharge(combat_, id, taunter)) return std::nullopt;
  return Action{Verb::charge, id, taunter};
}

Objection Game::judgeCharging(const Action& action) const {
  if (phase() != Phase::firstMove) return Refusal{"B15", "A charge is made in place of the first move."};
  if (const Objection objection = judgeMover(action.piece)) return objection;
  if (const Objection objection = judgeCharge(combat_, action.piece, action.target)) return objection;
  if (forcedCharge(action.piece).value_or(action).target != action.target)
    return Refusal{"B10", "A taunted Knight must charge the taunter."};
  return judgeAttack(combat_, action.piece, action.target, action.fantasy);
}

void Game::move(const Action& action) {
  const PieceId id = action.piece;
  combat_.mark(id, Marker::done);
  if (phase() == Phase::firstMove && combat_.classOf(id).is(Trait::gunpowder)) combat_.mark(id, Marker::movedFirst);
  if (action.verb == Verb::charge) {
    combat_.charge(id, action.target, action.fantasy);
  } else {
    combat_.move(id, Gait::moved, action.path);
    unfoldStory(combat_, moversOf(combat_.piece(id).side));
  }
}

/// F15, F17: battering takes the place of a move. The rest can be done before one or after it.
Objection Game::judgeOnTheField(const Action& action) const {
  const Piece& piece = combat_.piece(action.piece);
  const bool hasOnlyMoved = isMovePhase() && piece.has(Marker::done) && !piece.has(Marker::charged);
  if (action.verb == Verb::batter || !hasOnlyMoved) {
    if (const Objection objection = judgeMover(action.piece)) return objection;
  }
  if (forcedCharge(action.piece)) return Refusal{"B10", "This Knight rose to a taunt, and must make that charge."};

  return judgeFreeAction(combat_, action);
}

void Game::actOnTheField(const Action& action) {
  if (action.verb == Verb::batter) {
    for (const Marker marker : {Marker::done, Marker::moved, Marker::handled}) combat_.mark(action.piece, marker);
    combat_.mark(action.piece, Marker::aimingAt, 0);
  }
  takeFreeAction(combat_, action);
}

Objection Game::judgeDraw(const Action& action) const {
  if (phase() != Phase::firstMove) return Refusal{"B11", "Weapons are changed in the first move phase."};
  if (combat_.piece(action.piece).has(Marker::charged))
    return Refusal{"B15", "A charger does nothing else in that round."};
  return combat_.judgeDraw(action.piece, action.value);
}

Objection Game::judgeReload(PieceId id) const {
  if (phase() != Phase::secondMove) return Refusal{"B20", "A crossbow is reloaded in the second move phase."};
  if (combat_.inHand(id) != Item::crossbow || !combat_.piece(id).has(Marker::crossbowEmpty)) {
    return Refusal{"B20", "There is no empty crossbow in hand."};
  }
  if (combat_.shotsLeft(id, combat_.piece(id).markers[Marker::inHand]) == 0)
    return Refusal{"B7", "There are no bolts left."};
  return judgeMover(id);
}

}  // namespace mettle::brigandine
