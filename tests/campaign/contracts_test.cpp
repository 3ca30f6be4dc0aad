#include <set>

#include "campaign/chronicle.hpp"
#include "campaign/foes.hpp"
#include "support/companies.hpp"

using namespace mettle;
using namespace mettle::campaign;
using namespace mettle::test;

namespace {

/// Takes the contract, and stands at its last stop.
void reachLastStop(Company& company, std::size_t contract) {
  REQUIRE_FALSE(setOut(company, contract, content::shippedLore()));
  company.expedition->trail = {static_cast<std::uint8_t>(company.expedition->stops.size() - 1)};
  company.expedition->halt = Halt::barred;
}

/// Plays the battle here to this end, with the company's first piece defeated and the rest as given.
void endBattle(Company& company, Outcome outcome, Presence rest) {
  REQUIRE_FALSE(beginBattle(company, battleHere(company, content::shippedLore())));
  Events& events = company.battle->events;
  events.insert(events.end(), {Hit{0, 5, 2, 2}, Left{0}});
  for (PieceId id = 1; id < 5 && rest != Presence::onField; ++id) events.emplace_back(Left{id, rest});
  events.emplace_back(Ended{outcome});
  REQUIRE(settle(company, content::shippedLore()));
}

Company atBattle(std::uint32_t seed) {
  Company company = twoSquads(seed);
  takeRoad(company, {StopKind::battle, StopKind::camp, StopKind::battle});
  march(company, 0);
  return company;
}

}  // namespace

TEST_CASE(
    "B39 a victory leads to the lair, the lair to the next province, and the dragon to an ending that can be played "
    "past") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  for (int danger = 1; danger <= dragonDanger; ++danger) {
    CHECK(company.danger == danger);
    CHECK_FALSE(contractsOnOffer(company, lore)[2].isQuest);
    const int due = company.coin + contractsOnOffer(company, lore)[1].reward;
    reachLastStop(company, 1);
    report(company, Fortune::won);
    REQUIRE_FALSE(turnHome(company, lore));
    CHECK(company.coin == due);

    REQUIRE(contractsOnOffer(company, lore)[2].isQuest);
    reachLastStop(company, 2);
    CHECK(battleHere(company, lore).isDelve());
    report(company, Fortune::won, {{1}});
    REQUIRE_FALSE(turnHome(company, lore));
    CHECK((company.occasion == Occasion::ending) == (danger == dragonDanger));
  }
  CHECK(company.dragons == 1);
  CHECK(epilogueOf(company, lore).at(1).starts_with("Hugh, after 5 battles"));
  CHECK_FALSE(setOut(company, 1, lore));
}

TEST_CASE("B35 a lair that is left without a fight gives no experience") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  takeRoad(company, {StopKind::lair});
  march(company, 0);
  REQUIRE_FALSE(beginBattle(company, battleHere(company, lore)));
  REQUIRE(company.battle->setup.isDelve());
  company.battle->events.emplace_back(Ended{{Ending::withdrew, 1}});

  REQUIRE(settle(company, lore));
  CHECK(company.chronicle.back().fortune == Fortune::withdrew);
  CHECK(company.find(1)->experience == 0);
}

TEST_CASE("B39 at a real table, the master of a lair comes out to fight") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  company.knowsLair = company.playMode.offMap = true;
  reachLastStop(company, 2);
  const Setup setup = battleHere(company, lore);
  CHECK(setup.battlefield.goals.quarry == lore.province(1).master);
  CHECK_NOTHROW(Match(setup, 1));
}

TEST_CASE("B39 a band follows the stop and the setting, and not the company's strength") {
  const Lore lore = content::shippedLore();
  Company company = atBattle(1);
  const auto foes = [&] { return bandAt(*company.expedition->here(), company, lore).kinds; };
  const std::vector<std::string> usual = foes();

  for (Member& member : company.members) setExperience(member, 99, lore);
  CHECK(foes() == usual);
  company.hardship = Difficulty::hard;
  CHECK(foes().size() > usual.size());
  company.hardship = Difficulty::easy;
  CHECK(foes().size() < usual.size());
}

TEST_CASE("B39 only a Scout or a watchtower tells exactly who waits") {
  const Lore lore = content::shippedLore();
  Company company = atBattle(1);
  const Stop stop = company.expedition->stops[2];
  const auto namesChief = [&] { return rumourOf(stop, company, lore).contains(bandAt(stop, company, lore).chief); };

  CHECK(namesChief());
  bench(company, 2);
  CHECK_FALSE(namesChief());
  company.buildings = {Building::watchtower};
  CHECK(namesChief());
}

TEST_CASE("B39 a withdrawal costs a day and a quarter of the reward, but only a rout ends the expedition") {
  Company company = atBattle(1);
  const int day = company.day;
  endBattle(company, {Ending::withdrew, 1}, Presence::withdrawn);
  CHECK(company.chronicle.back().fortune == Fortune::withdrew);
  CHECK(company.won == 0);
  CHECK(company.day == day + 1);
  CHECK(rewardDue(*company.expedition) == company.expedition->reward * 3 / 4);
  CHECK_FALSE(march(company, 1));

  company = atBattle(1);
  endBattle(company, {Ending::lastStanding, 1}, Presence::fled);
  CHECK(march(company, 1)->rule == "B34");

  company = atBattle(1);
  endBattle(company, {Ending::conceded, 1}, Presence::withdrawn);
  CHECK(march(company, 1)->rule == "B34");
  CHECK(company.find(2)->experience == 0);
}

TEST_CASE("B39 a strongbox is paid for only if someone has it at the end") {
  for (const bool isTaken : {true, false}) {
    const Lore lore = content::shippedLore();
    Company company = atBattle(1);
    const int coin = company.coin;
    REQUIRE_FALSE(beginBattle(company, battleHere(company, lore)));
    if (isTaken) company.battle->base.progress.prizes[0].bearer = 0;
    company.battle->events.emplace_back(Ended{{Ending::objectives, 0}});
    REQUIRE(settle(company, lore));
    CHECK(company.coin - coin == (isTaken ? 32 : 0));
  }
}

TEST_CASE("B39 in a fight for flags, the rest of the band comes as soon as the others are beaten") {
  Company company = atBattle(1);
  company.playMode.refereed = true;
  Match match(battleHere(company, content::shippedLore()), 1);
  while (match.table().round == 0 || !match.awaitsPerson()) {
    if (!match.advance()) REQUIRE_FALSE(match.act({Verb::pass}));
  }

  for (const PieceId id : match.table().ofSide(1)) REQUIRE_FALSE(match.amend(Decree{{Ruling::removed, id}}));
  CHECK(match.table().round == 1);
  CHECK(match.table().ofSide(1).size() == bandAt(*company.expedition->here(), company, content::shippedLore()).late);
}

TEST_CASE("B39 a penniless company is fed out of its reward, and cannot sell the food") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  company.coin = 0;
  const int reward = contractsOnOffer(company, lore)[0].reward;
  REQUIRE_FALSE(setOut(company, 0, lore));
  CHECK(company.rations == company.expedition->days() * company.mouths());
  CHECK(company.expedition->reward == reward - company.rations);
  CHECK(company.news.at(0) == "Food on credit");
  REQUIRE_FALSE(turnHome(company, lore));
  CHECK(company.rations == 0);
}

TEST_CASE("B41 the defeated mostly live if the field is held, less often after a withdrawal, and never after a rout") {
  const auto tally = [](Outcome outcome, Presence rest, bool mercy) {
    std::pair<int, int> deadAndMaimed;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
      Company company = atBattle(seed);
      company.mercy = mercy;
      const brigandine::Stats before = company.find(1)->soldier.stats;
      endBattle(company, outcome, rest);

      const Member& hugh = *company.find(1);
      deadAndMaimed.first += static_cast<int>(hugh.duty == Duty::fallen);
      deadAndMaimed.second += static_cast<int>(hugh.wounds.size());
      if (hugh.duty != Duty::fallen) CHECK(hugh.soldier.wear.damage == 1);
      for (const brigandine::Stat stat : hugh.wounds)
        CHECK(stepped(hugh.soldier.die(stat), 1) == before[indexOf(stat)].die);
    }
    return deadAndMaimed;
  };

  const auto held = tally({Ending::objectives, 0}, Presence::onField, true);
  const auto withdrawn = tally({Ending::withdrew, 1}, Presence::withdrawn, true);
  CHECK(held.first < withdrawn.first);
  CHECK(withdrawn.first < 20);
  CHECK(held.second > 10);
  CHECK(tally({Ending::lastStanding, 1}, Presence::fled, true).first == 60);
  CHECK(tally({Ending::objectives, 0}, Presence::onField, false).first == 60);
}

TEST_CASE("B39 roads differ, every stop is on one, no line-up comes twice, and each battle can be set out") {
  const Lore lore = content::shippedLore();
  std::set<std::size_t> sizes;
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Company company = twoSquads(seed);
    company.board = bothBoards[seed % 2];
    company.danger = static_cast<std::uint8_t>(1 + (seed % dragonDanger));
    company.knowsLair = seed % 4 < 2;
    company.hardship = Difficulty::hard;
    if (seed >= 15) setResting(company, 0, true);
    for (const char* name : {"Third", "Fourth"}) {
      if (seed >= 10) break;
      join(company, {{name}}, lore);
      for (int scout = 0; scout < 4; ++scout) enlist(company, company.squads.size() - 1, {"scout"}, lore);
    }
    REQUIRE_FALSE(setOut(company, 1 + (seed % 3 > 0), lore));

    const std::vector<Stop>& stops = company.expedition->stops;
    sizes.insert(stops.size());
    std::set<std::string> lineUps;
    for (const Stop& stop : stops) {
      CAPTURE(seed);
      const auto leadsHere = [&](const Stop& from) { return leadsTo(&from, stop); };
      const auto isNext = [&](const Stop& to) { return leadsTo(&stop, to); };
      CHECK((leadsTo(nullptr, stop) || std::ranges::any_of(stops, leadsHere)));
      CHECK((&stop == &stops.back() || std::ranges::any_of(stops, isNext)));

      company.expedition->trail = {static_cast<std::uint8_t>(&stop - stops.data())};
      if (stop.hasBattle()) CHECK_NOTHROW(newGame(battleHere(company, lore)));
      if (stop.kind == StopKind::battle) CHECK(lineUps.insert(lineUpOf(bandAt(stop, company, lore), lore)).second);
    }
  }
  CHECK(sizes.size() >= 5);
}

TEST_CASE("a link leaves the chronicle out, and a copy that it updates keeps its pages and adds the new") {
  Company company = twoSquads();
  report(company, Fortune::won);
  Company sent = abridged(company, 1);
  CHECK(sent.chronicle.empty());
  report(sent, Fortune::drawn);

  const Company merged = updated(company, sent);
  REQUIRE(merged.chronicle.size() == 2);
  CHECK(merged.chronicle[0].fortune == Fortune::won);
  CHECK(updated(merged, sent).chronicle.size() == 2);
}
