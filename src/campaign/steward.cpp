#include "campaign/steward.hpp"

#include "campaign/base.hpp"
#include "campaign/events.hpp"
#include "campaign/expedition.hpp"
#include "campaign/road_battle.hpp"
#include "campaign/spoils.hpp"
#include "core/sorting.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

void fieldFromStable(Company& company, std::size_t player, const Lore& lore) {
  std::vector<std::pair<int, std::uint16_t>> stable;
  for (const Member& member : company.members) {
    const bool isArmed = !classOf(member.soldier, lore.classes).is(Trait::peaceful);
    if (member.duty == Duty::stabled && isArmed) stable.emplace_back(-member.experience, member.soldier.number);
  }
  sortBy(stable);
  for (const auto& [merit, number] : stable) assign(company, number, player, lore);
}

void promoteAndArm(Company& company, const Lore& lore) {
  for (const Member& member : std::vector(company.members)) {
    if (company.fights(member) && mayRise(member, lore))
      promote(company, member.soldier.number, member.soldier.men, lore);
  }
  for (const Gear& gear : std::vector(company.armoury)) {
    const Member* taker = whoGainsBy(company, gear, lore);
    if (taker != nullptr) {
      give(company, taker->soldier.number, gear, lore);
    } else {
      sell(company, gear);
    }
  }
}

/// The share of its full strength in hits that the company could bring to a fight.
double fitnessOf(const Company& company, const Lore& lore) {
  double points = 0;
  for (const Member& member : company.members) {
    if (!company.fights(member)) continue;

    const Sheet sheet = sheetOf(member.soldier, classOf(member.soldier, lore.classes));
    points += 1.0 * sheet.points * (sheet.def - member.soldier.wear.damage) / sheet.def;
  }
  return points / (usualBudget * static_cast<double>(company.squads.size()));
}

bool fightOrFlee(Company& company, const Lore& lore, Controller level) {
  const bool isLair = company.expedition->here()->kind == StopKind::lair;
  if (fitnessOf(company, lore) < (isLair ? 0.7 : 0.6)) return !turnHome(company, lore);

  Setup setup = battleHere(company, lore);
  leaveToComputer(setup, level);
  if (beginBattle(company, std::move(setup))) return false;

  Match match(*company.battle);
  while (match.advance()) {
  }
  company.battle = match.record();
  return settle(company, lore);
}

bool pickSpoil(Company& company, const Lore& lore) {
  const std::vector<Spoil>& spoils = company.expedition->spoils;
  const auto worth = [&](const Spoil& spoil) {
    if (!spoil.gear) return spoil.coin + spoil.rations + entryFor(spoil.boon, std::array{0, 30, 20, 15});
    return whoGainsBy(company, *spoil.gear, lore) != nullptr ? priceOf(*spoil.gear) : resaleOf(*spoil.gear);
  };
  return !takeSpoil(company, static_cast<std::size_t>(std::ranges::max_element(spoils, {}, worth) - spoils.begin()), 0,
                    lore);
}

/// Roughly, in coins.
int worthOf(const Upshot& upshot) {
  const int surprise = entryFor(upshot.surprises, std::array{0, -25, 15});
  const int harm = (upshot.hurt ? 15 : 0) + (upshot.weary ? 8 : 0) + (5 * upshot.days);
  const int help = (upshot.heals ? 8 : 0) + (upshot.learns ? 40 : 0) + (upshot.sequel.empty() ? 0 : 12);
  return upshot.coin + upshot.rations + (3 * upshot.experience) + (upshot.gear ? resaleOf(*upshot.gear) : 0) +
         surprise + help - harm;
}

bool decide(Company& company, const RoadEvent& event, const Lore& lore) {
  std::optional<std::pair<double, std::size_t>> best;
  for (std::size_t index = 0; index < event.choices.size(); ++index) {
    const EventChoice& choice = event.choices[index];
    const double chance = chanceOf(company, choice, lore);
    const double worth = (chance * worthOf(choice.good)) + ((1 - chance) * worthOf(choice.bad)) - choice.costs;
    if (!judgeChoice(company, index, lore) && (!best || worth > best->first)) best = {worth, index};
  }
  return best && !choose(company, best->second, lore);
}

bool march(Company& company, const Lore& lore) {
  const std::vector<Stop>& stops = company.expedition->stops;
  const bool isHurt = fitnessOf(company, lore) < 1;
  const auto reluctance = [&](const Stop& stop) {
    if (stop.hasBattle()) return 3;
    return isHurt ? entryFor(stop.kind, std::array{0, 1, 0, 0, 2}) : 0;
  };

  std::optional<std::size_t> best;
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    if (!judgeTravel(company, stop, lore) && (!best || reluctance(stops[stop]) < reluctance(stops[*best]))) best = stop;
  }
  return best ? !travel(company, *best, lore) : !turnHome(company, lore);
}

/// It keeps enough back for the rations.
bool shopOrSetOut(Company& company, const Lore& lore) {
  const std::vector<Contract> contracts = contractsOnOffer(company, lore);
  const std::size_t contract = prudentContract(contracts, company, lore);
  buyRations(company, rationsOnOffer(company, contracts[contract].days() + 1));

  const std::vector<Want> wants = wantsOf(company, lore);
  if (!wants.empty() && wants[0].price <= company.coin && !carryOut(company, wants[0].order, lore)) return true;
  return !setOut(company, contract, lore);
}

}  // namespace

Objection fillSquad(Company& company, std::size_t player, const Lore& lore) {
  const auto spent = [&] { return pointsOf(squadOf(company, player), lore.classes); };
  const int before = spent();
  fieldFromStable(company, player, lore);

  // Two Infantrymen and a Scout, as far as the points go, and peasants for the rest.
  for (const auto& [kind, wanted] :
       {std::pair{"infantryman", 1}, {"infantryman", 2}, {"scout", 1}, {"infantryman", 3}}) {
    if (std::ranges::count(squadOf(company, player).soldiers, kind, &Soldier::classId) < wanted)
      enlist(company, player, {kind}, lore);
  }

  Random random = company.chance();
  const int men = usualBudget - std::max<int>(spent(), company.squads[player].recruited);
  if (men > 0)
    enlist(company, player, {"peasant", nameFor(company, men > 1, random, lore), static_cast<std::uint8_t>(men)}, lore);
  return spent() > before ? Objection{} : Refusal{"B34", "Nobody more can be had until after the next battle."};
}

std::vector<Want> wantsOf(const Company& company, const Lore& lore) {
  std::vector<Want> wants;
  const auto wantBuilding = [&](Building building) {
    if (!company.has(building))
      wants.push_back({{.verb = CompanyVerb::build, .amount = static_cast<int>(building)}, priceOf(building)});
  };

  for (const Member& member : company.members) {
    if (!company.fights(member) || member.wounds.empty()) continue;
    wantBuilding(Building::surgery);
    wants.push_back({{.verb = CompanyVerb::cure, .soldier = member.soldier.number}, surgeonsFee});
  }

  for (const Gear& gear : marketStock(company)) {
    if (const Member* taker = whoGainsBy(company, gear, lore))
      wants.push_back({{.verb = CompanyVerb::buy, .soldier = taker->soldier.number, .gear = gear}, priceOf(gear)});
  }

  wantBuilding(Building::drillYard);
  for (const Member& member : company.members) {
    const Stat stat = armOf(member.soldier.kit.inHand).isMissile() ? Stat::aim : Stat::atk;
    if (company.fights(member) && canLearn(member, stat, lore)) {
      wants.push_back({{.verb = CompanyVerb::drill, .soldier = member.soldier.number, .amount = static_cast<int>(stat)},
                       priceOfDrill(member.soldier.die(stat))});
    }
  }
  wantBuilding(Building::smithy);
  return wants;
}

std::size_t prudentContract(const std::vector<Contract>& contracts, const Company& company, const Lore& lore) {
  if (contracts[2].isQuest && riskOf(contracts[2], company, lore) != Risk::deadly) return 2;
  return riskOf(contracts[1], company, lore) != Risk::deadly ? 1 : 0;
}

bool stewardsStep(Company& company, const Lore& lore, Controller level) {
  if (hasSpoilsToPick(company)) return pickSpoil(company, lore);
  if (const RoadEvent* event = eventHere(company, lore)) return decide(company, *event, lore);
  if (company.barred()) return fightOrFlee(company, lore, level);

  for (std::size_t player = 0; player < company.squads.size(); ++player) {
    if (unfilledPoints(company, player, lore) == 0) continue;
    seekRecruit(company, player);
    fillSquad(company, player, lore);
  }
  promoteAndArm(company, lore);
  if (company.atBase()) return shopOrSetOut(company, lore);

  const Expedition& road = *company.expedition;
  buyRations(company, rationsOnOffer(company, road.days() - static_cast<int>(road.trail.size())));
  return march(company, lore);
}

}  // namespace mettle::campaign
