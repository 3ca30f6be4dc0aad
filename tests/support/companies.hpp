#pragma once

#include "campaign/expedition.hpp"
#include "campaign/muster.hpp"
#include "campaign/road_battle.hpp"
#include "support/matches.hpp"

namespace mettle::test {

/// Two players at the base. The first has an Infantryman (1), a Scout (2) and five peasants (3); the second has a
/// Longbowman (4) and an Infantryman (5).
inline campaign::Company twoSquads(std::uint32_t seed = 1) {
  using namespace campaign;
  Random random(seed);
  Company company = newCompany("The Company", {"First"}, random);
  join(company, {{"Second"}}, content::shippedLore());
  const std::array<std::pair<std::size_t, Recruit>, 5> recruits{{{0, {"infantryman", "Hugh"}},
                                                                 {0, {"scout", "Edith"}},
                                                                 {0, {"peasant", "The Reapers", 5}},
                                                                 {1, {"longbowman", "Kenelm"}},
                                                                 {1, {"infantryman", "Ralf"}}}};
  for (const auto& [player, recruit] : recruits) enlist(company, player, recruit, content::shippedLore());
  return company;
}

/// Sets out with full packs, on a straight road of these stops.
inline void takeRoad(campaign::Company& company, const std::vector<campaign::StopKind>& kinds,
                     Country theme = Country::farmland) {
  buyRations(company, rationsOnOffer(company));
  setOut(company, 0, content::shippedLore());
  company.expedition->stops.clear();
  for (const campaign::StopKind kind : kinds)
    company.expedition->stops.push_back(
        {kind, static_cast<std::uint8_t>(company.expedition->stops.size() + 1), 50, theme});
}

/// Marches to a stop, where nothing is allowed to happen.
inline Objection march(campaign::Company& company, std::size_t stop) {
  const Objection objection = travel(company, stop, content::shippedLore());
  if (!objection) company.expedition->happening.reset();
  return objection;
}

/// Enters a result that the players report, and leaves any spoils.
inline void report(campaign::Company& company, campaign::Fortune fortune, std::vector<campaign::Return> returns = {}) {
  enter(company, {"Ash Wood", fortune, std::move(returns)}, content::shippedLore());
  if (company.atBase()) return;
  company.expedition->picks = 0;
  company.expedition->spoils.clear();
}

}  // namespace mettle::test
