#pragma once

// A squad that a player takes home, and what he sends back.

#include "campaign/company.hpp"

namespace mettle::campaign {

brigandine::Roster takenHome(const Company& company, std::size_t player);

/// What would come of a squad that is sent back.
struct Merger {
  Company company;
  /// For the referee to read before he approves.
  std::vector<std::string> changes;
  Objection refusal;
  /// What the squad is to the last that its player sent.
  Kinship kinship = Kinship::unrelated;
};
/// Names, kit, captains, a change of men and who serves come from the squad. Ranks, dice, wounds and fates stay the
/// company's, so a squad that has been away while battles were fought undoes none of them.
Merger merged(const Company& company, const brigandine::Roster& squad, const Lore& lore);

}  // namespace mettle::campaign
