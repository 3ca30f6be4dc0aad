#include "campaign/expedition.hpp"

#include "campaign/foes.hpp"
#include "campaign/muster.hpp"
#include "core/dice_source.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

/// Battles come first and in the middle, and there is a rest to be had on some road after each.
std::vector<Stop> drawStops(Random& random) {
  using enum StopKind;
  const std::array<std::vector<StopKind>, deepest> days{{{battle, battle},
                                                         {camp, village, battle},
                                                         {battle, battle, battle},
                                                         {camp, random.oneIn(2) ? village : battle},
                                                         {lair}}};
  std::vector<Stop> stops;
  for (std::size_t day = 0; day < days.size(); ++day) {
    const int width = static_cast<int>(days[day].size());
    const int kinds = random.below(width);
    const int difficulties = random.below(width);
    for (int i = 0; i < width; ++i) {
      Stop stop{days[day][static_cast<std::size_t>((i + kinds) % width)], static_cast<std::uint8_t>(day + 1),
                static_cast<std::uint8_t>(width == 1 ? 50 : (width == 2 ? 28 + (44 * i) : 12 + (38 * i)))};
      stop.country = stop.kind == camp && random.oneIn(2) ? Country::forest : random.pick(valuesOf<Country>);
      stop.difficulty = stop.kind == lair ? Difficulty::even : static_cast<Difficulty>((i + difficulties) % width);
      stop.mission = stop.kind == lair ? Mission::chief : random.pick(valuesOf<Mission>);
      stop.seed = static_cast<std::uint16_t>(random.next());
      const auto firstWord = [](const Stop& each) { return std::string(split(nameOfStop(each), " ")[0]); };
      while (std::ranges::contains(stops, firstWord(stop), firstWord)) ++stop.seed;
      stops.push_back(stop);
    }
  }
  return stops;
}

void makeCamp(Company& company, const Stop& stop, bool fed) {
  company.news.emplace_back(fed ? "Everyone has eaten, and each wound heals by one hit." : "Hungry men do not heal.");
  if (stop.country == Country::forest) company.news.emplace_back("Longbowmen cut new arrows in the woods.");
  for (Member& member : company.members) {
    Wear& wear = member.soldier.wear;
    if (fed && wear.damage > 0) --wear.damage;
    if (stop.country != Country::forest || member.soldier.classId != "longbowman") continue;
    for (Wear::Spent& spent : wear.spent) spent.shots = armOf(spent.item).family == Family::bow ? 0 : spent.shots;
  }
}

void enterVillage(Company& company) {
  for (Squad& squad : company.squads) squad.attempt = Attempt::untried;
  for (Member& member : company.members) {
    if (member.duty != Duty::dropped) continue;
    std::tie(member.duty, member.soldier.wear) = std::pair(Duty::stabled, Wear{});
    company.news.push_back(concat(member.soldier.name, " is taken home to the stable."));
  }
}

Gear foundGear(Random& random, int danger, bool lair) {
  if (random.oneIn(lair ? 4 : 25)) return {Item::magicSword};
  if (random.oneIn(8)) return {.horse = true};
  if (random.oneIn(2))
    return {.armour = static_cast<Armour>(
                std::min(random.between(2, 3) + danger - 1, static_cast<int>(Armour::suitOfPlate)))};
  using enum Item;
  static constexpr std::array items{shield,   longsword,    daneAxe,    spear,   lance,
                                    crossbow, compositeBow, greatSword, grenade, plumbatae};
  return {random.pick(items)};
}

void takeSpoils(Company& company, const Stop& stop) {
  Random random = company.chance();
  const int danger = company.expedition->danger;
  const bool lair = stop.kind == StopKind::lair;
  const int shares = static_cast<int>(std::max<std::size_t>(partyOf(company).rosters.size(), 1));
  const int richness = lair ? 4 : 1 + static_cast<int>(stop.difficulty);
  const int coin = shares * (random.between(1, 6) + (richness * (2 + danger)));
  const int rations = std::clamp(shares * random.between(1, 6), 0, std::max(0, mostRations(company) - company.rations));
  adjust(company.coin, coin);
  adjust(company.rations, rations);
  std::vector<std::string> spoils{counted(coin, "coin"), rations > 0 ? counted(rations, "ration") : ""};
  for (int share = 0; share < shares && company.armoury.size() < maxGear; ++share) {
    if (random.below(4) < richness)
      spoils.push_back(company.armoury.emplace_back(foundGear(random, danger, lair)).name());
  }
  company.news.push_back(concat("Spoils: ", joined(spoils, ", "), '.'));
}

}  // namespace

int rationsOnOffer(const Company& company) {
  return std::clamp<int>(mostRations(company) - company.rations, 0, company.coin);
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

Objection judgeSettingOut(const Company& company, int danger) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (!company.atBase()) return Refusal{"B34", "The company is on the road already."};
  if (danger < 1 || danger > company.danger)
    return Refusal{"B34", "Clear the lair before it to have word of that one."};
  return !company.fieldsAnyone() ? Refusal{"B34", "Recruit or field at least one soldier first."} : Objection{};
}

Objection setOut(Company& company, int danger) {
  if (const Objection objection = judgeSettingOut(company, danger)) return objection;
  buyRations(company, std::min(0, mostRations(company) - company.rations));
  Random random = company.chance();
  company.expedition = {static_cast<std::uint8_t>(danger), drawStops(random)};
  return {};
}

bool leadsTo(const Stop* from, const Stop& to) {
  return from == nullptr ? to.depth == 1 : to.depth == from->depth + 1 && std::abs(to.lane - from->lane) <= 40;
}

Objection judgeTravel(const Company& company, std::size_t stop) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (company.atBase()) return Refusal{"B34", "The company has not set out."};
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

Objection travel(Company& company, std::size_t stop) {
  if (const Objection objection = judgeTravel(company, stop)) return objection;
  Expedition& road = *company.expedition;
  const bool fed = passDays(company, 1);
  road.trail.push_back(static_cast<std::uint8_t>(stop));
  const Stop& here = road.stops[stop];
  std::tie(road.halt, road.foes) = std::pair(here.hasBattle() ? Halt::barred : Halt::free, 0);
  company.news = {nameOfStop(here)};
  if (!fed) company.news.emplace_back("There are too few rations, so everyone will start the next battle weary.");
  if (here.kind == StopKind::camp) makeCamp(company, here, fed);
  if (here.kind == StopKind::village) enterVillage(company);
  if (company.news.size() == 1) company.news.clear();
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

Objection turnHome(Company& company) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (company.atBase()) return Refusal{"B34", "The company is at its base."};
  const bool went = !company.expedition->trail.empty();
  passDays(company, daysHome(company));
  company.expedition.reset();
  for (Member& member : company.members) {
    member.soldier.wear = {};
    if (member.duty == Duty::dropped) member.duty = Duty::stabled;
    fitArmour(member.soldier.kit);
  }
  if (!went) return {};
  adjust(company.expeditions, 1);
  company.backupDue = true;
  company.news = {
      "Home again",
      !company.fieldsAnyone()
          ? "Nobody came back to the colours. The company can start again from its stable, and with new recruits."
          : "Wounds are healed and quivers filled, and there are new recruits to be had."};
  return {};
}

void afterBattle(Company& company, Fortune fortune) {
  Expedition& road = *company.expedition;
  if (road.halt != Halt::barred) return;
  road.halt = fortune == Fortune::lost ? Halt::beaten : Halt::free;
  if (fortune != Fortune::won) return;
  takeSpoils(company, *road.here());
  if (road.here()->kind != StopKind::lair) return;
  if (road.danger == dragonDanger) {
    adjust(company.dragons, 1);
    company.news.emplace_back("The dragon is beaten. It will be sung of for as long as there are songs.");
  } else if (road.danger == company.danger) {
    company.news.push_back(concat("The lair is cleared, and word comes of ", perilOf(++company.danger).foes, '.'));
    if (company.danger < dragonDanger || company.armoury.size() >= maxGear) return;
    company.armoury.push_back({Item::magicSword});
    company.news.emplace_back(
        "Under the troll's bones lies a magic sword. The dragon sleeps, they say, and has an old wound.");
  }
}

}  // namespace mettle::campaign
