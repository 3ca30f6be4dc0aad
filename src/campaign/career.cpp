#include "campaign/career.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

std::uint8_t rankEarned(const Member& member, const Lore& lore) {
  const auto earned = std::ranges::count_if(rankNeeds, [&](int need) { return member.experience >= need; });
  const std::size_t last = classOf(member.soldier, lore.classes).ranks.size();
  return static_cast<std::uint8_t>(std::min(static_cast<std::size_t>(earned), last));
}

void stepStat(Member& member, Stat stat, int steps) {
  member.soldier.stats[indexOf(stat)] = {stepped(member.soldier.die(stat), steps), Origin::set};
}

bool hasOwnDice(const Member& member, const Lore& lore) {
  return !classOf(member.soldier, lore.classes).is(Trait::levy);
}

}  // namespace

void setExperience(Member& member, int experience, const Lore& lore) {
  adjust(member.experience, experience - member.experience);

  Soldier& soldier = member.soldier;
  soldier.rank = rankEarned(member, lore);
  const int hits = classOf(soldier, lore.classes).ranks[soldier.rank - 1U].def;
  soldier.wear.damage = std::min(soldier.wear.damage, static_cast<std::uint8_t>(hits - 1));
}

bool gainExperience(Member& member, int gain, const Lore& lore) {
  adjust(member.experience, gain);

  std::uint8_t earned = rankEarned(member, lore);
  if (member.battles < battlesOfVeteran) earned = std::min<std::uint8_t>(earned, 2);
  if (earned <= member.soldier.rank) return false;

  member.soldier.rank = earned;
  return true;
}

std::uint16_t experienceFromVersion1(int experience) {
  constexpr std::array old{0, 3, 7, 12, 18};
  std::size_t rank = old.size() - 1;
  while (experience < old[rank]) --rank;

  int beyond = experience - old[rank];
  if (rank + 1 < old.size()) beyond = beyond * (rankNeeds[rank + 1] - rankNeeds[rank]) / (old[rank + 1] - old[rank]);
  return static_cast<std::uint16_t>(std::min(rankNeeds[rank] + beyond, maxCount));
}

std::string_view nameOfWound(Stat stat) {
  return entryFor(stat, std::array{"a maimed hand", "a clouded eye", "a lame leg", "a cracked skull"});
}

std::optional<Stat> maim(Member& member, Random& random, const Lore& lore) {
  const Stat stat = random.pick(valuesOf<Stat>);
  if (!hasOwnDice(member, lore) || member.soldier.die(stat) <= Die::d3 || member.wounds.size() >= maxWounds)
    return std::nullopt;

  stepStat(member, stat, -1);
  member.wounds.push_back(stat);
  return stat;
}

void mend(Member& member) {
  if (member.wounds.empty()) return;

  stepStat(member, member.wounds.back(), 1);
  member.wounds.pop_back();
}

bool canLearn(const Member& member, Stat stat, const Lore& lore) {
  const auto lost = static_cast<int>(std::ranges::count(member.wounds, stat));
  return hasOwnDice(member, lore) && stepped(member.soldier.die(stat), lost) < Die::d8;
}

void learn(Member& member, Stat stat) { stepStat(member, stat, 1); }

void heal(Member& member) {
  if (member.soldier.wear.damage > 0) --member.soldier.wear.damage;
}

void giveByname(Company& company, Member& member, std::string_view byname) {
  if (byname.empty() || !member.byname.empty() || member.soldier.men > 1) return;

  member.byname = firstCharacters(byname, maxNameLength);
  company.tell(formatted("{} is called {} now.", member.soldier.name, fullNameOf(member)));
}

std::string fullNameOf(const Member& member) { return joined({member.soldier.name, member.byname}, " "); }

std::uint16_t lookOf(const Company& company, const Member& member) {
  return member.look != 0 ? member.look : static_cast<std::uint16_t>(Random(company.id, member.soldier.number).next());
}

const std::string& backgroundOf(std::uint16_t look, const Lore& lore) {
  return lore.people.backgrounds[look % lore.people.backgrounds.size()];
}

}  // namespace mettle::campaign
