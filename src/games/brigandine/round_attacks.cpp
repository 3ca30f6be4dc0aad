// When each attack may be made: taunts and gunners' targets in phase 2, shots in 4 and 8, melee in 5, artillery in 6.
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Objection Game::judgeTaunt(const Action& action) const {
  if (phase() != Phase::declare || action.fantasy) return Refusal{"B10", "Knights are taunted in phase 2."};
  if (const Objection objection = judgeTarget(combat_, action.piece, action.target)) return objection;
  if (!combat_.classOf(action.target).is(Trait::impetuous)) return Refusal{"B10", "Only a Knight can be taunted."};
  if (combat_.sheet(action.piece).attk < 2 * combat_.men(action.piece))
    return Refusal{"B10", "It takes #attk 2 or more to taunt a Knight."};
  if (combat_.piece(action.target).has(Marker::taunted))
    return Refusal{"B10", "That Knight has already been taunted in this round."};
  if (judgeCharge(combat_, action.target, action.piece))
    return Refusal{"B10", "That Knight could not charge this soldier."};
  return {};
}

Objection Game::judgeDeclare(const Action& action) const {
  const Item item = combat_.soldier(action.piece).kit.slot(action.value);
  if (phase() != Phase::declare) return Refusal{"B21", "Gunpowder arms are declared in phase 2."};
  if (armOf(item).family != Family::gunpowder) return Refusal{"B21", "Only an arquebus or a grenade is declared."};
  if (combat_.piece(action.piece).has(Marker::done))
    return Refusal{"B11", "The target is declared, and that is final."};
  return judgeMissile(combat_, {action.piece, action.target, action.value, action.fantasy});
}

/// Any enemy may be declared, but nobody is asked about one who cannot come within range in time.
bool Game::worthDeclaring(const Action& action) const {
  if (combat_.offMap()) return true;

  const Length range = combat_.field().inches(armOf(combat_.soldier(action.piece).kit.slot(action.value)).range);
  return combat_.range(action.piece, action.target) <= range + combat_.halfMove(action.target);
}

void Game::declare(const Action& action) {
  combat_.mark(action.piece, Marker::aimingWith, action.value);
  combat_.mark(action.piece, Marker::aimingFantasy, static_cast<int>(action.fantasy));
  combat_.mark(action.piece, Marker::aimingAt, action.target + 1);
  combat_.mark(action.piece, Marker::done);
}

std::optional<Shot> Game::declaredShot(PieceId id) const {
  const Piece& piece = combat_.piece(id);
  if (!piece.has(Marker::aimingAt)) return std::nullopt;
  return Shot{id, piece.named(Marker::aimingAt), piece.markers[Marker::aimingWith], piece.has(Marker::aimingFantasy)};
}

/// Starts the shot of the player's next gunner who still has one. The others hold their fire.
bool Game::nextGunner() {
  for (const PieceId id : table().ofSeat(activeSeat())) {
    const std::optional<Shot> shot = declaredShot(id);
    if (!shot || combat_.piece(id).has(Marker::done)) continue;

    // B30: a ball would only make a creature that is leaving turn and fight.
    const bool provokes = combat_.leaving(shot->target) && !isFantastic(combat_, *shot);
    if (!provokes && hasClearShot(combat_, *shot)) {
      shoot(*shot);
      return true;
    }
    combat_.mark(id, Marker::aimingAt, 0);
  }
  return false;
}

/// In a move phase, this is about the missile phase that follows.
Objection Game::judgeShooter(PieceId id) const {
  const Piece& piece = combat_.piece(id);
  if (const Objection objection = combat_.judgeAble(id)) return objection;
  if (piece.has(Marker::done) && !isMovePhase()) return Refusal{"B11", "This soldier has already shot in this phase."};
  if (piece.has(Marker::charged)) return Refusal{"B15", "A charger does nothing else in that round."};
  if (piece.has(Marker::fought)) return Refusal{"B11", "A piece that was in melee takes no further shot this round."};
  if (phase() >= Phase::secondMove && piece.has(Marker::moved))
    return Refusal{"B11", "An archer who has moved has no second shot."};
  return {};
}

Objection Game::judgeShoot(const Action& action) const {
  const Piece& piece = combat_.piece(action.piece);
  const Shot shot = shotOf(combat_, action);
  const Family family = armOf(combat_.soldier(action.piece).kit.slot(shot.slot)).family;
  const bool gunTime = phase() == Phase::artillery && family == Family::gunpowder;
  if (phase() != Phase::firstMissiles && phase() != Phase::secondMissiles && !gunTime) {
    return Refusal{"B11", "Pieces shoot in the first and second missile phases."};
  }
  if (family == Family::gunpowder && !gunTime)
    return Refusal{"B21", "Gunpowder is declared in phase 2 and fires in phase 6."};
  if (const Objection objection = judgeMissile(combat_, shot)) return objection;
  if (const Objection objection = judgeShooter(action.piece)) return objection;
  if (gunTime && (piece.has(Marker::moved) || piece.has(Marker::shot)))
    return Refusal{"B21", "A gunner who has done anything else has lost the shot."};
  if (phase() == Phase::secondMissiles && family != Family::bow)
    return Refusal{"B11", "Only bows shoot in the second missile phase."};
  return judgeLineOfFire(combat_, shot);
}

void Game::shoot(const Shot& shot) {
  for (const PieceId id : archersOf(shot)) {
    combat_.mark(id, Marker::done);
    if (phase() == Phase::artillery) {
      combat_.mark(id, Marker::fired);
    } else {
      combat_.mark(id, Marker::aimingAt, 0);
    }
  }
  combat_.shoot(shot, tiedAfter(combat_.piece(shot.shooter).seat));
}

Objection Game::judgeStrike(const Action& action) const {
  if (phase() != Phase::melee) return Refusal{"B11", "Pieces attack in the melee phase."};
  if (const Objection objection = judgeMelee(combat_, action.piece, action.target, action.fantasy)) return objection;
  if (combat_.piece(action.piece).has(Marker::done) || combat_.piece(action.piece).has(Marker::struckAt))
    return Refusal{"B24", "Fighters take turns. This one attacks again when the others have."};
  return {};
}

Onset Game::onsetOf(const Action& strike) const {
  const auto initiative = [&](PieceId id) { return table().seats[combat_.piece(id).seat][Marker::initiative]; };
  return {.opener = strike.piece,
          .other = strike.target,
          .fantasy = strike.fantasy,
          .ahead = initiative(strike.piece) > initiative(strike.target),
          .tied = tiedAfter(combat_.piece(strike.piece).seat)};
}

}  // namespace mettle::brigandine
