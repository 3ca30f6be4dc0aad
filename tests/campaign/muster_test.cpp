#include "campaign/home_squad.hpp"
#include "campaign/steward.hpp"
#include "store/link.hpp"
#include "support/companies.hpp"

using namespace mettle;
using namespace mettle::campaign;
using namespace mettle::test;
using brigandine::Item;

namespace {

int pointsOf(const Company& company, std::size_t player) {
  return pointsOf(squadOf(company, player), store::shippedClasses());
}

}  // namespace

TEST_CASE("B32 a dropped soldier's points come back, but he eats until he is home, and can then rejoin") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  takeRoad(company, {StopKind::camp});
  REQUIRE_FALSE(bench(company, 1));
  CHECK(pointsOf(company, 0) == 8);
  CHECK(company.mouths() == 9);
  CHECK(partyOf(company).rosters[0].soldiers.size() == 2);
  CHECK(assign(company, 1, 0, lore)->rule == "B32");
  REQUIRE_FALSE(turnHome(company, content::shippedLore()));
  CHECK(company.find(1)->duty == Duty::stabled);
  CHECK_FALSE(assign(company, 1, 0, lore));
}

TEST_CASE("B33 soldiers pass between players and the stable, within each player's points") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  CHECK(assign(company, 1, 1, lore)->rule == "B3");
  CHECK(exchange(company, 2, 5, lore)->rule == "B3");
  CHECK(company.find(2)->player == 0);
  REQUIRE_FALSE(exchange(company, 1, 5, lore));
  CHECK(squadOf(company, 1).soldiers[0].name == "Hugh");
  REQUIRE_FALSE(bench(company, 1));
  REQUIRE_FALSE(assign(company, 2, 1, lore));
  CHECK(pointsOf(company, 1) == 11);
  takeRoad(company, {StopKind::camp});
  CHECK(assign(company, 1, 0, lore)->rule == "B33");
}

TEST_CASE("B34 a recruit's rolls follow from the company's seed, and the base offers only 12 points of recruits") {
  const Lore lore = content::shippedLore();
  CHECK(twoSquads(5).find(1)->soldier.stats == twoSquads(5).find(1)->soldier.stats);
  CHECK(twoSquads(5).find(1)->soldier.stats != twoSquads(6).find(1)->soldier.stats);
  Company company = twoSquads();
  REQUIRE_FALSE(bench(company, 1));
  CHECK(enlist(company, 0, {"infantryman", "Odo"}, lore)->rule == "B34");
  takeRoad(company, {StopKind::camp});
  march(company, 0);
  turnHome(company, content::shippedLore());
  CHECK(enlist(company, 0, {"infantryman", "Odo"}, lore)->rule == "B34");
  enter(company, {"Ash Wood", Fortune::drawn}, lore);
  REQUIRE_FALSE(enlist(company, 0, {"infantryman", "Odo", 1, {true, false, false, false}}, lore));
  CHECK(company.members.back().soldier.stats[0] == brigandine::StatDie{});
  CHECK(company.members.back().soldier.stats[1].origin == brigandine::Origin::rolled);
}

TEST_CASE(
    "B4 a recruit is rolled before he has a class, his rolls stand, and they are his in any class but the peasants'") {
  const Lore lore = content::shippedLore();
  Random random(3);
  Company company = newCompany("The Company", {"First"}, random);
  REQUIRE_FALSE(rollVolunteer(company, 0, {}, lore));
  const Volunteer rolled = *company.squads[0].volunteer;
  CHECK(rollVolunteer(company, 0, {}, lore)->rule == "B4");

  company = std::get<Company>(store::fromCompact(store::toCompact(company)));
  REQUIRE_FALSE(enlist(company, 0, {"scout"}, lore));
  CHECK(company.members[0].soldier.stats == rolled.stats);
  CHECK(company.members[0].soldier.name == rolled.name);
  CHECK(lookOf(company, company.members[0]) == rolled.look);
  CHECK_FALSE(company.squads[0].volunteer);
}

TEST_CASE("B35 nobody passes rank 2 in fewer than ten battles, and no rank is ever lost by gaining experience") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  gainExperience(*company.find(1), 50, lore);
  for (int battle = 1; battle <= 10; ++battle) {
    CHECK(company.find(1)->soldier.rank == 2);
    report(company, Fortune::won, {{1, Fate::stood, 5}});
  }
  CHECK(company.find(1)->soldier.rank == 3);
  CHECK(company.find(1)->experience == 80);
  CHECK(company.chronicle.back().promotions.at(0).from == 2);

  company.find(4)->soldier.rank = 4;
  gainExperience(*company.find(4), 1, lore);
  CHECK(company.find(4)->soldier.rank == 4);
}

TEST_CASE("version 1: experience keeps its rank, and its way towards the next") {
  for (const auto& [old, now] : {std::pair{0, 0}, {2, 4}, {3, 7}, {5, 16}, {7, 26}, {12, 44}, {18, 62}, {20, 64}})
    CHECK(experienceFromVersion1(old) == now);
}

TEST_CASE("B35 experience raises rank at 7, 26, 44 and 62, up to the class's last") {
  Company company = twoSquads();
  for (const auto& [experience, archer, scout] :
       {std::tuple{6, 1, 1}, {7, 2, 2}, {26, 3, 3}, {44, 4, 3}, {61, 4, 3}, {62, 5, 3}}) {
    for (const std::uint16_t number : {std::uint16_t{2}, std::uint16_t{4}})
      setExperience(*company.find(number), experience, content::shippedLore());
    CHECK(company.find(4)->soldier.rank == archer);
    CHECK(company.find(2)->soldier.rank == scout);
  }
}

TEST_CASE("B35 at 44 a peasant becomes an Infantryman of 1 point, and those who stay go back to 26") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  setExperience(*company.find(3), 43, lore);
  CHECK(promote(company, 3, 2, lore)->rule == "B35");
  setExperience(*company.find(3), 44, lore);
  REQUIRE_FALSE(promote(company, 3, 2, lore));
  CHECK(company.find(3)->soldier.men == 3);
  CHECK(company.find(3)->experience == 26);
  CHECK(company.find(7)->soldier.classId == "infantryman");
  CHECK(company.find(7)->soldier.rank == 1);
  CHECK(pointsOf(company, 0) == 12);
  CHECK(judgeSoldier(company.find(7)->soldier, store::shippedNamed("infantryman"), {})->rule == "B35");
}

TEST_CASE("B8 a suit of plate is not fitted on the road, is fitted at the base, and is nobody's fit in the armoury") {
  using brigandine::Armour;
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  const Gear suit{.armour = Armour::suitOfPlate};
  takeRoad(company, {StopKind::camp});
  company.armoury = {suit};

  REQUIRE_FALSE(give(company, 1, suit, lore));
  CHECK(company.find(1)->soldier.kit.armour == Armour::unfittedSuit);
  REQUIRE_FALSE(handIn(company, 1, {.armour = Armour::unfittedSuit}, lore));
  REQUIRE_FALSE(give(company, 5, suit, lore));

  REQUIRE_FALSE(turnHome(company, content::shippedLore()));
  CHECK(company.find(5)->soldier.kit.armour == Armour::suitOfPlate);
}

TEST_CASE("B9 the armoury's kit is given out within each class's limits, and none is lost") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  const Gear plate{.armour = brigandine::Armour::plate};
  company.armoury = {plate, {Item::greatSword}};
  CHECK(give(company, 4, plate, lore)->rule == "B8");
  CHECK(give(company, 2, {Item::greatSword}, lore)->rule == "B6");
  CHECK(give(company, 3, plate, lore)->rule == "B9");
  REQUIRE_FALSE(give(company, 1, plate, lore));
  REQUIRE_FALSE(handIn(company, 1, {Item::mace}, lore));
  CHECK(company.armoury == std::vector<Gear>{{Item::greatSword}, {.armour = brigandine::Armour::mail}, {Item::mace}});
}

TEST_CASE("a squad joins only within the budget and the table's options, and a resting one neither fights nor eats") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  brigandine::Roster squad = content::readyMadeSquads()[0];
  squad.soldiers[0].rank = 2;
  CHECK(join(company, squad, lore)->rule == "B5");
  company.terms.ranks = true;
  REQUIRE_FALSE(join(company, squad, lore));
  CHECK(company.find(6)->experience == 7);
  squad.soldiers.push_back(squad.soldiers[0]);
  squad.terms.budget = 40;
  CHECK(join(company, squad, lore)->rule == "B3");
  REQUIRE_FALSE(setResting(company, 2, true));
  CHECK(partyOf(company).rosters.size() == 2);
  CHECK(company.mouths() == 9);
}

TEST_CASE("a squad sent back changes names, kit and who serves, but undoes no battle") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  brigandine::Roster squad = takenHome(company, 0);
  CHECK_FALSE(judgeRoster(squad, lore.classes, squad.terms));
  CHECK(merged(company, squad, lore).changes.empty());
  company.find(1)->experience = 5;
  enter(company, {"Ash Wood", Fortune::won, {{1, Fate::stood, 2}, {2, Fate::fell}}}, lore);
  company.armoury = {{Item::shield}};
  squad.soldiers[0].name = "Big Hugh";
  squad.soldiers[0].stats[0].die = Die::d8;
  squad.soldiers[0].kit.add(Item::shield);
  squad.soldiers[2] = newSoldier(store::shippedNamed("infantryman"), "Odo");
  const Merger merger =
      merged(company, std::get<brigandine::Roster>(store::fromLink(store::linkTo(squad, "").address)), lore);
  REQUIRE_FALSE(merger.refusal);
  const Company& after = merger.company;
  CHECK(after.find(1)->soldier.name == "Big Hugh");
  CHECK(after.find(1)->soldier.rank == 2);
  CHECK(after.find(1)->soldier.stats == company.find(1)->soldier.stats);
  CHECK(after.armoury.empty());
  CHECK(after.find(2)->duty == Duty::fallen);
  CHECK(after.find(3)->duty == Duty::stabled);
  CHECK(after.find(6)->soldier.name == "Odo");
  squad.soldiers.push_back(newSoldier(store::shippedNamed("knight"), "Miles"));
  CHECK(merged(company, squad, lore).refusal->rule == "B3");
}

TEST_CASE("a company of 30 fits one link without its deeds, and a copy that is updated keeps its own") {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  Random random(1);
  while (company.members.size() < 30) {
    company.squads[0].recruited = 0;
    for (const brigandine::Soldier& soldier : squadOf(company, 0).soldiers) bench(company, soldier.number);
    REQUIRE_FALSE(
        enlist(company, 0,
               {random.pick(allowedBy(company.terms, lore.classes)).id, nameFor(company, false, random, lore)}, lore));
  }
  for (Member& member : company.members) {
    setExperience(member, random.below(20), lore);
    for (int deed = 0; deed < 12; ++deed)
      company.note(member, concat("won at ", fieldName(random.pick(valuesOf<Country>), random)));
  }
  REQUIRE_FALSE(setOut(company, 0, content::shippedLore()));
  const store::Link link = store::linkTo(company, store::defaultSite);
  CHECK(link.address.size() < store::longestLink);
  CHECK(link.abridged);
  const auto copy = std::get<Company>(store::fromLink(link.address));
  CHECK(copy.members.back().soldier == company.members.back().soldier);
  CHECK(copy.members.back().deeds.empty());
  CHECK(updated(company, copy).members.back().deeds == company.members.back().deeds);
  Company later = copy;
  later.note(later.members.back(), "fought again");
  std::vector<std::string> whole = company.members.back().deeds;
  whole.push_back(later.members.back().deeds[0]);
  CHECK(updated(company, later).members.back().deeds == whole);
  CHECK(store::toCompact(store::fromJson(store::toJson(company))) == store::toCompact(store::Document(company)));
}

TEST_CASE("B34 filling a squad takes no more recruits than the base offers, even for one that sits out") {
  const Lore lore = content::shippedLore();
  Random random(1);
  Company company = newCompany("The Company", {"First"}, random);
  join(company, {{"Second"}}, lore);
  REQUIRE_FALSE(enlist(company, 0, {"scout", "Edith"}, lore));
  REQUIRE_FALSE(assign(company, 1, 1, lore));
  setResting(company, 0, true);
  CHECK_FALSE(fillSquad(company, 0, lore));
  CHECK(pointsOf(company, 0) == 9);
  CHECK(fillSquad(company, 0, lore));
}
