#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

constexpr Terms anythingGoes{.budget = 99, .ranks = true, .openArmoury = true, .setDice = true};

Roster rosterOf(std::initializer_list<std::string_view> classIds) {
  Roster roster;
  for (const std::string_view id : classIds) roster.soldiers.push_back(newSoldier(shipped(id), ""));
  return roster;
}

std::string verdictOn(const Roster& roster, const Terms& terms = {}) {
  return ruleOf(judgeRoster(roster, store::shippedClasses(), terms));
}

std::string withKit(std::string_view classId, const Kit& kit, const Terms& terms = anythingGoes) {
  Roster roster = rosterOf({classId});
  roster.soldiers[0].kit = kit;
  return verdictOn(roster, terms);
}

std::string notation(std::string_view classId, const Kit& kit, int rank = 1) {
  const Sheet sheet = sheetOf({.rank = static_cast<std::uint8_t>(rank), .kit = kit}, shipped(classId));
  return concat(sheet.attkNotation(), ' ', sheet.defNotation());
}

}  // namespace

TEST_CASE("B3 a player has 12 points unless more are agreed") {
  CHECK(verdictOn(rosterOf({"knight", "peasant", "peasant"})) == "allowed");
  CHECK(verdictOn(rosterOf({"knight", "scout"})) == "B3");
  CHECK(verdictOn(rosterOf({"knight", "scout"}), {.budget = 13}) == "allowed");
  for (const Roster& squad : content::readyMadeSquads()) {
    // Those with captains are warbands, which have a budget of their own.
    if (std::ranges::any_of(squad.soldiers, &Soldier::captain)) continue;
    CHECK(verdictOn(squad) == "allowed");
    CHECK(pointsOf(squad, store::shippedClasses()) == 12);
  }
}

TEST_CASE("B4 4d2 give the size of a stat die, with either flattening") {
  const auto sixteenths = [](Flattening flattening) {
    std::vector<int> ways;
    ways.reserve(5);
    for (int step = 0; step < 5; ++step)
      ways.push_back(static_cast<int>(16 * chanceOfStatDie(stepped(Die::d4, step), flattening)));
    return ways;
  };
  CHECK(statDieFor(total({1, 2, 2, 2}), Flattening::none) == Die::d7);
  CHECK(sixteenths(Flattening::none) == std::vector{1, 4, 6, 4, 1});
  CHECK(sixteenths(Flattening::wide) == std::vector{5, 0, 6, 0, 5});
  CHECK(sixteenths(Flattening::narrow) == std::vector{1, 0, 14, 0, 1});
}

TEST_CASE("B4 only the referee sets a die outside d4 to d8, and only d6 is taken") {
  Roster roster = rosterOf({"scout"});
  StatDie& stat = roster.soldiers[0].stats[0];
  stat = {Die::d12, Origin::set};
  CHECK(verdictOn(roster) == "B4");
  CHECK(verdictOn(roster, {.setDice = true}) == "allowed");
  stat = {Die::d12, Origin::rolled};
  CHECK(verdictOn(roster, anythingGoes) == "B4");
  stat = {Die::d7, Origin::taken};
  CHECK(verdictOn(roster, anythingGoes) == "B4");
}

TEST_CASE("B5 each class has its published figures at each rank") {
  const auto table = [](std::string_view id) {
    const Class& profile = shipped(id);
    std::string text = concat(profile.points, ' ', profile.onFoot, '/', profile.onHorse);
    for (const Rank& rank : profile.ranks)
      text += concat(' ', rank.attk, rank.def, rank.simul, rank.firing, rank.morale);
    return text;
  };
  CHECK(table("knight") == "10 3/6 22216 24216 34316 44414 55514");
  CHECK(table("infantryman") == "4 5/9 22117 22217 34216");
  CHECK(table("longbowman") == "8 6/9 13138 13158 14157 14276 14295");
  CHECK(table("artillerist") == "6 3/6 12118 12118 13137 14234");
  CHECK(table("scout") == "3 5/12 11137 12137 23156");
  CHECK(table("peasant") == "1 5/9 11118 11117 11116");
  Roster veteran = rosterOf({"scout"});
  veteran.soldiers[0].rank = 2;
  CHECK(verdictOn(veteran) == "B5");
  CHECK(verdictOn(veteran, {.ranks = true}) == "allowed");
}

TEST_CASE("B6 class, weapon and armour give the types") {
  CHECK(notation("knight", shipped("knight").kit) == "2HC 2MC/2");
  CHECK(notation("knight", {Item::longsword, {}, Armour::suitOfPlate}, 2) == "2HF 4HF/2");
  CHECK(notation("infantryman", {Item::ballAndChain, {}, Armour::mail}) == "2MF 2MF");
  CHECK(notation("infantryman", {Item::archersAxe, {}, Armour::mail, true}) == "2LC 2LC");
  CHECK(notation("infantryman", {Item::armingSword, {}, Armour::plate, true}) == "2MC 2MC");
  CHECK(notation("longbowman", {Item::mace, {}, Armour::brigandine}) == "1LF 3MF");
  CHECK(notation("peasant", {Item::polearm, {}, Armour::mail}) == "1LF 1LF");
  CHECK(notation("scout", {Item::mace, {}, Armour::plate}) == "1LF 1MF");
  CHECK(withKit("scout", {Item::ballAndChain}) == "B6");
  CHECK(withKit("peasant", {Item::polearm}) == "allowed");
}

TEST_CASE("B7 weapons have their ranks, ranges and users") {
  std::string ranks;
  for (const Item item : valuesOf<Item>) {
    if (armOf(item).isMelee()) ranks += concat(armOf(item).rank, ' ');
    if (armOf(item).isMissile()) ranks += concat(armOf(item).range, 'x', armOf(item).shots, ' ');
  }
  CHECK(ranks == "0 1 3 5 6 8 10 2 4 6 6 9 10 3 8 10 12 6 7 11 13 15 13 15x15 21x15 18x15 18x15 12x0 6x3 18x10 6x1 6 ");
  CHECK(withKit("knight", {Item::crossbow}) == "allowed");
  CHECK(withKit("knight", {Item::sling}) == "B7");
  CHECK(withKit("knight", {Item::lance}) == "B7");
  CHECK(withKit("scout", {Item::longbow}) == "B7");
  CHECK(withKit("scout", {.inHand = Item::selfBow, .mounted = true}) == "B7");
  CHECK(withKit("scout", {.inHand = Item::compositeBow, .mounted = true}) == "allowed");
}

TEST_CASE("B8 a Longbowman wears only gambeson, leather or brigandine") {
  CHECK(withKit("longbowman", {.armour = Armour::brigandine}) == "allowed");
  CHECK(withKit("longbowman", {.armour = Armour::mail}) == "B8");
}

TEST_CASE("B9 kit beyond the starting kit needs the open armoury") {
  CHECK(withKit("infantryman", {Item::pike}, {}) == "B9");
  CHECK(withKit("infantryman", {.armour = Armour::plate}, {}) == "B9");
  CHECK(withKit("infantryman", {.mounted = true}, {}) == "B9");
  CHECK(withKit("knight", {Item::armingSword}, {}) == "allowed");
  CHECK(withKit("infantryman", {Item::pike}) == "allowed");
}

TEST_CASE("B9 kit chosen in any order is the same kit") {
  Kit first{Item::mace};
  Kit second{Item::mace};
  for (const Item item : {Item::shield, Item::dagger, Item::pike}) first.add(item);
  for (const Item item : {Item::pike, Item::club, Item::shield, Item::dagger}) second.add(item);
  second.remove(Item::club);
  second.wield(Item::pike);
  second.wield(Item::mace);
  CHECK(first == second);
}

TEST_CASE("B10 peasants have d6 in every stat, in at most three units of at most twelve") {
  CHECK(verdictOn(rosterOf({"peasant", "peasant", "peasant", "peasant"})) == "B10");
  Roster roster = rosterOf({"peasant"});
  roster.soldiers[0].men = 12;
  CHECK(verdictOn(roster) == "allowed");
  CHECK(sheetOf(roster.soldiers[0], shipped("peasant")).defNotation() == "12LF");
  roster.soldiers[0].stats[1] = {Die::d7, Origin::rolled};
  CHECK(verdictOn(roster) == "B10");
  CHECK(withKit("knight", {Item::arquebus}) == "B10");
  CHECK(withKit("scout", {Item::selfBow, {}, Armour::mail}) == "B10");
}
