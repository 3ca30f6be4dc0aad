#pragma once

// F19: scenarios that are chained by their results.

#include "match/match.hpp"

namespace mettle {

/// The number of the battle that follows one which is over; 0 if the series ends with it.
std::size_t sequelOf(const Match& match);

/// That battle, with the survivors in their seats. None if the series ends, or too few are left to take the field.
std::optional<Setup> nextBattle(const Match& match);

}  // namespace mettle
