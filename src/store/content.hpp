#pragma once

// The data in assets/, parsed when first asked for.

#include "match/setup.hpp"

namespace mettle::store {

const brigandine::Classes& shippedClasses();
const std::vector<brigandine::Roster>& readyMadeSquads();
const std::vector<bravado::Era>& shippedEras();
/// Throws BadInput, listing the eras, if there is none of this name.
const bravado::Era& eraNamed(std::string_view name);
/// The armies of the shipped scenarios.
const std::vector<bravado::Army>& readyMadeArmies();
const std::vector<Scenario>& shippedScenarios();
/// Throws BadInput, listing the scenarios, if there is none of this id.
const Scenario& scenarioNamed(std::string_view id);

struct Names {
  std::vector<std::string> soldiers;
  std::vector<std::string> levies;
  std::vector<std::string> squads;
  std::vector<std::string> armies;
  std::vector<std::string> commanders;
};
const Names& suggestedNames();

/// Gives the forces each shipped class that their rosters use and that they do not already hold.
void addShippedClasses(brigandine::Forces& forces);

}  // namespace mettle::store
