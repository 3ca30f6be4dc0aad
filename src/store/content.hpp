#pragma once

// The data in assets/, parsed when first asked for.

#include "campaign/company.hpp"

namespace mettle::store {

const brigandine::Classes& shippedClasses();
/// B31
const brigandine::Classes& shippedMonsters();
/// A class or a monster; null if there is none of this id.
const brigandine::Class* findShipped(std::string_view id);
/// The same. Throws BadInput, listing them all.
const brigandine::Class& shippedNamed(std::string_view id);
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
campaign::Lore shippedLore();

/// Adds each shipped class that the rosters use and that is not already held, and gives a monster the dice and kit of
/// its kind where it has none of its own.
void completeForces(std::vector<brigandine::Roster>& rosters, brigandine::Classes& classes);

}  // namespace mettle::store
