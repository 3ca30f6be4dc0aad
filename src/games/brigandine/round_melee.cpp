// Phase 5: skirmish melee (B22), defensive action (B23) and standing orders (B28).
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Verdict Game::judgeStrike(const Action& action) const {
  if (phase() != Phase::melee) return Refusal{"B11", "Pieces attack in the melee phase."};
  if (const Verdict verdict = judgeTarget(fray_, action.piece, action.target)) return verdict;
  if (!fray_.inContact(action.piece, action.target)) return Refusal{"B22", "The target is not in contact."};
  if (fray_.piece(action.piece).has(Marker::done)) return Refusal{"B22", "He has already attacked in this round."};
  if (fray_.piece(action.piece).has(Marker::attackSpent)) return Refusal{"B23", "He gave up his attack to defend."};
  return {};
}

void Game::strike(const Action& action) {
  fray_.mark(action.piece, Marker::done);
  fray_.mark(action.piece, Marker::attackSpent);
  for (const PieceId id : {action.piece, action.target}) {
    fray_.mark(id, Marker::fought);
    fray_.mark(id, Marker::aimingAt, 0);
  }
  step_ = {Stage::attack, step_.turn, action.piece, action.target};
}

bool Game::mayDefend(PieceId attacker, PieceId target) const {
  const Piece& defender = fray_.piece(target);
  return !defender.has(Marker::attackSpent) && !defender.has(Marker::wavering) &&
         table().seats[defender.seat][Marker::initiative] <
             table().seats[fray_.piece(attacker).seat][Marker::initiative];
}

void Game::rollAttack(const Faces& faces) {
  const Check check = awaitedCheck();
  const int hits = skirmishHits(faces, check.need);
  record(check, faces, hits, step_.actor, step_.target);
  step_.faces = faces;
  if (hits == 0 || !mayDefend(step_.actor, step_.target)) {
    endAttack(hits);
    return;
  }
  switch (static_cast<StandingOrder>(table().seats[fray_.piece(step_.target).seat][Marker::standingOrder])) {
    case StandingOrder::ask: step_.stage = Stage::defenceChoice; break;
    case StandingOrder::always: answerAttack(true); break;
    case StandingOrder::never: answerAttack(false); break;
    case StandingOrder::best: answerAttack(defendingIsBest(fray_, step_.actor, step_.target, faces)); break;
  }
}

void Game::answerAttack(bool defends) {
  if (!defends) {
    endAttack(skirmishHits(step_.faces, skirmishCheck(fray_, step_.actor, step_.target).need));
    return;
  }
  fray_.mark(step_.target, Marker::attackSpent);
  step_.stage = Stage::defence;
}

void Game::rollDefence(const Faces& faces) {
  const int need = skirmishCheck(fray_, step_.actor, step_.target).need;
  const int standing = skirmishHits(step_.faces, need, faces);
  Check check = awaitedCheck();
  // The log shows the lowest score that cancels anything.
  check.need = highestResult + 1;
  for (const int face : step_.faces) {
    if (face >= need) check.need = static_cast<std::int8_t>(std::min<int>(check.need, face + 1));
  }
  record(check, faces, skirmishHits(step_.faces, need) - standing, step_.target, step_.actor);
  endAttack(standing);
}

void Game::endAttack(int hits) {
  fray_.inflict(step_.target, step_.actor, hits, simultaneous(step_.actor, step_.target));
  afterAttackOn(step_.target, step_.actor);
  step_ = {Stage::choice, step_.turn};
}

}  // namespace mettle::brigandine
