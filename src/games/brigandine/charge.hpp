#pragma once

// B15: who may charge whom, and along which path.

#include "games/brigandine/soldier_scene.hpp"

namespace mettle::brigandine {

/// Whether a piece that is free to move could charge at all.
Objection judgeCharger(const SoldierScene& troops, PieceId charger);
Objection judgeCharge(const SoldierScene& troops, PieceId charger, PieceId target);
/// The terms of the whole charge.
Course chargeCourse(const SoldierScene& troops, PieceId charger);
Path chargePathOf(const SoldierScene& troops, PieceId charger, PieceId target);
/// B10
bool keptOffByStakes(const SoldierScene& troops, PieceId charger, PieceId target);
/// Whether the target, which the charger has reached, is foot that must check morale against a rider.
bool mustStand(const SoldierScene& troops, PieceId charger, PieceId target);

}  // namespace mettle::brigandine
