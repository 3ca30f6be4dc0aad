#pragma once

#include "engine/prompt.hpp"
#include "engine/victory.hpp"
#include "games/bravado/forces.hpp"

namespace mettle::bravado {

/// V14: the gap between two pieces. On hexes, only the cells between them count.
Length fireRange(const Field& field, Body firer, Body target);
/// V20: whether foot is near enough to a transport to ride in it.
inline bool isInLiftRange(const Field& field, Body a, Body b) { return fireRange(field, a, b) <= field.inches(2); }

/// A scene whose pieces are units and commanders. It knows how they move and are shaken, but not the order of play.
class UnitScene : public Scene {
 public:
  /// `sides` has the side of each seat. Throws BadInput if the forces cannot take the field.
  UnitScene(Battlefield ground, const Forces& forces, std::span<const Side> sides);

  const Options& options() const { return roll_->options; }
  const std::string& nameOf(PieceId id) const { return roll_->pieces[id].name; }
  /// For a commander: his move, and his command range as `longRange`.
  const UnitType& typeOf(PieceId id) const { return roll_->pieces[id].type; }
  Quality qualityOf(PieceId id) const { return roll_->pieces[id].quality; }
  Length allowance(PieceId id) const { return underLoad(id, field().inches(typeOf(id).move)); }
  Length commandRange(PieceId commander) const { return field().inches(typeOf(commander).longRange); }
  Grade gradeOf(PieceId id) const { return piece(id).grade(); }
  /// V20: whether it has a trait that goes by a Form order, and has not moved since one.
  bool isSettledAs(PieceId id, UnitTrait trait) const { return piece(id).has(Marker::settled) && typeOf(id).is(trait); }
  /// V14, V20: how far it can fire as it now stands, in inches; 0 if it cannot.
  int fireReach(PieceId id) const;

  /// V5: his player's units within his command range, on a map.
  Bounded<PieceId, maxPieces> inCommandOf(PieceId commander) const;
  /// V10, V16: whether a unit could take this order if it were in command range.
  Objection judgeFitness(PieceId unit, Verb order) const;
  /// The part of that which also holds for what is done at no cost.
  Objection judgeGrade(PieceId unit, Verb order) const;
  /// V5: those in his range that he could activate.
  Bounded<PieceId, maxPieces> commandableBy(PieceId commander) const;
  /// V11: whether it may fire after a move of this cost.
  bool firesAfter(PieceId unit, Length cost) const {
    const UnitType& type = typeOf(unit);
    return 2 * cost <= allowance(unit) && type.longRange > 0 && type.kind != Kind::artillery &&
           !type.is(UnitTrait::limbers);
  }
  /// V20: the move, in inches, of the fastest transport that is near enough to carry it; 0 if none would speed it.
  int liftFor(PieceId unit) const;
  /// V18: the unit that a commander is attached to, or `nobody`.
  PieceId unitJoinedBy(PieceId commander) const;
  /// V9, V18: whether a commander who is not exhausted is attached to it.
  bool led(PieceId unit) const;
  /// F9: whether `other` is outside its front arc.
  bool flanked(PieceId unit, PieceId other) const;

  /// A course of this allowance, at the piece's own price for broken ground.
  Course course(PieceId id, Length distance, Contact contact) const;
  /// V11: the ordinary move, and whichever of the faster rates it could earn from where it stands.
  Courses moveCourses(PieceId unit) const;

  /// V15: the path by which it would fall back 6″; none if it is trapped.
  std::optional<Path> wayBack(PieceId unit, PieceId enemy) const;

  /// F11: morale grades lost.
  Losses losses(Side side) const;

  /// These two, and `overrunCommanders`, are left to the players off the map.
  void turnTowards(PieceId id, PieceId other);
  void turnToNearestEnemy(PieceId id);
  /// V11, V20
  void form(PieceId unit);
  /// Moves a unit, which is then no longer formed, settled or still.
  void march(PieceId unit, Gait gait, const Path& path);
  /// V18: enemy commanders whom the unit has ended a move against go to their nearest unit.
  void overrunCommanders(PieceId unit);
  /// V16
  void shake(PieceId unit, int grades);
  /// V15, V18: it falls back 6″ with its commanders, or is removed if it is trapped.
  void fallBackFrom(PieceId unit, PieceId enemy);
  /// V10, V17: recovery, and the clearing of a turn's markers, for one side.
  void endTurnOf(Side side);

 private:
  struct Entry {
    std::string name;
    UnitType type;
    Quality quality = Quality::trained;
    Rating rating = Rating::able;
  };
  struct Roll {
    Options options;
    std::vector<Entry> pieces;
    std::vector<PieceId> commanders;
  };

  Piece newPiece(Seat seat, Side side, const Entry& entry, bool commander, const Actor* actor) const;
  Bounded<PieceId, maxPieces> standingCommanders(Side side) const;
  bool carries(PieceId unit, PieceId commander) const {
    return field().covers(piece(unit).body, piece(commander).body.at);
  }
  Mover moverOf(PieceId id, Length distance, Contact contact) const;
  void remove(PieceId unit);

  std::shared_ptr<const Roll> roll_;
};

}  // namespace mettle::bravado
