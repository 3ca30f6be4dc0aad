#pragma once

// B40: after a victory, each player picks one thing from what the enemy left.

#include "campaign/company.hpp"

namespace mettle::campaign {

/// For everyone, from a banner.
inline constexpr int experienceOfBanner = 2;

void offerSpoils(Company& company, const Lore& lore);
inline bool hasSpoilsToPick(const Company& company) { return company.expedition && company.expedition->picks > 0; }
/// Gear goes to the soldier of this number, or with 0 to the armoury.
Objection takeSpoil(Company& company, std::size_t spoil, std::uint16_t number, const Lore& lore);

}  // namespace mettle::campaign
