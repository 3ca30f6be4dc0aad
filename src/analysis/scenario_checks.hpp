#pragma once

// For a scenario that is being made.

#include "match/setup.hpp"

namespace mettle {

/// Whatever would make it unplayable on either board, each as a sentence.
std::vector<std::string> problemsOf(const Setup& setup);
/// The same on its own board alone, which is where a scenario from a file or a link is played.
std::vector<std::string> problemsOnItsBoard(const Setup& setup);
/// Gives it a map of any size. Zones that would lie off it are brought on, and flags and names are left behind.
void replaceMap(Battlefield& battlefield, Map map);

}  // namespace mettle
