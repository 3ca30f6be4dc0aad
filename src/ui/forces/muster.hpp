#pragma once

// Adding to an army under names that are not yet taken.

#include "content/shipped.hpp"
#include "core/random.hpp"
#include "games/bravado/army.hpp"

namespace mettle::ui {

/// "3rd Archers"
void addUnit(bravado::Army& army, const bravado::UnitType& type);
void addCommander(bravado::Army& army, Random& random);

}  // namespace mettle::ui
