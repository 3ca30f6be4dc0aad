#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// Blue has the initiative and is about to strike. Only red parries, and only by this order.
Skirmish duel(const std::vector<Man>& blue, const std::vector<Man>& red, StandingOrder order = StandingOrder::never) {
  Skirmish fight(blue, red, openField(Board::hex), {}, {.melee = {.manToMan = true}});
  fight.initiative(5, 2);
  fight.order(0, StandingOrder::never);
  fight.order(1, order);
  fight.passTo(Phase::melee);
  return fight;
}

Man blue(Item item) { return Man("infantryman", 2, 4).holding(item); }
Man red(Item item) { return Man("infantryman", 3, 4).holding(item); }

/// Who strikes each blow of a melee phase in which all of them miss.
std::string blowsOfPhase(Skirmish& fight) {
  std::string order;
  while (fight.game.phase() == Phase::melee) {
    if (fight.game.prompt().isChoice()) {
      for (const PieceId id : fight.game.table().ofSeat(fight.game.prompt().seat)) {
        if (fight.game.prompt().isChoice() && fight.game.canAct(id)) fight.act(fight.game.offers(id)[0]);
      }
      continue;
    }
    order += concat(fight.roller());
    fight.roll({1, 1});
  }
  return order;
}

}  // namespace

TEST_CASE("B24 fighters take turns in initiative order until all their attacks are spent") {
  Skirmish fight = duel({blue(Item::mace).rank(3)}, {red(Item::ballAndChain)});
  CHECK(blowsOfPhase(fight) == "01010");
}

TEST_CASE("B24 a weapon two ranks higher strikes first in a fight's first round, and two ranks lower in later ones") {
  for (const auto& [weapon, first, later] :
       {std::tuple{Item::longsword, "1010", "0101"}, {Item::archersAxe, "0101", "1010"}}) {
    Skirmish fight = duel({blue(Item::mace)}, {red(weapon)});
    CHECK(blowsOfPhase(fight) == first);
    fight.initiative(5, 2);
    fight.passTo(Phase::melee);
    CHECK(blowsOfPhase(fight) == later);
  }
}

TEST_CASE("B24 in a crowd, a target with the advantage and an attack left makes that attack first") {
  Skirmish fight = duel({blue(Item::mace), Man("infantryman", 4, 4).holding(Item::mace)}, {red(Item::longsword)});
  CHECK(blowsOfPhase(fight) == "202101");
}

TEST_CASE("B24 the weapon's advantage outranks a charge, and a pole arm is a lance in a rider's") {
  Skirmish fight({Man("knight", 2, 4).holding(Item::spear)}, {Man("infantryman", 9, 4).holding(Item::pike)},
                 openField(Board::hex), {}, {.melee = {.manToMan = true}});
  fight.initiative(5, 2);
  fight.passTo(Phase::firstMove);
  fight.order(1, StandingOrder::never);
  fight.act({Verb::charge, 0, 1});
  fight.roll({6, 6});
  CHECK(fight.roller() == 1);
  fight.roll({1, 1});
  CHECK(fight.roller() == 0);
  CHECK(fight.awaited().need == 6);
}

TEST_CASE("B24 attacks by or on peasants and pieces of several men use B22") {
  const Skirmish fight = duel({blue(Item::mace)}, {Man("kobold", 3, 4).men(3), Man("kobold", 1, 4)});
  CHECK(meleeOf(fight.game.combat(), 0, 1, false) == Melee::skirmish);
  CHECK(meleeOf(fight.game.combat(), 1, 0, false) == Melee::skirmish);
  CHECK(meleeOf(fight.game.combat(), 0, 2, false) == Melee::blows);
}

TEST_CASE("B25 an attack is the cell's dice in blows, plus one or two for a much lower weapon") {
  const auto blows = [](Item mine, Item his) { return blowsOf(duel({blue(mine)}, {red(his)}).game.combat(), 0, 1); };
  CHECK(blows(Item::mace, Item::daneAxe) == 1);
  CHECK(blows(Item::mace, Item::pollAxe) == 2);
  CHECK(blows(Item::mace, Item::polearm) == 2);
  CHECK(blows(Item::armingSword, Item::polearm) == 3);
  CHECK(blowsOf(duel({Man("knight", 2, 4)}, {red(Item::pollAxe)}).game.combat(), 0, 1) == 3);
}

TEST_CASE("B25 a fighter may share his attacks among enemies in contact") {
  Skirmish fight = duel({blue(Item::archersAxe)}, {Man("kobold", 3, 4), Man("kobold", 1, 4)});
  fight.act({Verb::strike, 0, 1});
  fight.roll({4, 4});
  fight.act({Verb::pass});
  fight.act({Verb::strike, 0, 2});
  fight.roll({4, 4});
  CHECK(fight.game.table().outcome.winner == 0);
}

TEST_CASE("B26 a blow is d6 and ATK against the number for the weapon's class and the target's armour") {
  std::string table;
  for (std::size_t family = 0; family <= indexOf(Family::lance); ++family) {
    for (const Harness harness : valuesOf<Harness>)
      table += concat(entryFor(harness, blowRowOf(valuesOf<Family>[family])).need(false), '/',
                      entryFor(harness, blowRowOf(valuesOf<Family>[family])).need(true), ' ');
  }
  CHECK(table ==
        "5/9 8/10 11/11 13/13 15/15 12/14 8/8 8/8 9/10 11/12 13/13 11/12 5/9 6/9 8/9 13/13 16/16 15/17 "
        "8/10 8/10 8/10 9/11 10/10 10/12 6/8 8/9 7/8 7/8 10/10 6/7 5/5 5/5 6/7 8/9 10/10 10/12 ");

  Skirmish fight = duel({blue(Item::mace).die(Stat::atk, Die::d8)}, {red(Item::mace)});
  fight.act({Verb::strike, 0, 1});
  CHECK(fight.asked() == Throw{Die::d8, 2, true, true});
  fight.roll({7, 1});
  CHECK(fight.hitsLeft(1) == 1);
}

TEST_CASE("B26 B7 a shield counts beside a one-handed weapon, and a rider has the bracket with a shield or in plate") {
  const auto need = [](const Man& target) {
    return blowCheck(duel({blue(Item::mace)}, {target}).game.combat(), 0, 1).need;
  };
  CHECK(need(red(Item::mace).carrying(Item::shield)) == 10);
  CHECK(need(red(Item::spear).carrying(Item::shield)) == 10);
  CHECK(need(red(Item::polearm).carrying(Item::shield)) == 8);
  CHECK(need(Man("knight", 3, 4)) == 10);
  CHECK(need(Man("knight", 3, 4).holding(Item::armingSword)) == 12);
  CHECK(need(Man("knight", 3, 4).wearing(Armour::plate)) == 12);
  CHECK(need(Man("orc-champion", 3, 4)) == 12);
}

TEST_CASE("B22 B26 a very small target is attacked with AIM") {
  const Skirmish fight = duel({blue(Item::mace).die(Stat::aim, Die::d4)}, {Man("giant-rat", 3, 4)});
  CHECK(blowCheck(fight.game.combat(), 0, 1).dice.die == Die::d4);
  CHECK(skirmishCheck(fight.game.combat(), 0, 1).dice.die == Die::d4);
}

TEST_CASE(
    "B27 there is no parry against a weapon two ranks lower, or with bare hands, natural weapons or no blow left") {
  const auto guard = [](Item mine, const Man& target) {
    return guardOf(duel({blue(mine)}, {target}).game.combat(), 0, 1);
  };
  CHECK(guard(Item::archersAxe, red(Item::mace)) == Guard::none);
  CHECK(guard(Item::armingSword, red(Item::mace)) == Guard::riposte);
  CHECK(guard(Item::daneAxe, red(Item::mace)) == Guard::riposte);
  CHECK(guard(Item::pollAxe, red(Item::mace)) == Guard::shatters);
  CHECK(guard(Item::polearm, red(Item::mace)) == Guard::shatters);
  CHECK(guard(Item::polearm, red(Item::armingSword)) == Guard::crushes);
  CHECK(guard(Item::mace, Man("warg", 3, 4)) == Guard::none);
  CHECK(guard(Item::mace, Man("scout", 3, 4)) == Guard::none);
  Skirmish spent = duel({blue(Item::mace)}, {red(Item::mace)});
  spent.set(1, Marker::attacksMade, 2);
  CHECK(guardOf(spent.game.combat(), 0, 1) == Guard::none);
}

TEST_CASE("B27 a parry is chosen before the roll, and the blow given up comes back if the attack misses") {
  Skirmish fight = duel({blue(Item::mace)}, {red(Item::mace)}, StandingOrder::ask);
  fight.act({Verb::strike, 0, 1});
  REQUIRE(fight.game.prompt() == Prompt{Asking::defence, 1, 1});
  fight.act({Verb::defend});
  fight.roll({5, 5});
  SUBCASE("DEF takes it under the number") {
    fight.roll({3});
    CHECK(fight.hitsLeft(1) == 2);
    CHECK(fight.game.combat().attacksLeft(1) == 2);
  }
  SUBCASE("it hits all the same") {
    fight.roll({2});
    CHECK(fight.hitsLeft(1) == 1);
    CHECK(fight.game.combat().attacksLeft(1) == 1);
  }
}

TEST_CASE("B27 a much heavier weapon shatters the one that parries it, and he fights bare-handed until he draws") {
  Skirmish fight = duel({blue(Item::pollAxe)}, {red(Item::mace)}, StandingOrder::always);
  fight.act({Verb::strike, 0, 1});
  SUBCASE("a poor roll costs only the blow") {
    fight.roll({4, 4});
    CHECK(fight.game.combat().inHand(1) == Item::mace);
    CHECK(blowsOfPhase(fight) == "101");
  }
  SUBCASE("a roll good enough to hit") {
    fight.roll({5, 4});
    fight.roll({6});
    CHECK(fight.hitsLeft(1) == 2);
    CHECK(fight.game.combat().inHand(1) == Item::bareHands);
    blowsOfPhase(fight);
    fight.initiative(2, 5);
    fight.act({.verb = Verb::draw, .piece = 1, .value = 1});
    CHECK(fight.game.combat().inHand(1) == Item::polearm);
    CHECK(fight.judge({.verb = Verb::draw, .piece = 1, .value = 0}) == "B27");
  }
}

TEST_CASE("B27 eight ranks heavier, a blow that gets through a parry does a fresh ATK roll of hits") {
  Skirmish fight = duel({blue(Item::polearm)}, {red(Item::armingSword).rank(3)}, StandingOrder::always);
  fight.act({Verb::strike, 0, 1});
  fight.roll({5, 5});
  fight.roll({1});
  REQUIRE(fight.awaited().test == Test::crush);
  fight.roll({3});
  CHECK(fight.hitsLeft(1) == 1);
  CHECK(fight.game.combat().inHand(1) == Item::bareHands);
}

TEST_CASE("B28 parrying is best against a blow that would defeat him, and not where it would only break his weapon") {
  Skirmish fight = duel({blue(Item::pollAxe)}, {red(Item::mace)});
  CHECK_FALSE(parryingIsBest(fight.game.combat(), 0, 1, 1));
  fight.set(1, Marker::damage);
  CHECK(parryingIsBest(fight.game.combat(), 0, 1, 1));
}
