#pragma once

// B35, B41: what becomes of a soldier, and what he is known by.

#include "campaign/company.hpp"

namespace mettle::campaign {

/// B35: the experience that each rank needs, from the first.
inline constexpr std::array rankNeeds{0, 7, 26, 44, 62};
/// B35: the battles that any rank above the second needs too.
inline constexpr int battlesOfVeteran = 10;

/// The referee's word: sets his experience, and with it his rank.
void setExperience(Member& member, int experience, const Lore& lore);
/// He never falls by it. Returns whether he rose in rank.
bool gainExperience(Member& member, int gain, const Lore& lore);
/// Version 1's ranks came at 3, 7, 12 and 18. This is as far between the same two ranks.
std::uint16_t experienceFromVersion1(int experience);

/// B41: "a maimed hand"
std::string_view nameOfWound(brigandine::Stat stat);
/// Takes a step from a stat, if he has one to spare. Returns which.
std::optional<brigandine::Stat> maim(Member& member, Random& random, const Lore& lore);
/// Undoes his latest lasting wound, if he has any.
void mend(Member& member);
/// B40: whether practice can raise this stat, which it can as far as d8.
bool canLearn(const Member& member, brigandine::Stat stat, const Lore& lore);
void learn(Member& member, brigandine::Stat stat);
/// Gives back one hit.
void heal(Member& member);

/// He takes it unless he has one, or is a unit.
void giveByname(Company& company, Member& member, std::string_view byname);
/// "Hugh the Lame"
std::string fullNameOf(const Member& member);
std::uint16_t lookOf(const Company& company, const Member& member);
const std::string& backgroundOf(std::uint16_t look, const Lore& lore);

}  // namespace mettle::campaign
