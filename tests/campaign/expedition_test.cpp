#include "campaign/steward.hpp"
#include "store/document.hpp"
#include "support/companies.hpp"

using namespace mettle;
using namespace mettle::campaign;
using namespace mettle::test;
using brigandine::Item;

TEST_CASE("B34 rations cost a coin, six days of them can be carried, and too few leave everyone weary for a battle") {
  Company company = twoSquads();
  CHECK(buyRations(company, 55)->rule == "B34");
  REQUIRE_FALSE(buyRations(company, 54));
  CHECK(company.coin == 6);
  takeRoad(company, {StopKind::camp, StopKind::battle});
  REQUIRE_FALSE(travel(company, 0));
  CHECK(company.rations == 45);
  CHECK(buyRations(company, 1)->rule == "B34");
  company.rations = 8;
  REQUIRE_FALSE(travel(company, 1));
  CHECK(company.rations == 0);
  const Match match(battleHere(company, 2, content::shippedLore()), 1);
  for (const Piece& piece : match.table().pieces) CHECK(piece.has(Marker::weary) == (piece.side == 0));
}

TEST_CASE("B34 a camp heals a hit if everyone eats, and in woods refills a Longbowman's arrows but no Scout's") {
  for (const bool fed : {true, false}) {
    Company company = twoSquads();
    takeRoad(company, {StopKind::camp}, fed ? Country::forest : Country::hills);
    company.find(4)->soldier.wear = {2, {{Item::longbow, 9}}};
    company.find(2)->soldier.wear = {0, {{Item::selfBow, 9}}};
    if (!fed) company.rations = 0;
    REQUIRE_FALSE(travel(company, 0));
    CHECK(company.find(4)->soldier.wear.damage == (fed ? 1 : 2));
    CHECK(company.find(4)->soldier.wear.spentOf(Item::longbow) == (fed ? 0 : 9));
    CHECK(company.find(2)->soldier.wear.spentOf(Item::selfBow) == 9);
    REQUIRE_FALSE(turnHome(company));
    CHECK(company.find(4)->soldier.wear == brigandine::Wear{});
    CHECK(company.backupDue);
  }
}

TEST_CASE("B34 a village sells rations, takes the dropped home, and allows one attempt to recruit") {
  const Lore lore = content::shippedLore();
  for (const Die wit : {Die::d1, Die::d30}) {
    Company company = twoSquads();
    takeRoad(company, {StopKind::village});
    bench(company, 1);
    for (Member& member : company.members) member.soldier.stats[indexOf(brigandine::Stat::iq)].die = wit;
    REQUIRE_FALSE(travel(company, 0));
    CHECK(company.find(1)->duty == Duty::stabled);
    CHECK_FALSE(buyRations(company, 1));
    CHECK(enlist(company, 0, {"peasant", "The Mowers"}, lore)->rule == "B34");
    REQUIRE_FALSE(seekRecruit(company, 0));
    CHECK(seekRecruit(company, 0)->rule == "B34");
    CHECK(enlist(company, 0, {"peasant", "The Mowers"}, lore).has_value() == (wit == Die::d1));
    CHECK(enlist(company, 0, {"peasant", "The Carters"}, lore).has_value());
  }
}

TEST_CASE("B34 B35 after a battle with one dead, one hurt and one fled the company matches, and it is applied once") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  takeRoad(company, {StopKind::battle, StopKind::battle});
  travel(company, 0);
  CHECK(travel(company, 1)->rule == "B34");
  REQUIRE_FALSE(beginBattle(company, battleHere(company, 3, lore)));
  CHECK_FALSE(settle(company, lore));
  CHECK(bench(company, 1).has_value());
  Events& events = company.battle->events;
  events.insert(events.end(), {Hit{0, 5, 2, 2}, Left{0}, Left{1, Presence::fled}, Hit{2, 5, 2, 2}, Hit{3, 6, 1, 1},
                               Marked{3, Marker::used0, 4}});
  for (const PieceId goblin : {PieceId{5}, PieceId{6}, PieceId{7}})
    events.insert(events.end(), {Hit{goblin, 3, 1, 1}, Left{goblin}});
  events.emplace_back(Ended{{Ending::lastStanding, 0}});
  const int coin = company.coin;
  REQUIRE(settle(company, lore));
  CHECK(company.find(1)->duty == Duty::fallen);
  CHECK(company.find(2)->duty == Duty::fielded);
  CHECK(company.find(2)->experience == 1);
  CHECK(company.find(3)->soldier.men == 3);
  CHECK(company.find(4)->experience == 4);
  CHECK(company.find(4)->felled == 3);
  CHECK(company.find(4)->soldier.rank == 2);
  CHECK(company.find(5)->experience == 2);
  CHECK(company.coin > coin);
  const std::string once = store::toCompact(company);
  CHECK_FALSE(settle(company, lore));
  CHECK(store::toCompact(company) == once);

  REQUIRE_FALSE(travel(company, 1));
  const Match next(battleHere(company, 1, lore), 1);
  const brigandine::SoldierScene& troops = next.soldierGame()->combat();
  CHECK(troops.hitsLeft(2) == 2);
  CHECK(troops.shotsLeft(2, 0) == 11);
  CHECK(troops.losses(0).lost == 0);
}

TEST_CASE("B34 a beaten company can only turn home, and a wiped-out one starts again") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  bench(company, 2);
  takeRoad(company, {StopKind::battle, StopKind::camp});
  travel(company, 0);
  enter(company, {"Ash Wood", Fortune::lost, {{1, Fate::fell}, {3, Fate::fell}, {4, Fate::fell}, {5, Fate::fell}}},
        lore);
  CHECK(travel(company, 1)->rule == "B34");
  REQUIRE_FALSE(turnHome(company));
  CHECK(setOut(company, 1)->rule == "B34");
  CHECK_FALSE(assign(company, 2, 1, lore));
  CHECK_FALSE(enlist(company, 0, {"knight", "Miles"}, lore));
  CHECK_FALSE(setOut(company, 1));
}

TEST_CASE("B34 a lair opens the next danger, up to the dragon") {
  Company company = twoSquads();
  for (int danger = 1; danger <= dragonDanger; ++danger) {
    CHECK(setOut(company, danger + 1).has_value());
    takeRoad(company, {StopKind::lair});
    company.expedition->danger = static_cast<std::uint8_t>(danger);
    company.expedition->stops[0].mission = Mission::chief;
    travel(company, 0);
    CHECK(battleHere(company, 1, content::shippedLore()).battlefield.goals.quarry == perilOf(danger).mastersName);
    enter(company, {"The lair"}, content::shippedLore());
    turnHome(company);
  }
  CHECK(company.dragons == 1);
}

TEST_CASE("on every expedition's map each stop can be reached and leads on, and each battle can be set out") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Company company = twoSquads(seed);
    company.board = bothBoards[seed % 2];
    company.danger = static_cast<std::uint8_t>(1 + (seed % dragonDanger));
    REQUIRE_FALSE(setOut(company, company.danger));
    const std::vector<Stop>& stops = company.expedition->stops;
    for (const Stop& stop : stops) {
      CHECK((leadsTo(nullptr, stop) ||
             std::ranges::any_of(stops, [&](const Stop& from) { return leadsTo(&from, stop); })));
      CHECK((stop.kind == StopKind::lair ||
             std::ranges::any_of(stops, [&](const Stop& to) { return leadsTo(&stop, to); })));
      company.expedition->trail = {static_cast<std::uint8_t>(&stop - stops.data())};
      if (stop.hasBattle()) CHECK_NOTHROW(newGame(battleHere(company, 16, content::shippedLore())));
    }
  }
}

TEST_CASE("a company that the computer runs can be saved and opened after every step") {
  Company company = twoSquads();
  while (company.expeditions == 0) {
    REQUIRE(stewardsStep(company, content::shippedLore()));
    company = std::get<Company>(store::fromCompact(store::toCompact(company)));
  }
  CHECK(company.battles > 0);
}
