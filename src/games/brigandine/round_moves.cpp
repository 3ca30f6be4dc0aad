// Phases 3 and 7: moving (B11, B14), changing weapons and reloading a crossbow (B20).
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Verdict Game::judgeMover(PieceId id) const {
  const Piece& piece = fray_.piece(id);
  if (phase() != Phase::firstMove && phase() != Phase::secondMove) {
    return Refusal{"B11", "Pieces move in the first and second move phases."};
  }
  if (piece.has(Marker::wavering)) return Refusal{"B10", "Wavering peasants do nothing this round."};
  if (piece.has(Marker::done)) return Refusal{"B11", "He has already moved in this phase."};
  if (piece.has(Marker::fought)) return Refusal{"B11", "A piece that was in melee makes no further move this round."};
  return {};
}

Verdict Game::judgeMove(const Action& action) const {
  if (const Verdict verdict = judgeMover(action.piece)) return verdict;
  return fray_.moveCourse(action.piece).judge(action.path).refusal;
}

void Game::move(const Action& action) {
  const PieceId id = action.piece;
  if (fray_.engaged(id)) fray_.mark(id, Marker::brokeOff);
  fray_.happen(Moved{id, Gait::moved, action.path});
  fray_.mark(id, Marker::done);
  fray_.mark(id, Marker::moved);
  if (phase() == Phase::firstMove && fray_.classOf(id).is(Trait::gunpowder)) fray_.mark(id, Marker::movedFirst);
  fray_.mark(id, Marker::aimingAt, 0);
}

Verdict Game::judgeDraw(const Action& action) const {
  const Kit& kit = fray_.soldier(action.piece).kit;
  if (phase() != Phase::firstMove) return Refusal{"B11", "Weapons are changed in the first move phase."};
  if (action.value >= kit.slots() || !goesInHand(kit.slot(action.value))) {
    return Refusal{"B9", "That is not a weapon that he can take in hand."};
  }
  if (action.value == fray_.piece(action.piece).markers[Marker::inHand])
    return Refusal{"B9", "It is already in his hand."};
  return judgeUse(fray_.classOf(action.piece), kit, kit.slot(action.value));
}

void Game::draw(const Action& action) {
  fray_.mark(action.piece, Marker::inHand, action.value);
  fray_.mark(action.piece, Marker::drew);
  fray_.mark(action.piece, Marker::aimingAt, 0);
}

Verdict Game::judgeReload(PieceId id) const {
  if (phase() != Phase::secondMove) return Refusal{"B20", "A crossbow is reloaded in the second move phase."};
  if (fray_.inHand(id) != Item::crossbow || !fray_.piece(id).has(Marker::crossbowEmpty)) {
    return Refusal{"B20", "He has no empty crossbow in hand."};
  }
  if (fray_.shotsLeft(id, fray_.piece(id).markers[Marker::inHand]) == 0) return Refusal{"B7", "He is out of bolts."};
  return judgeMover(id);
}

void Game::reload(PieceId id) {
  fray_.mark(id, Marker::crossbowEmpty, 0);
  fray_.mark(id, Marker::done);
}

}  // namespace mettle::brigandine
