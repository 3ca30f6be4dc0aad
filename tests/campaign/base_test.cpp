#include "campaign/base.hpp"

#include "campaign/spoils.hpp"
#include "support/companies.hpp"

using namespace mettle;
using namespace mettle::campaign;
using namespace mettle::test;
using brigandine::Armour;
using brigandine::Item;
using brigandine::Stat;

TEST_CASE("B40 the market sells each ware once, buys at half, and is stocked afresh by an expedition") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  const std::vector<Gear> stock = marketStock(company);
  const Gear ware = stock[0];

  company.coin = static_cast<std::uint16_t>(priceOf(ware) - 1);
  CHECK(buy(company, ware, 0, lore)->rule == "B40");
  ++company.coin;
  CHECK(buy(company, ware, 3, lore)->rule == "B9");
  REQUIRE_FALSE(buy(company, ware, 0, lore));
  CHECK(company.coin == 0);
  CHECK(marketStock(company).size() == stock.size() - 1);

  REQUIRE_FALSE(sell(company, ware));
  CHECK(company.coin == priceOf(ware) / 2);
  CHECK(sell(company, ware)->rule == "B9");

  takeRoad(company, {StopKind::camp});
  march(company, 0);
  CHECK(buy(company, stock[1], 0, lore)->rule == "B40");
  turnHome(company, lore);
  CHECK(marketStock(company).size() == stock.size());
  CHECK(marketStock(company) != stock);

  company.buildings = {Building::smithy};
  CHECK(priceOf(marketStock(company).back()) >= 80);
}

TEST_CASE("B40 recruits cannot be stripped for coin or horses") {
  const Lore lore = content::shippedLore();
  Random random(1);
  Company company = newCompany("The Company", {"First"}, random);
  REQUIRE_FALSE(enlist(company, 0, {"knight", "Miles"}, lore));
  CHECK(handIn(company, 1, {.horse = true}, lore)->rule == "B40");

  const Gear mail{.armour = Armour::mail};
  REQUIRE_FALSE(handIn(company, 1, mail, lore));
  CHECK(sell(company, mail)->rule == "B40");
  company.stow(mail);
  CHECK_FALSE(sell(company, mail));
  CHECK(sell(company, mail)->rule == "B40");
}

TEST_CASE("B40 a rank that a banner raises is told in the news") {
  Company company = twoSquads();
  takeRoad(company, {StopKind::camp});
  company.expedition->spoils = {{.boon = Boon::banner}};
  company.expedition->picks = 1;
  company.find(1)->experience = rankNeeds[1] - 1;

  REQUIRE_FALSE(takeSpoil(company, 0, 0, content::shippedLore()));
  CHECK(company.news == std::vector<std::string>{"A proud day", "Hugh rises to rank 2."});
}

TEST_CASE("B40 kit is shown with the figures before and after, and a better weapon is taken in hand") {
  const Company company = twoSquads();
  const auto fit = [&](std::uint16_t number, Gear gear) {
    const brigandine::Soldier& soldier = company.find(number)->soldier;
    return fittingOf(soldier, store::shippedClassOf(soldier), gear, true);
  };

  CHECK(fit(1, {.armour = Armour::plate}).change == "def 2MF → 2HF");
  CHECK(fit(1, {.armour = Armour::plate}).isGain);
  CHECK_FALSE(fit(1, {.armour = Armour::leather}).isGain);
  CHECK(fit(1, {.horse = true}).change == "attk 2HF → 2HC, def 2MF → 2LC, ½mv 5 → 9");
  CHECK(fit(2, {.horse = true}).refusal->rule == "B7");
  CHECK(fit(1, {Item::dagger}).kit.inHand == Item::polearm);
  CHECK(fit(2, {Item::compositeBow}).kit.inHand == Item::compositeBow);
}

TEST_CASE("B40 B41 the surgeon and the drill yard must be built, and then each gives a step for its fee") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  company.coin = 400;
  Member& hugh = *company.find(1);
  hugh.soldier.stats.fill({Die::d7});
  Random random(1);
  const Stat hurt = maim(hugh, random, lore).value();
  CHECK(hugh.soldier.die(hurt) == Die::d6);

  CHECK(cure(company, 1)->rule == "B40");
  CHECK(drill(company, 1, hurt, lore)->rule == "B40");
  REQUIRE_FALSE(build(company, Building::surgery));
  REQUIRE_FALSE(build(company, Building::drillYard));
  CHECK(build(company, Building::surgery)->rule == "B40");

  REQUIRE_FALSE(drill(company, 1, hurt, lore));
  CHECK(drill(company, 1, hurt, lore)->rule == "B40");
  CHECK(drill(company, 3, hurt, lore)->rule == "B40");
  REQUIRE_FALSE(cure(company, 1));
  CHECK(cure(company, 1)->rule == "B41");
  CHECK(hugh.soldier.die(hurt) == Die::d8);
  CHECK(company.coin == 400 - 60 - 110 - 60 - 20);
}

TEST_CASE("B40 each player picks one of the spoils, and the rest are left") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  takeRoad(company, {StopKind::battle, StopKind::camp});
  march(company, 0);
  enter(company, {"Ash Wood"}, lore);

  const std::vector<Spoil> spoils = company.expedition->spoils;
  REQUIRE(spoils.size() == 4);
  CHECK(turnHome(company, lore)->rule == "B40");
  const int coin = company.coin;
  REQUIRE_FALSE(takeSpoil(company, 3, 0, lore));
  REQUIRE_FALSE(takeSpoil(company, 1, 0, lore));
  CHECK(takeSpoil(company, 0, 0, lore)->rule == "B40");
  CHECK(company.coin == coin + spoils[3].coin);
  CHECK(company.armoury == std::vector{*spoils[1].gear});
}
