#pragma once

// B40: what coin buys at the base. Each order changes nothing if it refuses.

#include "campaign/company.hpp"

namespace mettle::campaign {

/// Kit within these prices, of a kind that someone in the company would gain by if one turns up in a few tries.
Gear wantedGear(const Company& company, int cheapest, int dearest, Random& random, const Lore& lore);
/// Whoever is at hand and would gain by it, the dearest soldier first; null if nobody would.
const Member* whoGainsBy(const Company& company, Gear gear, const Lore& lore);

/// What is left of the market's stock, which is new after each expedition.
std::vector<Gear> marketStock(const Company& company);
/// For the soldier of this number, or with 0 for the armoury.
Objection buy(Company& company, Gear gear, std::uint16_t number, const Lore& lore);
Objection judgeSale(const Company& company, Gear gear);
/// From the armoury.
Objection sell(Company& company, Gear gear);

int priceOf(Building building);
Objection judgeBuilding(const Company& company, Building building);
Objection build(Company& company, Building building);

inline constexpr int surgeonsFee = 20;
Objection judgeCure(const Company& company, std::uint16_t number);
/// Of his latest lasting wound.
Objection cure(Company& company, std::uint16_t number);

/// To raise this die by a step.
int priceOfDrill(Die die);
Objection judgeDrill(const Company& company, std::uint16_t number, brigandine::Stat stat, const Lore& lore);
Objection drill(Company& company, std::uint16_t number, brigandine::Stat stat, const Lore& lore);

}  // namespace mettle::campaign
