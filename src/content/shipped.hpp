#pragma once

// The scenarios, ready-made forces and names in assets/, parsed when first asked for.

#include "campaign/company.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::content {

const std::vector<brigandine::Roster>& readyMadeSquads();
/// The armies of the scenarios that are for any armies, and two for each era that has no such scenario.
const std::vector<bravado::Army>& readyMadeArmies();
const std::vector<Scenario>& shippedScenarios();
/// Whether it is a battle of Bravado! that places its own armies.
bool isHistorical(const Scenario& scenario);
/// The first is for newcomers.
const std::vector<Scenario>& shippedDelves();
/// The id of every made-up delve.
inline constexpr std::string_view generatedDelve = "generated";

/// A scenario or a delve. Throws BadInput, listing them, if there is none of this id.
const Scenario& scenarioNamed(std::string_view id);

struct Names {
  std::vector<std::string> soldiers;
  std::vector<std::string> levies;
  std::vector<std::string> squads;
  std::vector<std::string> armies;
  std::vector<std::string> commanders;
};
const Names& suggestedNames();
/// Its files are parsed when it is first asked for, in campaign_lore.cpp.
campaign::Lore shippedLore();

}  // namespace mettle::content
