#pragma once

// Who may attack whom, and with which dice. Nothing here knows the order of play.

#include "games/brigandine/fray.hpp"
#include "games/brigandine/odds.hpp"

namespace mettle::brigandine {

/// A piece shooting with one slot of its kit.
struct Shot {
  PieceId shooter = nobody;
  PieceId target = nobody;
  int slot = 0;
};

/// The shot with the weapon in hand.
Shot shotInHand(const Fray& fray, PieceId shooter, PieceId target);

/// Whether `target` is an enemy that can still be attacked at all.
Verdict judgeTarget(const Fray& fray, PieceId attacker, PieceId target);
/// B7, B20, B21: whether this slot holds a missile weapon that is fit to shoot.
Verdict judgeMissile(const Fray& fray, PieceId shooter, int slot);
/// B10, B14, B20: whether the shot can reach its target, whatever the phase.
Verdict judgeLineOfFire(const Fray& fray, const Shot& shot);

/// B10: whether it is a Scout in armour light enough to sneak.
bool sneaks(const Fray& fray, PieceId id);

/// B20, B21: one roll for each four men or part.
using Volleys = Bounded<Check, 3>;
Volleys volleysOf(const Fray& fray, const Shot& shot);
Odds oddsOf(const Fray& fray, const Shot& shot);

/// B22
Check skirmishCheck(const Fray& fray, PieceId attacker, PieceId target);
/// B23
Check defenceCheck(const Fray& fray, PieceId defender);
/// B23, B28: whether defending against these dice saves more than the defender's own attack would do.
bool defendingIsBest(const Fray& fray, PieceId attacker, PieceId defender, const Faces& attack);

/// B18
Check moraleCheck(const Fray& fray, PieceId id, Test test);

}  // namespace mettle::brigandine
