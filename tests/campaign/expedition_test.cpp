#include "campaign/spoils.hpp"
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
  REQUIRE_FALSE(march(company, 0));
  CHECK(company.rations == 45);
  CHECK(buyRations(company, 1)->rule == "B34");
  company.rations = 8;
  REQUIRE_FALSE(march(company, 1));
  CHECK(company.rations == 0);
  const Match match(battleHere(company, content::shippedLore()), 1);
  for (const Piece& piece : match.table().pieces) CHECK(piece.has(Marker::weary) == (piece.side == 0));
}

TEST_CASE("B34 a camp heals every hit if everyone eats, and in woods refills a Longbowman's arrows but no Scout's") {
  for (const bool fed : {true, false}) {
    Company company = twoSquads();
    takeRoad(company, {StopKind::camp}, fed ? Country::forest : Country::hills);
    company.find(4)->soldier.wear = {2, {{Item::longbow, 9}}};
    company.find(2)->soldier.wear = {0, {{Item::selfBow, 9}}};
    if (!fed) company.rations = 0;
    REQUIRE_FALSE(march(company, 0));
    CHECK(company.find(4)->soldier.wear.damage == (fed ? 0 : 2));
    CHECK(company.find(4)->soldier.wear.spentOf(Item::longbow) == (fed ? 0 : 9));
    CHECK(company.find(2)->soldier.wear.spentOf(Item::selfBow) == 9);
    REQUIRE_FALSE(turnHome(company, content::shippedLore()));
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
    REQUIRE_FALSE(march(company, 0));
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
  company.mercy = false;
  march(company, 0);
  CHECK(march(company, 1)->rule == "B34");
  REQUIRE_FALSE(beginBattle(company, battleHere(company, lore)));
  CHECK_FALSE(settle(company, lore));
  CHECK(bench(company, 1).has_value());
  Events& events = company.battle->events;
  events.insert(events.end(), {Hit{0, 5, 2, 2}, Left{0}, Left{1, Presence::fled}, Hit{2, 5, 2, 2}, Hit{3, 6, 1, 1},
                               Marked{3, Marker::used0, 4}});
  for (const PieceId goblin : {PieceId{5}, PieceId{6}, PieceId{7}})
    events.insert(events.end(), {Hit{goblin, 3, 1, 1}, Left{goblin}});
  events.emplace_back(Ended{{Ending::lastStanding, 0}});

  REQUIRE(settle(company, lore));
  CHECK(company.find(1)->duty == Duty::fallen);
  CHECK(company.find(2)->duty == Duty::fielded);
  CHECK(company.find(2)->experience == 1);
  CHECK(company.find(3)->soldier.men == 3);
  CHECK(company.find(4)->experience == 3);
  CHECK(company.find(4)->felled == 3);
  CHECK(company.find(5)->experience == 2);
  CHECK(company.chronicle.at(0).fallen == std::vector<std::uint16_t>{1});
  CHECK(company.chronicle.at(0).tale.contains("We left Hugh there."));
  const std::string once = store::toCompact(company);
  CHECK_FALSE(settle(company, lore));
  CHECK(store::toCompact(company) == once);

  CHECK(march(company, 1)->rule == "B40");
  while (hasSpoilsToPick(company)) REQUIRE_FALSE(takeSpoil(company, 0, 0, lore));

  REQUIRE_FALSE(march(company, 1));
  const Match next(battleHere(company, lore), 1);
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
  march(company, 0);
  enter(company, {"Ash Wood", Fortune::lost, {{1, Fate::fell}, {3, Fate::fell}, {4, Fate::fell}, {5, Fate::fell}}},
        lore);
  CHECK(march(company, 1)->rule == "B34");
  REQUIRE_FALSE(turnHome(company, content::shippedLore()));
  CHECK(setOut(company, 0, content::shippedLore())->rule == "B34");
  CHECK_FALSE(assign(company, 2, 1, lore));
  CHECK_FALSE(enlist(company, 0, {"knight", "Miles"}, lore));
  CHECK_FALSE(setOut(company, 0, content::shippedLore()));
}

TEST_CASE("a company that the computer runs can be saved and opened after every step") {
  Company company = twoSquads();
  while (company.expeditions == 0) {
    REQUIRE(stewardsStep(company, content::shippedLore()));
    company = std::get<Company>(store::fromCompact(store::toCompact(company)));
  }
  CHECK(company.battles > 0);
}
