#pragma once

// A squad that a player takes home, and what he sends back.

#include "campaign/company.hpp"

namespace mettle::campaign {

brigandine::Roster takenHome(const Company& company, std::size_t player);

/// B34: whether a squad that is at home has no more recruits than its company had on offer.
Objection judgeRecruitsAtHome(const brigandine::Roster& squad, const brigandine::Classes& classes);

/// What would come of a squad that is sent back.
struct Merger {
  Company company;
  /// For the referee to read before he approves.
  std::vector<std::string> changes;
  Objection refusal;
  /// What the squad is to the last that its player sent.
  Kinship kinship = Kinship::unrelated;
};
/// Names, kit, captains, men and who serves come from the squad, where its player has changed them. Ranks, dice, wounds
/// and fates stay the company's, so a squad that has been away while battles were fought undoes none of them.
Merger merged(const Company& company, const brigandine::Roster& squad, const Lore& lore);

}  // namespace mettle::campaign
