// Phases 3 and 7: moving (B11, B14), charging (B15), changing weapons and reloading a crossbow (B20).
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Verdict Game::judgeMover(PieceId id) const {
  const Piece& piece = fray_.piece(id);
  if (phase() != Phase::firstMove && phase() != Phase::secondMove) {
    return Refusal{"B11", "Pieces move in the first and second move phases."};
  }
  if (const Verdict verdict = fray_.judgeAble(id)) return verdict;
  if (piece.has(Marker::charged)) return Refusal{"B15", "A charger does nothing else in that round."};
  if (piece.has(Marker::done)) return Refusal{"B11", "This soldier has already moved in this phase."};
  if (piece.has(Marker::fought)) return Refusal{"B11", "A piece that was in melee makes no further move this round."};
  return {};
}

Courses Game::coursesOf(PieceId id) const {
  return judgeMover(id) || forcedCharge(id) ? Courses{} : Courses{fray_.moveCourse(id)};
}

Verdict Game::judgeMove(const Action& action) const {
  if (const Verdict verdict = judgeMover(action.piece)) return verdict;
  if (forcedCharge(action.piece)) return Refusal{"B10", "This Knight rose to a taunt, and must make that charge."};
  return fray_.moveCourse(action.piece).judge(action.path).refusal;
}

bool Game::mayCharge(PieceId id) const {
  return phase() == Phase::firstMove && !judgeMover(id) && !judgeCharger(fray_, id);
}

std::optional<Action> Game::forcedCharge(PieceId id) const {
  const PieceId taunter = fray_.piece(id).named(Marker::goadedBy);
  if (taunter == nobody || !mayCharge(id) || judgeCharge(fray_, id, taunter)) return std::nullopt;
  return Action{Verb::charge, id, taunter};
}

Verdict Game::judgeCharging(const Action& action) const {
  if (phase() != Phase::firstMove) return Refusal{"B15", "A charge is made in place of the first move."};
  if (const Verdict verdict = judgeMover(action.piece)) return verdict;
  if (const Verdict verdict = judgeCharge(fray_, action.piece, action.target)) return verdict;
  if (forcedCharge(action.piece).value_or(action).target != action.target)
    return Refusal{"B10", "A taunted Knight must charge the taunter."};
  return judgeAttack(fray_, action.piece, action.target, action.fantasy);
}

void Game::move(const Action& action) {
  const PieceId id = action.piece;
  fray_.mark(id, Marker::done);
  if (phase() == Phase::firstMove && fray_.classOf(id).is(Trait::gunpowder)) fray_.mark(id, Marker::movedFirst);
  action.verb == Verb::charge ? fray_.charge(id, action.target, action.fantasy)
                              : fray_.move(id, Gait::moved, action.path);
}

Verdict Game::judgeDraw(const Action& action) const {
  if (phase() != Phase::firstMove) return Refusal{"B11", "Weapons are changed in the first move phase."};
  if (fray_.piece(action.piece).has(Marker::charged))
    return Refusal{"B15", "A charger does nothing else in that round."};
  return fray_.judgeDraw(action.piece, action.value);
}

Verdict Game::judgeReload(PieceId id) const {
  if (phase() != Phase::secondMove) return Refusal{"B20", "A crossbow is reloaded in the second move phase."};
  if (fray_.inHand(id) != Item::crossbow || !fray_.piece(id).has(Marker::crossbowEmpty)) {
    return Refusal{"B20", "There is no empty crossbow in hand."};
  }
  if (fray_.shotsLeft(id, fray_.piece(id).markers[Marker::inHand]) == 0)
    return Refusal{"B7", "There are no bolts left."};
  return judgeMover(id);
}

}  // namespace mettle::brigandine
