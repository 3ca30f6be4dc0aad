#pragma once

#include "campaign/company_order.hpp"
#include "campaign/contracts.hpp"

namespace mettle::campaign {

/// Spends a player's points: on the best in the stable, and then on recruits. Refuses if nobody can be had.
Objection fillSquad(Company& company, std::size_t player, const Lore& lore);

struct Want {
  CompanyOrder order;
  int price = 0;
};
/// What the base has that would do the company good, the most pressing first, whether it can be paid for or not.
std::vector<Want> wantsOf(const Company& company, const Lore& lore);

/// Of those on offer, the hardest that is not deadly, or else the easiest.
std::size_t prudentContract(const std::vector<Contract>& contracts, const Company& company, const Lore& lore);

/// The computer as a careful company: it fills its squads, hands out kit, rests when it is hurt, and turns home when
/// too few are left. Takes one step, at the base or on the road, and has `level` fight. False if it can find none.
bool stewardsStep(Company& company, const Lore& lore, Controller level = Controller::veteran);

}  // namespace mettle::campaign
