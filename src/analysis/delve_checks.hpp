#pragma once

#include "match/setup.hpp"

// What keeps a delve from being played, and what in it can never come about.
namespace mettle {

/// D6: for each room, whether a party could get into it; `plainly`, with no tool, skill or secret.
std::vector<bool> roomsWithinReach(const Battlefield& battlefield, bool plainly);

/// Sentences. A goal that not every party could reach is one.
std::vector<std::string> problemsOfDelve(const Setup& setup);

/// Sentences about rooms that cannot be reached, and things that lie in none.
std::vector<std::string> deadEndsOfDelve(const Battlefield& battlefield);

}  // namespace mettle
