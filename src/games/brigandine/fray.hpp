#pragma once

#include <span>

#include "engine/scene.hpp"
#include "engine/victory.hpp"
#include "games/brigandine/arithmetic.hpp"
#include "games/brigandine/forces.hpp"

namespace mettle::brigandine {

/// A scene whose pieces are soldiers. It knows their state and how they are hurt, but not the order of play.
class Fray : public Scene {
 public:
  /// `sides` has the side of each seat. Throws BadInput if the forces cannot take the field.
  Fray(Battlefield battlefield, const Forces& forces, std::span<const Side> sides);

  const Soldier& soldier(PieceId id) const { return (*fighters_)[id].soldier; }
  const Class& classOf(PieceId id) const { return (*fighters_)[id].soldierClass; }

  Item inHand(PieceId id) const { return soldier(id).kit.slot(piece(id).markers[Marker::inHand]); }
  /// The men who strike in its attacks, including any who fall at the same moment (B12).
  int men(PieceId id) const;
  /// Its class stats as they stand.
  Sheet sheet(PieceId id) const { return sheetOf(soldier(id), classOf(id), inHand(id), men(id)); }
  int startingHits(PieceId id) const { return (*fighters_)[id].hits; }
  int hitsLeft(PieceId id) const { return startingHits(id) - piece(id).markers[Marker::damage]; }
  Toughness toughness(PieceId id) const { return {hitsLeft(id), sheet(id).simul, piece(id).markers[Marker::tally]}; }
  Length halfMove(PieceId id) const { return field().inches(sheet(id).halfMove); }
  /// B14: the terms of a move of ½mv, which from contact must break off.
  Course moveCourse(PieceId id) const {
    return courseFor(id, {piece(id).body, halfMove(id), engaged(id) ? Contact::shunned : Contact::stops});
  }
  /// B7: none if the weapon has no limit.
  std::optional<int> shotsLeft(PieceId id, int slot) const;
  /// B18: hits lost, counting all of a piece that has left.
  Losses losses(Side side) const;

  void spendShot(PieceId id, int slot);
  /// B13: tallies hits on a piece. A `simultaneous` attack leaves it standing until `settle`.
  void inflict(PieceId target, PieceId by, int hits, bool simultaneous);
  /// B12: removes the pieces that simultaneous attacks have defeated.
  void settle();
  /// F8, B10: it falls back ½mv from the enemy, or flees if it is trapped.
  void fallBackFrom(PieceId id, PieceId enemy);

  /// Throws BadInput unless this is a possible position of the same battle.
  void restore(const Table& table);

 private:
  struct Fighter {
    Soldier soldier;
    Class soldierClass;
    int hits = 0;
  };

  std::shared_ptr<const std::vector<Fighter>> fighters_;
};

}  // namespace mettle::brigandine
