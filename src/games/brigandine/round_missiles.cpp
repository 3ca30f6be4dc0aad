// Phases 2, 4, 6 and 8: shooting (B20), and declaring and firing gunpowder arms (B21).
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Verdict Game::judgeShoot(const Action& action) const {
  const PieceId id = action.piece;
  const Piece& piece = fray_.piece(id);
  const Family family = armOf(fray_.inHand(id)).family;
  if (phase() != Phase::firstMissiles && phase() != Phase::secondMissiles) {
    return Refusal{"B11", "Pieces shoot in the first and second missile phases."};
  }
  if (family == Family::gunpowder) return Refusal{"B21", "An arquebus is declared in phase 2 and fires in phase 6."};
  if (const Verdict verdict = judgeMissile(fray_, id, piece.markers[Marker::inHand])) return verdict;
  if (piece.has(Marker::done)) return Refusal{"B11", "He has already shot in this phase."};
  if (piece.has(Marker::fought)) return Refusal{"B11", "A piece that was in melee takes no further shot this round."};
  if (piece.has(Marker::brokeOff) && !sneaks(fray_, id)) {
    return Refusal{"B14", "A piece that broke off from contact cannot shoot this round."};
  }
  if (phase() == Phase::secondMissiles) {
    if (family != Family::bow) return Refusal{"B11", "Only bows shoot in the second missile phase."};
    if (piece.has(Marker::moved)) return Refusal{"B11", "An archer who has moved has no second shot."};
  }
  return judgeLineOfFire(fray_, shotInHand(fray_, id, action.target));
}

void Game::shoot(PieceId shooter, PieceId target) { step_ = {Stage::shot, step_.turn, shooter, target}; }

Verdict Game::judgeDeclare(const Action& action) const {
  const Piece& piece = fray_.piece(action.piece);
  const Item item = fray_.soldier(action.piece).kit.slot(action.value);
  if (phase() != Phase::declare) return Refusal{"B21", "Gunpowder arms are declared in phase 2."};
  if (armOf(item).family != Family::gunpowder) return Refusal{"B21", "Only an arquebus or a grenade is declared."};
  if (piece.has(Marker::done)) return Refusal{"B11", "His target is declared, and that is final."};
  if (goesInHand(item) && action.value != piece.markers[Marker::inHand]) {
    return Refusal{"B20", "The arquebus must be in hand."};
  }
  if (const Verdict verdict = judgeMissile(fray_, action.piece, action.value)) return verdict;
  return judgeTarget(fray_, action.piece, action.target);
}

/// Any enemy may be declared, but nobody is asked about one who cannot come within range in time.
bool Game::worthDeclaring(const Action& action) const {
  const Length range = fray_.field().inches(armOf(fray_.soldier(action.piece).kit.slot(action.value)).range);
  return fray_.range(action.piece, action.target) <= range + fray_.halfMove(action.target);
}

void Game::declare(const Action& action) {
  fray_.mark(action.piece, Marker::aimingWith, action.value);
  fray_.mark(action.piece, Marker::aimingAt, action.target + 1);
  fray_.mark(action.piece, Marker::done);
}

std::optional<Shot> Game::declaredShot(PieceId id) const {
  const Piece& piece = fray_.piece(id);
  if (!piece.has(Marker::aimingAt)) return std::nullopt;
  return Shot{id, static_cast<PieceId>(piece.markers[Marker::aimingAt] - 1), piece.markers[Marker::aimingWith]};
}

/// Starts the shot of the player's next gunner who still has one. The others hold their fire.
bool Game::nextGunner() {
  for (const PieceId id : table().ofSeat(activeSeat())) {
    const std::optional<Shot> shot = declaredShot(id);
    if (!shot || fray_.piece(id).has(Marker::done)) continue;
    if (!judgeLineOfFire(fray_, *shot)) {
      shoot(id, shot->target);
      return true;
    }
    fray_.mark(id, Marker::aimingAt, 0);
  }
  return false;
}

Shot Game::shotInFlight() const {
  Shot shot = shotInHand(fray_, step_.actor, step_.target);
  if (phase() == Phase::artillery) shot.slot = fray_.piece(step_.actor).markers[Marker::aimingWith];
  return shot;
}

void Game::rollShot(const Faces& faces) {
  const Shot shot = shotInFlight();
  const Volleys volleys = volleysOf(fray_, shot);
  const Check& check = volleys[step_.volley];
  const int hits = missileHits(faces[0], check.need);
  record(check, faces, hits, shot.shooter, shot.target);

  const Body burst = fray_.piece(shot.target).body;
  const bool grenade = fray_.soldier(shot.shooter).kit.slot(shot.slot) == Item::grenade;
  for (const PieceId id : table().onField()) {
    if (id == shot.target || (grenade && fray_.field().within(burst, fray_.piece(id).body, fray_.field().inch))) {
      fray_.inflict(id, shot.shooter, hits, simultaneous(shot.shooter, id));
    }
  }
  if (check.test == Test::artillery && faces[0] == 1) {
    step_.stage = Stage::misfire;
  } else if (++step_.volley == volleys.size() || judgeTarget(fray_, shot.shooter, shot.target)) {
    endShot();
  }
}

void Game::rollMisfire(const Faces& faces) {
  const Check check = awaitedCheck();
  const bool safe = faces[0] >= check.need;
  record(check, faces, static_cast<int>(safe), step_.actor, nobody);
  if (!safe) fray_.inflict(step_.actor, nobody, 1, false);
  endShot();
}

void Game::endShot() {
  const Shot shot = shotInFlight();
  const Item item = fray_.soldier(shot.shooter).kit.slot(shot.slot);
  fray_.spendShot(shot.shooter, shot.slot);
  fray_.mark(shot.shooter, Marker::done);
  fray_.mark(shot.shooter, Marker::shot);
  if (item == Item::crossbow) fray_.mark(shot.shooter, Marker::crossbowEmpty);
  if (item == Item::arquebus) fray_.mark(shot.shooter, Marker::gunEmpty);
  if (phase() == Phase::artillery) {
    fray_.mark(shot.shooter, Marker::fired);
  } else {
    fray_.mark(shot.shooter, Marker::aimingAt, 0);
  }
  afterAttackOn(shot.target, shot.shooter);
  step_ = {Stage::choice, step_.turn};
}

void Game::reloadGuns() {
  for (const PieceId id : table().onField()) {
    const Piece& piece = fray_.piece(id);
    if (!piece.has(Marker::fired) && !piece.has(Marker::movedFirst) && !piece.has(Marker::fought)) {
      fray_.mark(id, Marker::gunEmpty, 0);
    }
  }
}

}  // namespace mettle::brigandine
