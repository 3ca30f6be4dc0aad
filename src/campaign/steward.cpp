#include "campaign/steward.hpp"

#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "campaign/muster.hpp"

namespace mettle::campaign {

using namespace brigandine;

/// A Knight or a Longbowman leads each squad, since only they can come to face the dragon.
Objection fillSquad(Company& company, std::size_t player, const Lore& lore) {
  const auto spent = [&] { return pointsOf(squadOf(company, player), lore.classes); };
  const int before = spent();
  std::vector<std::pair<int, std::uint16_t>> stable;
  for (const Member& member : company.members) {
    if (member.duty == Duty::stabled) stable.emplace_back(-member.experience, member.soldier.number);
  }
  std::ranges::sort(stable);
  for (const auto& [merit, number] : stable) assign(company, number, player, lore);
  Random random = company.chance();
  for (const char* kind : {player % 2 == 0 ? "knight" : "longbowman", "infantryman", "scout", "peasant"}) {
    const bool levy = classNamed(lore.classes, kind).is(Trait::levy);
    const int left = usualBudget - std::max<int>(spent(), company.squads[player].recruited);
    enlist(company, player, {kind, nameFor(company, levy, random, lore), static_cast<std::uint8_t>(levy ? left : 1)},
           lore);
  }
  return spent() > before ? Objection{} : Refusal{"B34", "Nobody more can be had until after the next battle."};
}

namespace {

void promoteAndArm(Company& company, const Lore& lore) {
  for (const Member& member : std::vector(company.members)) {
    if (!company.fights(member)) continue;
    if (mayRise(member, lore)) promote(company, member.soldier.number, member.soldier.men, lore);
    Armour worn = stowed({.armour = member.soldier.kit.armour}).armour;
    for (const Gear& gear : std::vector(company.armoury)) {
      const bool fighter = classOf(member.soldier, lore.classes).is(Trait::heavyArms);
      const bool wanted =
          gear.armour > worn || (fighter && (gear.item == Item::magicSword || gear.item == Item::daneAxe));
      if (wanted && !give(company, member.soldier.number, gear, lore)) worn = std::max(worn, gear.armour);
    }
  }
}

/// Each danger waits for a leader of its rank, and the dragon for one of rank 4.
int dangerFor(const Company& company) {
  int best = 1;
  for (const Member& member : company.members) {
    if (company.fights(member)) best = std::max<int>(best, member.soldier.rank);
  }
  return std::min<int>(company.danger, best >= 4 ? dragonDanger : best);
}

bool fightOrFlee(Company& company, const Lore& lore) {
  Sizing sizing = sizingHere(company, lore);
  while (sizing.step()) {
  }
  Setup setup = battleHere(company, sizing.size(), lore);
  Forecast forecast([&](Random&) { return setup; }, 8);
  while (forecast.step()) {
  }
  // A lair is worth more of a risk.
  if (forecast.safety() < (company.expedition->here()->kind == StopKind::lair ? 0.45 : 0.7)) return !turnHome(company);
  setup.leaveTo({Controller::veteran, Controller::veteran});
  if (beginBattle(company, std::move(setup))) return false;
  Match match(*company.battle);
  while (match.advance()) {
  }
  company.battle = match.record();
  return settle(company, lore);
}

bool march(Company& company) {
  const std::vector<Stop>& stops = company.expedition->stops;
  const bool hurt =
      std::ranges::any_of(company.members, [](const Member& member) { return member.soldier.wear.damage > 0; });
  const auto risk = [&](const Stop& stop) {
    return stop.hasBattle() ? 2 + static_cast<int>(stop.difficulty)
                            : static_cast<int>((stop.kind == StopKind::camp) != hurt);
  };
  std::optional<std::size_t> best;
  for (std::size_t stop = 0; stop < stops.size(); ++stop) {
    if (!judgeTravel(company, stop) && (!best || risk(stops[stop]) < risk(stops[*best]))) best = stop;
  }
  return best ? !travel(company, *best) : !turnHome(company);
}

}  // namespace

bool stewardsStep(Company& company, const Lore& lore) {
  if (company.barred()) return fightOrFlee(company, lore);
  for (std::size_t player = 0; player < company.squads.size(); ++player) {
    seekRecruit(company, player);
    fillSquad(company, player, lore);
  }
  promoteAndArm(company, lore);
  buyRations(company, rationsOnOffer(company));
  return company.atBase() ? !setOut(company, dangerFor(company)) : march(company);
}

}  // namespace mettle::campaign
