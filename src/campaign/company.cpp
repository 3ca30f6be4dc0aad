#include "campaign/company.hpp"

#include <utility>

#include "campaign/muster.hpp"

namespace mettle::campaign {

using namespace brigandine;

int Company::shares() const {
  std::array<bool, maxPlayers> fields{};
  for (const Member& member : members) fields[member.player] |= fights(member);
  return std::max(1, static_cast<int>(std::ranges::count(fields, true)));
}

int Company::mouths() const {
  int men = 0;
  for (const Member& member : members) {
    if (member.duty <= Duty::dropped && !squads[member.player].resting) men += member.soldier.men;
  }
  return men;
}

namespace {

/// The first says how he came, and stays.
void addDeed(Member& member, std::string deed) {
  while (member.deeds.size() >= maxDeeds) member.deeds.erase(member.deeds.begin() + 1);
  member.deeds.push_back(std::move(deed));
}

}  // namespace

void Company::note(Member& member, std::string_view deed) const {
  const std::string line = concat("Day ", day, ": ", deed, deed.ends_with('.') ? "" : ".");
  addDeed(member, std::string(firstCharacters(line, maxDeedLength)));
}

void Company::tell(std::string_view line) {
  if (!line.empty() && news.size() < maxDeedLength) news.emplace_back(firstCharacters(line, maxDeedLength));
}

void Company::stow(Gear gear) {
  if (armoury.size() >= maxGear) return;

  armoury.push_back(gear);
  if (saleable.size() < maxGear) saleable.push_back(gear);
}

void Company::forgetNews() {
  news.clear();
  tally.clear();
  occasion = Occasion::none;
  backupDue = false;
}

void adjust(std::uint16_t& count, int by) { count = static_cast<std::uint16_t>(std::clamp(count + by, 0, maxCount)); }

Terms ownTerms(const Company& company) { return {usualBudget, true, true, true, company.terms.flattening, true}; }

Roster squadOf(const Company& company, std::size_t player) {
  Roster squad{company.squads[player].banner, ownTerms(company)};
  for (const Member& member : company.members) {
    if (member.duty == Duty::fielded && member.player == player) squad.soldiers.push_back(member.soldier);
  }
  return squad;
}

Forces partyOf(const Company& company) {
  Forces party{{.terms = ownTerms(company), .melee = company.melee}};
  for (std::size_t player = 0; player < company.squads.size(); ++player) {
    Roster squad = squadOf(company, player);
    if (!company.squads[player].resting && !squad.soldiers.empty()) party.rosters.push_back(std::move(squad));
  }
  return party;
}

namespace {

void checkExpedition(const Expedition& expedition) {
  require(expedition.danger >= 1 && expedition.danger <= dragonDanger, "a danger must be from 1 to 5");
  for (const Stop& stop : expedition.stops)
    require(stop.depth >= 1 && stop.depth <= deepest && stop.lane <= 100, "a stop lies off the expedition's map");
  for (const std::size_t stop : expedition.trail) require(stop < expedition.stops.size(), "the trail leads to no stop");
  require(expedition.halt == Halt::free || (expedition.here() != nullptr && expedition.here()->hasBattle()),
          "the way is barred where there is no battle");
  require(expedition.picks <= expedition.spoils.size(), "there are more picks than spoils");
  for (const Spoil& spoil : expedition.spoils)
    require(!spoil.gear || spoil.gear->isOneThing(), "each piece of gear is one thing");
}

}  // namespace

void checkCompany(const Company& company, const brigandine::Classes& classes) {
  require(!company.squads.empty(), "a company has one to four players");
  require(company.danger >= 1 && company.danger <= dragonDanger, "a danger must be from 1 to 5");
  require(company.terms.budget == usualBudget, "each player of a company has 12 points");
  require(company.monsters == Controller::human || !isPerson(company.monsters),
          "a company's battles are not fought by link");
  std::vector<bool> taken(company.lastNumber + std::size_t{1});
  for (const Member& member : company.members) {
    const std::size_t number = member.soldier.number;
    require(number >= 1 && number < taken.size() && !taken[number],
            "each soldier needs a different number, up to the last");
    taken[number] = true;
    require(member.player < company.squads.size(), "a soldier belongs to a player who is not there");
    require(member.duty != Duty::dropped || !company.atBase(), "a soldier is dropped only in the field");
    checkNamed(member.soldier.name, [&] { checkSoldier(member.soldier, classOf(member.soldier, classes)); });
  }
  require(!judgeSquads(company, classes), "a player fields more than is allowed");
  require(std::ranges::all_of(company.armoury, &Gear::isOneThing), "each piece of gear is one thing");
  if (company.expedition) checkExpedition(*company.expedition);
  if (!company.battle) return;
  require(!company.battle->link && Match(*company.battle).soldierGame() != nullptr,
          "a company's battle is between soldiers, at one screen");
}

Company abridged(Company company, int cut) {
  company.abridged = true;
  for (Member& member : company.members) member.deeds.clear();
  company.chronicle.clear();
  if (cut >= 2) {
    auto spare = std::ranges::count(company.members, Duty::fallen, &Member::duty) - 5;
    std::erase_if(company.members, [&](const Member& member) { return member.duty == Duty::fallen && spare-- > 0; });
  }
  return company;
}

Company updated(const Company& local, Company newer) {
  if (!newer.abridged) return newer;

  // Its own pages are those written since it was abridged.
  const int firstOwn = newer.chronicle.empty() ? maxCount : newer.chronicle[0].battle;
  std::vector<Page> pages = local.chronicle;
  std::erase_if(pages, [&](const Page& page) { return page.battle >= firstOwn; });
  if (pages.size() + newer.chronicle.size() <= maxPages) newer.chronicle.insert_range(newer.chronicle.begin(), pages);

  for (const Member& old : local.members) {
    Member* member = newer.find(old.soldier.number);
    for (std::string& deed : member != nullptr ? std::exchange(member->deeds, old.deeds) : std::vector<std::string>{}) {
      if (!std::ranges::contains(old.deeds, deed)) addDeed(*member, std::move(deed));
    }
    const bool fits =
        old.soldier.number <= newer.lastNumber && old.player < newer.squads.size() && newer.members.size() < maxMembers;
    if (member == nullptr && old.duty == Duty::fallen && fits) newer.members.push_back(old);
  }
  return newer;
}

}  // namespace mettle::campaign
