#pragma once

#include "match/setup.hpp"

namespace mettle {

/// Whatever in a battle's story can never happen, each as a sentence. None of it stops the battle from being played.
std::vector<std::string> deadEndsOf(const Setup& setup);

/// The same for a whole series: battles that no result leads to.
std::vector<std::string> deadEndsOfSeries(const Setup& first);

}  // namespace mettle
