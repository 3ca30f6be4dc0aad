#pragma once

// B34: the road. Each of these changes nothing if it refuses.

#include "campaign/aftermath.hpp"
#include "campaign/contracts.hpp"

namespace mettle::campaign {

inline constexpr int daysOfRations = 6;
inline constexpr Refusal wayIsBarred{"B34", "The way is barred. Fight, or turn for home."};

inline constexpr std::string_view hungerNews =
    "There are too few rations, so everyone will start the next battle weary.";

/// As many as the men can carry.
inline int mostRations(const Company& company) { return daysOfRations * company.mouths(); }
/// At the base or a village. The base also buys back what is not wanted.
Objection buyRations(Company& company, int count);
/// As many as it can carry and pay for, and would eat in so many days.
int rationsOnOffer(const Company& company, int days = daysOfRations);

Objection judgeSettingOut(const Company& company);
/// On one of the contracts on offer. The patron of a penniless company advances its rations, out of the reward.
Objection setOut(Company& company, std::size_t contract, const Lore& lore);

/// Whether a road leads from one stop, or from the base, to another.
bool leadsTo(const Stop* from, const Stop& to);
Objection judgeTravel(const Company& company, std::size_t stop, const Lore& lore);
/// A day's march, and whatever happens on arriving.
Objection travel(Company& company, std::size_t stop, const Lore& lore);
/// Everyone eats for so many days. Returns whether there was enough.
bool passDays(Company& company, int days);
/// One player's attempt at a village.
Objection seekRecruit(Company& company, std::size_t player);

/// The way back is known, so it takes a day for every two.
int daysHome(const Company& company);
Objection turnHome(Company& company, const Lore& lore);

/// Opens or closes the road after a battle, and offers the spoils.
void afterBattle(Company& company, Fortune fortune, const Lore& lore);

}  // namespace mettle::campaign
