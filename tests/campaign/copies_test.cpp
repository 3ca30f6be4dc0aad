// Squads that go home and come back, and players who come and go.
#include "campaign/home_squad.hpp"
#include "store/document.hpp"
#include "support/companies.hpp"

namespace mettle::test {
namespace {

using namespace campaign;
using brigandine::Roster;

constexpr std::uint16_t reapers = 3;

Company approved(const Company& company, const Roster& squad) {
  const Merger merger = merged(company, squad, content::shippedLore());
  REQUIRE_FALSE(merger.refusal);
  return merger.company;
}

TEST_CASE("B33: a change to a unit's men comes back from home, once") {
  Company company = twoSquads();
  company.squads[0].recruited = 0;
  company.find(reapers)->soldier.men = 4;
  for (const int men : {2, 5}) {
    Roster home = takenHome(company, 0);
    home.soldiers[2].men = static_cast<std::uint8_t>(men);

    const Company once = approved(company, home);
    CHECK(once.find(reapers)->soldier.men == men);
    CHECK(once.squads[0].recruited == std::max(0, men - 4));
    CHECK(merged(once, home, content::shippedLore()).changes.empty());
  }
}

TEST_CASE("B40: a new Knight cannot hand in his horse from home either") {
  const Lore lore = content::shippedLore();
  Random random(1);
  Company company = newCompany("The Company", {"First"}, random);
  REQUIRE_FALSE(enlist(company, 0, {"knight", "Miles"}, lore));
  Roster home = takenHome(company, 0);
  home.soldiers[0].kit.mounted = false;

  const Objection refusal = merged(company, home, lore).refusal;
  REQUIRE(refusal);
  CHECK(refusal->rule == "B40");

  company.find(1)->battles = 1;
  CHECK(std::ranges::contains(merged(company, home, lore).company.armoury, Gear{.horse = true}));
}

TEST_CASE("B33: a unit that was left alone at home does not get back the men that it has lost since") {
  Company company = twoSquads();
  const Roster home = takenHome(company, 0);
  company.find(reapers)->soldier.men = 2;

  CHECK(approved(company, home).find(reapers)->soldier.men == 2);
}

TEST_CASE("B33: a squad that comes back leaves alone what the company has changed meanwhile") {
  Company company = twoSquads();
  Roster home = takenHome(company, 0);
  home.soldiers[0].name = "Hugo";
  company.find(2)->soldier.name = "Edwina";
  company.squads[0].banner.name = "Renamed";
  bench(company, reapers);

  CHECK(merged(company, home, content::shippedLore()).changes == std::vector<std::string>{"Hugh is renamed Hugo."});
}

TEST_CASE("B33: a squad that is sent a second time brings only its new changes, even one that goes back on the first") {
  Company company = twoSquads();
  Roster home = takenHome(company, 0);
  home.soldiers[0].name = "Hugo";
  home.descent.revise(1);
  company = approved(company, home);

  company.find(2)->soldier.name = "Edwina";
  company.find(2)->soldier.kit.add(brigandine::Item::dagger);
  company.squads[0].banner.name = "Renamed";
  bench(company, reapers);
  company.squads[0].recruited = 0;
  REQUIRE_FALSE(enlist(company, 0, {"peasant", "The Drovers", 2}, content::shippedLore()));
  company = std::get<Company>(store::fromCompact(store::toCompact(company)));
  CHECK(merged(company, home, content::shippedLore()).changes.empty());

  home.soldiers[0].name = "Hugh";
  home.descent.revise(1);
  CHECK(merged(company, home, content::shippedLore()).changes == std::vector<std::string>{"Hugo is renamed Hugh."});
}

TEST_CASE("B33: a man who is dismissed at home is one of those left after the company's losses") {
  Company company = twoSquads();
  Roster home = takenHome(company, 0);
  home.soldiers[2].men = 4;
  company.find(reapers)->soldier.men = 2;

  CHECK(approved(company, home).find(reapers)->soldier.men == 1);
}

TEST_CASE("B33: men are dismissed once, from whichever copy of a loan and in whatever order") {
  Company company = twoSquads();
  const Roster lent = takenHome(company, 0);

  std::uint16_t hand = 0;
  for (const int men : {4, 3, 4, 2}) {
    Roster home = lent;
    home.soldiers[2].men = static_cast<std::uint8_t>(men);
    home.descent.revise(++hand);
    company.squads[0].recruited = 0;
    company = approved(company, home);
    CHECK(company.find(reapers)->soldier.men == men);
  }
}

TEST_CASE("B33: kit that is passed from one soldier to another at home is not doubled") {
  Company company = twoSquads();
  company.find(2)->soldier.kit.add(brigandine::Item::club);
  Roster home = takenHome(company, 0);
  home.soldiers[1].kit.remove(brigandine::Item::club);
  home.soldiers[0].kit.add(brigandine::Item::club);

  const Company after = approved(company, home);
  CHECK(after.find(1)->soldier.kit.count(brigandine::Item::club) == 1);
  CHECK(after.armoury == company.armoury);
}

TEST_CASE("B33: a soldier who has been sent to the stable stays there when he is renamed at home") {
  Company company = twoSquads();
  Roster home = takenHome(company, 0);
  home.soldiers[0].name = "Hugo";
  bench(company, 1);

  CHECK(merged(company, home, content::shippedLore()).changes == std::vector<std::string>{"Hugh is renamed Hugo."});
}

TEST_CASE("B33: kit is merged piece by piece") {
  using brigandine::Armour;
  using brigandine::Item;
  Company company = twoSquads();
  company.find(1)->soldier.kit = {Item::armingSword, {Item::dagger, Item::mace}, Armour::leather};
  Roster home = takenHome(company, 0);
  home.soldiers[0].kit.wield(Item::mace);
  home.soldiers[0].kit.remove(Item::dagger);

  company.find(1)->soldier.kit.armour = Armour::brigandine;
  company.find(1)->soldier.kit.add(Item::shield);

  const brigandine::Kit both{Item::mace, {Item::armingSword, Item::shield}, Armour::brigandine};
  CHECK(approved(company, home).find(1)->soldier.kit == both);
}

TEST_CASE("B34: a squad at home knows whether its company has recruits on offer") {
  Company company = twoSquads();
  for (const int recruited : {9, 10}) {
    company.squads[0].recruited = static_cast<std::uint8_t>(recruited);
    Roster home = takenHome(company, 0);
    home.soldiers[1] = newSoldier(store::shippedNamed("scout"), "Ann");

    CHECK(judgeRecruitsAtHome(home, store::shippedClasses()).has_value() == (recruited == 10));
    CHECK(merged(company, home, content::shippedLore()).refusal.has_value() == (recruited == 10));
  }
}

TEST_CASE("B33: a squad that has been changed at home is newer than its link") {
  const Roster link = takenHome(twoSquads(), 0);
  Roster changed = link;
  changed.soldiers[0].name = "Hugo";
  changed.descent.revise(1);

  CHECK(kinshipOf(link, changed) == Kinship::older);
  CHECK(kinshipOf(takenHome(twoSquads(), 1), changed) == Kinship::unrelated);
}

TEST_CASE("B33: a recruit from home enlists once, however often the squad is sent and whatever he is called") {
  // A squad from before recruits had tokens knows him by his name and dice.
  for (const std::uint32_t token : {0U, 77U}) {
    Company company = twoSquads();
    company.squads[0].recruited = 0;
    Roster home = takenHome(company, 0);
    home.soldiers[1] = newSoldier(store::shippedNamed("scout"), "Ann");
    home.soldiers[1].token = token;
    const Company once = approved(company, home);

    if (token != 0) home.soldiers[1].name = "Anne";
    const Company twice = approved(once, home);
    CHECK(twice.members.size() == company.members.size() + 1);
    CHECK(twice.members.back().duty == Duty::fielded);
    CHECK(twice.members.back().soldier.name == home.soldiers[1].name);
  }
}

TEST_CASE("B33: a squad that is older than the one last approved is known to be") {
  const Company company = twoSquads();
  Roster first = takenHome(company, 0);
  first.id = 5;
  first.descent.revise(1);
  Roster second = first;
  second.descent.revise(1);

  CHECK(merged(approved(company, second), first, content::shippedLore()).kinship == Kinship::older);
}

TEST_CASE("B33: a squad from an earlier loan is older than one from a later loan, and not the other way about") {
  Company company = twoSquads();
  company.descent.revise(1);
  Roster earlier = takenHome(company, 0);
  for (int change = 0; change < 5; ++change) earlier.descent.revise(2);
  company.descent.revise(1);
  Roster later = takenHome(company, 0);
  later.descent.revise(3);

  CHECK(merged(approved(company, later), earlier, content::shippedLore()).kinship == Kinship::older);
  CHECK(merged(approved(company, earlier), later, content::shippedLore()).kinship != Kinship::older);
}

TEST_CASE("B33: a change to a soldier who was left out is made when the squad is sent again") {
  Company company = twoSquads();
  Roster home = takenHome(company, 0);
  home.soldiers[0].name = "Hubert";

  company.find(1)->player = 1;
  company = approved(company, home);
  REQUIRE(company.find(1)->soldier.name == "Hugh");

  company.find(1)->player = 0;
  CHECK(approved(company, home).find(1)->soldier.name == "Hubert");
}

TEST_CASE("B33: one squad joins once") {
  for (const std::uint32_t id : {0U, 9U}) {
    Company company = twoSquads();
    Roster squad = content::readyMadeSquads()[0];
    squad.id = id;

    CHECK_FALSE(join(company, squad, content::shippedLore()));
    CHECK(join(company, squad, content::shippedLore()));
    CHECK(company.squads.size() == 3);
  }
}

TEST_CASE("B33: joining and leaving make no coin, even if some is spent between") {
  Company company = twoSquads();
  company.coin = startingCoin - 1;
  CHECK(leave(company, 1)->rule == "B33");

  company.coin = startingCoin;
  REQUIRE_FALSE(leave(company, 1));
  CHECK(company.coin == 0);
}

TEST_CASE("B33: a player leaves his soldiers to the stable, and the others' squads still come home to them") {
  Company company = twoSquads();
  const Roster leaver = takenHome(company, 0);
  Roster stayer = takenHome(company, 1);
  stayer.banner.name = "Renamed";

  REQUIRE_FALSE(leave(company, 0));
  CHECK(company.find(1)->duty == Duty::stabled);
  CHECK(company.coin == startingCoin);
  CHECK_NOTHROW(checkCompany(company, content::shippedLore().classes));
  CHECK(leave(company, 0));

  join(company, {{"Third"}}, content::shippedLore());
  CHECK(approved(company, stayer).squads[0].banner.name == "Renamed");
  CHECK(merged(company, leaver, content::shippedLore()).refusal);
}

TEST_CASE("B35: a unit's last peasant keeps its tally, and its kit goes to the armoury") {
  Company company = twoSquads();
  Member& unit = *company.find(reapers);
  unit.soldier.men = 1;
  unit.soldier.kit.armour = brigandine::Armour::leather;
  unit.felled = 4;
  setExperience(unit, rankNeeds[3], content::shippedLore());
  const std::vector<Gear> kit = gearOf(unit.soldier.kit);

  REQUIRE_FALSE(promote(company, reapers, 1, content::shippedLore()));
  CHECK(company.members.back().felled == 4);
  CHECK(company.armoury == kit);
}

}  // namespace
}  // namespace mettle::test
