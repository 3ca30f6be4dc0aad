#pragma once

#include "ai/moves.hpp"
#include "games/brigandine/combat.hpp"

namespace mettle::ai {

/// Weighs the places to which one soldier could move or charge, in points' worth of harm.
class Outlook {
 public:
  /// `attacksAfter`: whether a move of ½mv is followed at once by its shot or its melee.
  Outlook(const brigandine::SoldierScene& troops, PieceId id, bool attacksAfter);

  /// The best of the moves by these courses and the charges among these offers, unless it is better to stay.
  std::optional<Action> bestMove(Courses courses, std::span<const Action> offers);

 private:
  double at(Point place, bool attacks);
  double ofCharge(const Action& charge);

  double blowFrom(PieceId enemy);
  double meleeValue(bool attacks);
  double shotValue(bool still, bool attacks) const;
  double danger() const;
  double lag(Point place, bool hasShot) const;

  brigandine::SoldierScene troops_;
  PieceId id_;
  Piece self_;
  bool attacksAfter_;
  std::vector<PieceId> enemies_;
  std::vector<Point> goals_;
  March march_;
};

}  // namespace mettle::ai
