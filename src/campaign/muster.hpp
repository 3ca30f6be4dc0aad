#pragma once

// B32, B33, B35: who serves with whom, and with what. Each of these changes nothing if it refuses.

#include "campaign/career.hpp"

namespace mettle::campaign {

inline constexpr int startingCoin = 30;

Company newCompany(std::string name, Banner first, Random& random);

/// A new player, with the soldiers that he brings, if any.
Objection join(Company& company, const brigandine::Roster& squad, const Lore& lore);
/// Whether a player can leave for good.
Objection judgeLeaving(const Company& company);
/// His soldiers go to the stable, and he takes back the coin that he brought.
Objection leave(Company& company, std::size_t player);
/// Any time but in battle.
Objection setResting(Company& company, std::size_t player, bool resting);

struct Recruit {
  std::string classId;
  std::string name;
  std::uint8_t men = 1;
  /// B4: the stats for which he takes d6 instead of rolling.
  std::array<bool, countOf<brigandine::Stat>> taken{};
};
Objection judgeRecruit(const Company& company, std::size_t player, const Recruit& recruit, const Lore& lore);
/// B3: the points of a player's budget that no fielded soldier takes up.
int unfilledPoints(const Company& company, std::size_t player, const Lore& lore);
/// As many of those as he can have recruits for here.
int pointsToRecruit(const Company& company, std::size_t player, const Lore& lore);
/// B34: the points' worth of new men that a player can have here.
int recruitsOnOffer(const Company& company, std::size_t player);
/// B34: counts so many points of new men against what the base or the village offers a player.
Objection hire(Company& company, std::size_t player, int points);
/// B36: those of the table's terms, and any that the company has met.
bool mayRecruitAs(const Company& company, const brigandine::Class& kind);
/// B4: rolls the stats that are not `taken`. He is the player's volunteer until he is enlisted.
Objection rollVolunteer(Company& company, std::size_t player, const std::array<bool, countOf<brigandine::Stat>>& taken,
                        const Lore& lore);
/// The player's volunteer, or else one who is rolled now, becomes the last of the members.
Objection enlist(Company& company, std::size_t player, const Recruit& recruit, const Lore& lore);
/// A suggested name that no living member has.
std::string nameFor(const Company& company, bool levy, Random& random, const Lore& lore);

/// Fields a soldier for this player: from the stable, or from another player.
Objection assign(Company& company, std::uint16_t number, std::size_t player, const Lore& lore);
/// To the stable at the base, and in the field he is dropped.
Objection bench(Company& company, std::uint16_t number);
/// Each takes the other's place.
Objection exchange(Company& company, std::uint16_t first, std::uint16_t second, const Lore& lore);
/// Whether every player is within his budget.
Objection judgeSquads(const Company& company, const brigandine::Classes& classes);

/// From the armoury. Armour that it replaces goes there. Away from the base, a suit of plate is not fitted (B8).
Objection give(Company& company, std::uint16_t number, Gear gear, const Lore& lore);
/// The same for something new to the company, which stays in the armoury if the number is 0.
Objection acquire(Company& company, Gear gear, std::uint16_t number, const Lore& lore);
/// Whether he may give up this piece of his kit, here or in a squad that is sent back from home.
Objection judgeParting(const Member& member, Gear gear, const Lore& lore);
Objection handIn(Company& company, std::uint16_t number, Gear gear, const Lore& lore);

bool mayRise(const Member& member, const Lore& lore);
/// So many of a unit of peasants become Infantrymen. The last takes its tally with him, and leaves its kit to the
/// armoury.
Objection promote(Company& company, std::uint16_t number, int men, const Lore& lore);

/// Whether he is where the players are: anywhere at the base, and in the field only if he is fielded.
Objection judgeAtHand(const Company& company, const Member* member);
/// Refuses while a battle is being fought.
Objection judgePeace(const Company& company);
/// Gives him a number and a first deed.
Member& enrol(Company& company, brigandine::Soldier soldier, std::size_t player, std::string_view deed);

}  // namespace mettle::campaign
