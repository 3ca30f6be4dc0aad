#pragma once

#include "match/match.hpp"

namespace mettle::ui {

/// How a battle went, in a few sentences: first blood, who fell in each round, and who did most.
std::vector<std::string> storyOf(const Match& match);

}  // namespace mettle::ui
