#include "campaign/spoils.hpp"

#include "campaign/base.hpp"
#include "campaign/muster.hpp"

namespace mettle::campaign {

namespace {

/// Whichever would be of most use now.
Boon boonFor(const Company& company) {
  const bool goesOn = company.expedition->here()->depth < company.expedition->days();
  const auto needsSalve = [&](const Member& member) {
    return company.fights(member) && (!member.wounds.empty() || (goesOn && member.soldier.wear.damage > 0));
  };
  if (std::ranges::any_of(company.members, needsSalve)) return Boon::salve;

  const bool endsInLair = company.expedition->stops.back().kind == StopKind::lair;
  return goesOn && !endsInLair ? Boon::prisoner : Boon::banner;
}

/// A rise in rank joins the battle's news while there are picks to come, and after the last is news by itself.
void paradeBanner(Company& company, const Lore& lore) {
  std::vector<std::string> rises;
  for (Member& member : company.members) {
    if (!company.fights(member) || !gainExperience(member, experienceOfBanner, lore)) continue;

    company.note(member, formatted("rose to rank {} when a banner was taken", member.soldier.rank));
    rises.push_back(formatted("{} rises to rank {}.", member.soldier.name, member.soldier.rank));
  }
  if (rises.empty()) return;

  if (company.expedition->picks == 1) company.forgetNews();
  if (company.news.empty()) company.tell("A proud day");
  for (const std::string& rise : rises) company.tell(rise);
}

void grant(Company& company, Boon boon, const Lore& lore) {
  if (boon == Boon::banner) paradeBanner(company, lore);
  if (boon == Boon::prisoner) company.expedition->omen = Omen::foe;
  if (boon != Boon::salve) return;

  for (Member& member : company.members) {
    if (!company.fights(member)) continue;

    heal(member);
    mend(member);
  }
}

}  // namespace

void offerSpoils(Company& company, const Lore& lore) {
  Expedition& road = *company.expedition;
  const bool isLair = road.here()->kind == StopKind::lair;
  const int richness = road.danger + (isLair ? 5 : 2 * static_cast<int>(road.here()->difficulty));
  const int dearest = 22 + (14 * richness);

  Random random = company.chance();
  road.picks = static_cast<std::uint8_t>(company.shares());
  road.spoils.clear();
  for (int count = 0; count < road.picks; ++count) {
    Gear gear = wantedGear(company, dearest / 5, dearest, random, lore);
    for (int tries = 0; tries < 8 && std::ranges::contains(road.spoils, gear, &Spoil::gear); ++tries)
      gear = wantedGear(company, dearest / 8, dearest, random, lore);
    road.spoils.push_back({gear});
  }

  road.spoils.push_back({.boon = boonFor(company)});

  // It is worth a little more than the gear would sell for.
  const auto coin = static_cast<std::uint16_t>(8 + (3 * richness) + random.below(6));
  road.spoils.push_back({.coin = coin, .rations = static_cast<std::uint16_t>(random.between(3, 8))});
}

Objection takeSpoil(Company& company, std::size_t spoil, std::uint16_t number, const Lore& lore) {
  if (!hasSpoilsToPick(company) || spoil >= company.expedition->spoils.size())
    return Refusal{"B40", "There is no such thing to pick."};

  Expedition& road = *company.expedition;
  const Spoil taken = road.spoils[spoil];
  if (const Objection objection = taken.gear ? acquire(company, *taken.gear, number, lore) : Objection{})
    return objection;

  adjust(company.coin, taken.coin);
  adjust(company.rations, taken.rations);
  grant(company, taken.boon, lore);

  road.spoils.erase(road.spoils.begin() + static_cast<std::ptrdiff_t>(spoil));
  if (--road.picks == 0) road.spoils.clear();
  return {};
}

}  // namespace mettle::campaign
