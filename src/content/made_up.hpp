#pragma once

// Battles made from a seed: for the builders' forecasts, and for tuning and measuring the computer.

#include "analysis/encounter.hpp"
#include "core/random.hpp"

namespace mettle::content {

/// A legal squad that spends all that it can, with rolled dice.
brigandine::Roster madeUpSquad(int budget, Random& random);
/// With soldiers of any classes, newly rolled, for the points that it has left.
brigandine::Roster filledUp(brigandine::Roster squad, Random& random);

/// This force against one made up to the same points, on a made-up field.
Setup madeUpTrial(const brigandine::Roster& squad, Random& random);
Setup madeUpTrial(const bravado::Army& army, Random& random);
/// Two or three captains among soldiers of any classes.
brigandine::Roster madeUpBand(int budget, Random& random);
/// A field for two people, with so many flags between them, and no forces yet.
Setup madeUpGround(GameId game, Board board, int flags, Random& random);
/// A field and two forces, between people. Unless they are `alike`, they are not likely to be evenly matched. Armies
/// are of the `era`, or else of any that is shipped.
Setup madeUpBattle(GameId game, Board board, bool alike, Random& random, const bravado::Era* era = nullptr);

}  // namespace mettle::content
