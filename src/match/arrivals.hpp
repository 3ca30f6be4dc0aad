#pragma once

// F12: pieces that the referee has added to a battle's forces. Each has an `arrival`, which counts them from 1.

#include "games/all/any_game.hpp"

namespace mettle {

/// 0 if none has been added.
int latestArrival(const AnyForces& forces);
/// There must be one.
void dropLatestArrival(AnyForces& forces);
/// The forces as they began the battle.
AnyForces withoutArrivals(AnyForces forces);

}  // namespace mettle
