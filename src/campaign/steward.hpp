#pragma once

#include "campaign/company.hpp"

namespace mettle::campaign {

/// Spends a player's points: on the best in the stable, and then on recruits. Refuses if nobody can be had.
Objection fillSquad(Company& company, std::size_t player, const Lore& lore);

/// The computer as a careful company: it fills its squads, hands out kit, rests when it is hurt, and turns home from a
/// battle that the forecast is against. Takes one step, at the base or on the road. False if it can find none.
bool stewardsStep(Company& company, const Lore& lore);

}  // namespace mettle::campaign
