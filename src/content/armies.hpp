#pragma once

// Adding to an army: under names that are not yet taken, and in a sensible mix.

#include "core/random.hpp"
#include "games/bravado/army.hpp"

namespace mettle::content {

/// "3rd Archers"
void addUnit(bravado::Army& army, const bravado::UnitType& type);
void addCommander(bravado::Army& army, Random& random);

/// How common a type is in a mixed army, from 1 to 4. The line is commonest, and specialists rarest.
int shareOf(const bravado::UnitType& type);
/// The type that the army is shortest of, more or less, among those that cost no more than this. Null if none do.
const bravado::UnitType* mostWanted(const bravado::Army& army, int points, Random& random);
/// Orders its units from this one on. The first in the list deploy in the middle, so guns and the slow come before the
/// fast.
void formUp(bravado::Army& army, std::size_t first = 0);
/// With commanders and a mix of units added, until its terms allow no more.
bravado::Army filledUp(bravado::Army army, Random& random);

/// The points of the era's mixed army of 12 units, without its commanders.
int usualPointsOf(const bravado::Era& era);
/// What an army of as many points would have for its units, after paying for three commanders.
int pointsBeyondCommandersOf(const bravado::Army& army);
/// Three commanders, and a mix of units for so many points, under a suggested name. It has at least one unit.
bravado::Army mixedArmy(const bravado::Era& era, int points, Random& random);

}  // namespace mettle::content
