#pragma once

// B15: who may charge whom, and along which path.

#include "games/brigandine/fray.hpp"

namespace mettle::brigandine {

/// Whether a piece that is free to move could charge at all.
Verdict judgeCharger(const Fray& fray, PieceId charger);
Verdict judgeCharge(const Fray& fray, PieceId charger, PieceId target);
/// The terms of the whole charge.
Course chargeCourse(const Fray& fray, PieceId charger);
Path chargePathOf(const Fray& fray, PieceId charger, PieceId target);
/// B10
bool keptOffByStakes(const Fray& fray, PieceId charger, PieceId target);
/// Whether the target, which the charger has reached, is foot that must check morale against a rider.
bool mustStand(const Fray& fray, PieceId charger, PieceId target);

}  // namespace mettle::brigandine
