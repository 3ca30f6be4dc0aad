#pragma once

#include "match/setup.hpp"

namespace mettle::content {

/// A new delve for one squad of the usual 12 points. It has loops, a locked and a barred short cut, a secret door,
/// traps and caches, and a goal at the far end.
Scenario madeUpDelve(std::uint64_t seed);

/// The same for these monsters, grouped as a tribe's are. The last of them sleeps in the farthest room, and is the
/// goal.
Setup madeUpLair(std::uint64_t seed, std::string tribe, std::vector<Actor> pieces);

/// Gives a delve that was written for a party of `written` points the monsters for one of `points`.
void sizeDelve(Setup& setup, int written, int points);

}  // namespace mettle::content
