#include "campaign/expedition.hpp"

#include "campaign/events.hpp"
#include "campaign/foes.hpp"
#include "campaign/muster.hpp"
#include "campaign/spoils.hpp"
#include "core/dice_source.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

void makeCamp(Company& company, const Stop& stop, bool fed) {
  for (Member& member : company.members) {
    Wear& wear = member.soldier.wear;
    if (fed) wear.damage = 0;
    if (stop.country != Country::forest || member.soldier.classId != "longbowman") continue;
    for (Wear::Spent& spent : wear.spent) spent.shots = armOf(spent.item).family == Family::bow ? 0 : spent.shots;
  }
}

void enterVillage(Company& company, bool fed) {
  for (Squad& squad : company.squads) squad.attempt = Attempt::untried;
  for (Member& member : company.members) {
    if (fed) heal(member);
    if (member.duty != Duty::dropped) continue;
    std::tie(member.duty, member.soldier.wear) = std::pair(Duty::stabled, Wear{});
    company.news.push_back(concat(member.soldier.name, " is taken home to the stable."));
  }
}

/// Whether the company has anything to settle before it moves.
Objection judgeMoving(const Company& company, const Lore& lore) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (company.atBase()) return Refusal{"B34", "The company is at its base."};
  if (hasSpoilsToPick(company)) return Refusal{"B40", "Pick from the spoils first."};
  return eventHere(company, lore) != nullptr ? Refusal{"B42", "Something must be decided first."} : Objection{};
}

/// B39: a victory in the farthest province leads to its lair, and the lair to the next province.
void advance(Company& company, const Lore& lore) {
  const Expedition& road = *company.expedition;
  if (road.danger != company.danger) return;

  const bool isLair = road.here()->kind == StopKind::lair;
  if (!isLair && !company.knowsLair)
    company.tell(formatted("Among their things is a map to the lair of {}.", lore.province(road.danger).master));
  company.knowsLair = !isLair;
  if (!isLair) return;

  if (road.danger == dragonDanger) {
    adjust(company.dragons, 1);
    company.tell("The dragon is beaten. It will be sung of for as long as there are songs.");
    return;
  }

  company.tell(formatted("The lair is cleared, and word comes of {}.", lore.province(++company.danger).foes));
  if (company.danger < dragonDanger) return;

  company.stow({Item::magicSword});
  company.tell("Under the troll's bones lies a magic sword. The dragon sleeps, they say, and has an old wound.");
}

void tellOfHomecoming(Company& company, const Expedition& road) {
  company.forgetNews();
  company.backupDue = true;
  company.tell("Home again");

  if (road.fulfilled && road.reward > 0) {
    company.tell(formatted("The patron pays {}.", counted(rewardDue(road), "coin")));
    if (road.advance > 0) company.tell(formatted("{} had been advanced for food.", counted(road.advance, "coin")));
    if (road.setbacks > 0)
      company.tell(formatted("It would have been {}, but for {}.", road.reward, counted(road.setbacks, "setback")));
  } else if (road.reward > 0) {
    company.tell("The work was not done, and nothing is paid.");
  }
  company.tell(
      company.fieldsAnyone()
          ? "Hurts are healed and quivers filled. There are new contracts, and new wares in the market."
          : "Nobody came back to the colours. The company can start again from its stable, and with new recruits.");

  const bool beatDragon = road.fulfilled && road.danger == dragonDanger && road.here()->kind == StopKind::lair;
  if (beatDragon && company.dragons == 1) company.occasion = Occasion::ending;
}

}  // namespace

int rationsOnOffer(const Company& company, int days) {
  return std::clamp<int>((std::min(days, daysOfRations) * company.mouths()) - company.rations, 0, company.coin);
}

Objection buyRations(Company& company, int count) {
  if (!company.atBase() && (count < 0 || !company.atVillage()))
    return Refusal{"B34", "Rations are sold at the base and in villages."};
  if (count > company.coin) return Refusal{"B34", "A ration costs a coin, and there are not enough."};
  if (count > 0 && company.rations + count > mostRations(company))
    return Refusal{"B34", "A man carries six days' rations at most."};
  count = std::max(count, -company.rations);
  adjust(company.coin, -count);
  adjust(company.rations, count);
  return {};
}

Objection judgeSettingOut(const Company& company) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (!company.atBase()) return Refusal{"B34", "The company is on the road already."};

  return !company.fieldsAnyone() ? Refusal{"B34", "Recruit or field at least one soldier first."} : Objection{};
}

Objection setOut(Company& company, std::size_t contract, const Lore& lore) {
  if (const Objection objection = judgeSettingOut(company)) return objection;

  const std::vector<Contract> contracts = contractsOnOffer(company, lore);
  if (contract >= contracts.size()) return Refusal{"B39", "There is no such contract on offer."};

  const Contract& taken = contracts[contract];
  buyRations(company, std::min(0, mostRations(company) - company.rations));
  const int lacking = company.coin > 0 ? 0 : (taken.days() * company.mouths()) - company.rations;

  Random random = company.chance();
  company.expedition = {.danger = static_cast<std::uint8_t>(taken.danger),
                        .stops = drawRoad(taken, company, random, lore),
                        .title = taken.notice.title,
                        .reward = static_cast<std::uint16_t>(taken.reward),
                        .advance = static_cast<std::uint16_t>(std::clamp(lacking, 0, taken.reward - 1))};
  adjust(company.rations, company.expedition->advance);
  adjust(company.expedition->reward, -company.expedition->advance);
  if (company.expedition->advance == 0) return {};

  company.forgetNews();
  company.tell("Food on credit");
  company.tell(formatted("The company cannot pay for enough, so the patron advances {}. That leaves a reward of {}.",
                         counted(company.expedition->advance, "ration"), counted(company.expedition->reward, "coin")));
  return {};
}

bool leadsTo(const Stop* from, const Stop& to) {
  return from == nullptr ? to.depth == 1 : to.depth == from->depth + 1 && std::abs(to.lane - from->lane) <= 40;
}

Objection judgeTravel(const Company& company, std::size_t stop, const Lore& lore) {
  if (const Objection objection = judgeMoving(company, lore)) return objection;

  const Expedition& road = *company.expedition;
  if (company.barred()) return wayIsBarred;
  if (road.halt == Halt::beaten) return Refusal{"B34", "A beaten company can only turn for home."};
  if (stop >= road.stops.size() || !leadsTo(road.here(), road.stops[stop]))
    return Refusal{"B34", "No road leads there from here."};
  return !company.fieldsAnyone() ? Refusal{"B34", "Nobody is fielded to lead the way."} : Objection{};
}

bool passDays(Company& company, int days) {
  adjust(company.day, days);
  const int wanted = company.atBase() ? 0 : days * company.mouths();
  const bool fed = company.rations >= wanted;
  adjust(company.rations, -wanted);
  for (Member& member : company.members) member.soldier.wear.weary |= !fed && company.fights(member);
  return fed;
}

Objection travel(Company& company, std::size_t stop, const Lore& lore) {
  if (const Objection objection = judgeTravel(company, stop, lore)) return objection;

  Expedition& road = *company.expedition;
  const bool fed = passDays(company, 1);
  road.trail.push_back(static_cast<std::uint8_t>(stop));
  const Stop& here = road.stops[stop];
  road.halt = here.hasBattle() ? Halt::barred : Halt::free;
  road.happening.reset();

  company.forgetNews();
  company.tell(nameOfStop(here));
  if (!fed) company.tell(hungerNews);
  if (here.kind == StopKind::camp) makeCamp(company, here, fed);
  if (here.kind == StopKind::village) enterVillage(company, fed);
  if (company.news.size() == 1) company.news.clear();

  if (here.kind == StopKind::camp) drawEvent(company, Whereabouts::camp, lore);
  if (here.kind == StopKind::village) drawEvent(company, Whereabouts::village, lore);
  if (here.kind == StopKind::crossing) drawEvent(company, Whereabouts::road, lore);
  return {};
}

Objection seekRecruit(Company& company, std::size_t player) {
  if (const Objection objection = judgePeace(company)) return objection;
  Squad& squad = company.squads[player];
  if (!company.atVillage() || squad.attempt != Attempt::untried)
    return Refusal{"B34", "Each player has one attempt at each village."};
  const std::vector<Soldier> soldiers = squadOf(company, player).soldiers;
  Die best = soldiers.empty() ? Die::d6 : Die::d0;
  for (const Soldier& soldier : soldiers) best = std::max(best, soldier.die(Stat::iq));
  const int wit = throwDice({best, 1, true}, company.seed, company.diceThrown)[0];
  const int doubt = throwDice(oneD6, company.seed, company.diceThrown)[0];
  squad.attempt = wit > doubt ? Attempt::open : Attempt::spent;
  company.news = {wit > doubt ? "A recruit is willing" : "Nobody will come",
                  concat(squad.banner.name, " rolled ", wit, " on its best IQ, a ", nameOf(best), ", against ", doubt,
                         " on a d6.")};
  return {};
}

int daysHome(const Company& company) { return static_cast<int>((company.expedition->trail.size() + 1) / 2); }

Objection turnHome(Company& company, const Lore& lore) {
  if (const Objection objection = judgeMoving(company, lore)) return objection;

  const Expedition road = *company.expedition;
  passDays(company, daysHome(company));
  company.expedition.reset();

  // The patron takes back what is left of an advance.
  adjust(company.rations, -road.advance);
  for (Member& member : company.members) {
    member.soldier.wear = {};
    if (member.duty == Duty::dropped) member.duty = Duty::stabled;
    fitArmour(member.soldier.kit);
  }
  if (road.trail.empty()) return {};

  adjust(company.expeditions, 1);
  adjust(company.coin, road.fulfilled ? rewardDue(road) : 0);
  company.bought.clear();
  tellOfHomecoming(company, road);
  return {};
}

void afterBattle(Company& company, Fortune fortune, const Lore& lore) {
  Expedition& road = *company.expedition;
  if (road.halt != Halt::barred) return;

  road.halt = fortune == Fortune::lost ? Halt::beaten : Halt::free;
  road.omen = Omen::none;
  const bool isLast = road.here()->depth == road.days();
  if (fortune == Fortune::won) {
    offerSpoils(company, lore);
    advance(company, lore);
    road.fulfilled = isLast;
  } else if (fortune != Fortune::lost && !isLast) {
    ++road.setbacks;
    company.tell("The company goes round, which takes a day, and a quarter of the reward.");
    if (!passDays(company, 1)) company.tell(hungerNews);
  }
}

}  // namespace mettle::campaign
