#pragma once

// The data in assets/, parsed when first asked for.

#include "match/setup.hpp"

namespace mettle::store {

const brigandine::Classes& shippedClasses();
const std::vector<brigandine::Roster>& readyMadeSquads();
const std::vector<Scenario>& shippedScenarios();
/// Throws BadInput, listing the scenarios, if there is none of this id.
const Scenario& scenarioNamed(std::string_view id);

struct Names {
  std::vector<std::string> soldiers;
  std::vector<std::string> levies;
  std::vector<std::string> squads;
};
const Names& suggestedNames();

/// Gives the forces each shipped class that their rosters use and that they do not already hold.
void addShippedClasses(brigandine::Forces& forces);

}  // namespace mettle::store
