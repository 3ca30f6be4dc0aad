#pragma once

#include "match/setup.hpp"

namespace mettle::cli {

/// The set-up of a shipped scenario, or of a scenario or battle in a file. Throws BadInput if it cannot be played.
Setup setupFrom(const std::string& idOrFile);

}  // namespace mettle::cli
