#pragma once

#include "games/bravado/era.hpp"

namespace mettle {

/// What a type should cost beside the era's other types, by its figures and traits. It is an estimate, which battles
/// can better.
int suggestedPrice(const bravado::Era& era, const bravado::UnitType& type);

}  // namespace mettle
