#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

Skirmish facing(const std::vector<Man>& blue, const std::vector<Man>& red, Phase phase = Phase::melee,
                Field field = openField(Board::hex)) {
  Skirmish fight(blue, red, std::move(field));
  fight.initiative(5, 2);
  fight.order(1, StandingOrder::never);
  fight.passTo(phase);
  return fight;
}

constexpr Action onTable{.verb = Verb::strike, .piece = 0, .target = 1, .fantasy = true};

}  // namespace

TEST_CASE("B29 the table has a row for each type, and trolls use the ogre's row and column") {
  std::string table;
  for (const Fantasy row : valuesOf<Fantasy>) {
    for (std::size_t column = 0; column < 12; ++column)
      table += "0123456789ABC"[fantasyNeed(row, valuesOf<Fantasy>[column])];
    table += ' ';
  }
  CHECK(table ==
        "7BA8B9BCCA6B 8A67B879A965 48B497AA772A 7AC9A8ACCA6C 6AA59699774A 8BB897ACA9AC 48B6867B8A4B 5AA495686827 "
        "4AC487CC7B3A 5AC6A6CC9959 9AC8B9CCCB87 8C79C9ACCAB7 9AA9A7C94568 7BA8B9BACA6B 8BB897ACA9AC ");
  CHECK(fantasyNeed(Fantasy::hero, Fantasy::troll) == 9);
}

TEST_CASE("B29 both roll at once, a success is one hit whatever the simul., and neither attacks again") {
  Skirmish fight = facing({Man("knight", 2, 4).rank(4)}, {Man("giant", 3, 4)});
  CHECK(fight.game.offers(0).size() == 2);
  fight.act(onTable);
  CHECK(fight.awaited().need == 11);
  fight.roll({5, 6});
  CHECK(fight.hitsLeft(1) == 3);
  CHECK(fight.awaited().need == 6);
  fight.roll({3, 3});
  CHECK(fight.hitsLeft(0) == 3);
  CHECK(fight.hitsLeft(1) == 2);
  CHECK(fight.game.table().round == 2);
}

TEST_CASE("B29 it needs two FC types, is forced on a defence type of FC, and one who has attacked does not roll") {
  CHECK(facing({Man("knight", 2, 4)}, {Man("giant", 3, 4)}).judge(onTable) == "B29");
  CHECK(meleeOf(facing({Man("knight", 2, 4)}, {Man("red-dragon", 3, 4)}).game.combat(), 1, 0, false) ==
        Melee::skirmish);

  Skirmish fight = facing({Man("knight", 2, 4).rank(4)}, {Man("true-troll", 3, 4)});
  fight.set(1, Marker::attackSpent);
  fight.act({Verb::strike, 0, 1});
  fight.roll({4, 5});
  CHECK(fight.piece(1).presence == Presence::defeated);
}

TEST_CASE("B29 a magic sword has its own row, and its bearer defends as a hero") {
  Skirmish fight = facing({Man("infantryman", 2, 4).holding(Item::magicSword)}, {Man("red-dragon", 3, 4)});
  fight.act({Verb::strike, 0, 1});
  CHECK(fight.awaited().need == 9);
  fight.roll({4, 5});
  CHECK(fight.awaited().need == 5);
  fight.roll({2, 2});
  CHECK(fight.hitsLeft(0) == 2);
  CHECK(fight.hitsLeft(1) == 1);
}

TEST_CASE("B29 a rank-5 Longbowman shoots on the enchanted arrow's row only at a defence type of FC, unanswered") {
  Skirmish fight =
      facing({Man("longbowman", 2, 4).rank(5)}, {Man("red-dragon", 12, 4), Man("giant", 12, 9)}, Phase::firstMissiles);
  CHECK(fight.judge({.verb = Verb::shoot, .piece = 0, .target = 2, .fantasy = true}) == "B29");
  fight.act({Verb::shoot, 0, 1});
  fight.roll({5, 5});
  CHECK(fight.hitsLeft(1) == 1);
  CHECK_FALSE(fight.game.combat().busy());
}

TEST_CASE("B29 a grenade attacks on the dragon's row") {
  Skirmish fight = facing({Man("artillerist", 2, 4)}, {Man("giant", 7, 4)}, Phase::declare);
  fight.act({.verb = Verb::declare, .piece = 0, .target = 1, .value = 1, .fantasy = true});
  fight.passTo(Phase::artillery);
  CHECK(fight.awaited().need == 9);
  fight.roll({4, 5});
  CHECK(fight.hitsLeft(1) == 2);
}

TEST_CASE("B30 ordinary hits, on its attack type, add up over the battle and drive it off at its #attk") {
  Skirmish fight = facing({Man("knight", 2, 4)}, {Man("true-troll", 3, 4)});
  fight.act({Verb::strike, 0, 1});
  REQUIRE(fight.asked().count == 6);
  fight.roll({5, 5, 5, 5, 5, 1});
  CHECK(fight.hitsLeft(1) == 1);
  fight.nextRound();
  fight.initiative(5, 2);
  fight.passTo(Phase::melee);
  fight.act({Verb::strike, 0, 1});
  fight.roll({5, 1, 1, 1, 1, 1});
  CHECK(fight.piece(1).presence == Presence::fled);
}

TEST_CASE("B30 a creature that is leaving does nothing, and is gone when the round ends unless it is attacked") {
  Skirmish fight = facing({Man("knight", 2, 4), Man("infantryman", 4, 4)}, {Man("true-troll", 3, 4)});
  fight.act({Verb::strike, 0, 2});
  fight.roll({5, 5, 5, 5, 5, 5});
  REQUIRE(fight.game.combat().leaving(2));
  CHECK(ruleOf(judgeMelee(fight.game.combat(), 2, 0, false)) == "B30");

  SUBCASE("left alone") {
    fight.nextRound();
    CHECK(fight.piece(2).presence == Presence::fled);
  }
  SUBCASE("attacked") {
    fight.act({Verb::strike, 1, 2});
    fight.roll({5, 5});
    CHECK(fight.judge({Verb::strike, 2, 0}) == "allowed");
    fight.nextRound();
    CHECK(fight.piece(2).present());
  }
}

TEST_CASE("B30 a cornered creature fights to the death, even when a way opens") {
  const Field alley = drawn(Board::hex, {"# # # # # # # #", " . . . . . . . #", "# # # # # # # #"});
  Skirmish fight = facing({Man("knight", 5, 1)}, {Man("true-troll", 6, 1)}, Phase::melee, alley);
  fight.act({Verb::strike, 0, 1});
  fight.roll({5, 5, 5, 5, 5, 5});
  CHECK(fight.judge({Verb::strike, 1, 0}) == "allowed");
  CHECK(unopposedOdds(fight.game.combat(), 0, 1, false).ofAnyDamage() == doctest::Approx(0));

  fight.nextRound();
  fight.initiative(5, 2);
  fight.passTo(Phase::firstMove);
  fight.act(fight.moveTo(0, 2, 1));
  fight.nextRound();
  CHECK(fight.piece(1).present());
  CHECK(fight.game.combat().fearless(1));
}

TEST_CASE("B31 every monster throws its published ATK in melee, whatever it holds") {
  for (const Class& kind : store::shippedMonsters()) {
    const Skirmish fight({Man(kind.id, 2, 4)}, {Man("infantryman", 3, 4)});
    CHECK(skirmishCheck(fight.game.combat(), 0, 1).dice.die == kind.monster->dice[indexOf(Stat::atk)]);
  }
}

TEST_CASE("B10 B29 peasants only skirmish, even with a magic sword") {
  const Skirmish fight({Man("peasant", 2, 4).holding(Item::magicSword)}, {Man("true-troll", 3, 4)},
                       openField(Board::hex), {}, {.melee = {.manToMan = true}});
  for (const bool wished : {false, true}) {
    CHECK(meleeOf(fight.game.combat(), 0, 1, wished) == Melee::skirmish);
    CHECK(meleeOf(fight.game.combat(), 1, 0, wished) == Melee::skirmish);
  }
}

TEST_CASE("B31 each monster has its published line") {
  std::vector<std::string> lines;
  for (const Class& kind : store::shippedMonsters()) {
    if (kind.id == "cart" || kind.id == "traveller") continue;

    const Soldier one = newSoldier(kind, "");
    const Sheet sheet = sheetOf(one, kind);
    lines.push_back(concat(kind.id, ' ', sheet.halfMove, ' ', sheet.morale, ' ', sheet.attkNotation(), ' ',
                           sheet.defNotation(), ' '));
    for (const Stat stat : valuesOf<Stat>) lines.back() += nameOf(one.die(stat));
    if (sheet.fc) lines.back() += concat(' ', nameOf(*sheet.fc));
  }
  CHECK(joined(lines, "; ") ==
        "goblin-scavenger 5 10 1LF 1LF d5d5d4d4; goblin-shooter 6 10 1LF 1LF d4d6d4d4; orc 5 7 1MF 2MF d8d6d6d4; "
        "warg-rider 8 6 1MC 2MC d7d6d6d4; orc-champion 5 6 2HC 2MC/2 d8d6d6d5; warg 12 6 1HC 4MC d7d3d6d3; "
        "giant 5 5 3LF 3LF/3 d8d7d5d5 giant; ogre 3 4 6HF 4HF/2 d10d6d4d4 ogre; troll 5 7 6MF 6MF d8d6d6d4 troll; "
        "true-troll 5 7 6MF 1FC d10d4d5d6 troll; kobold 5 5 1LF 1LF d8d7d5d5; cynocephalus 3 4 1MF 1MF d6d6d6d6; "
        "cynocephalus-knight 6 8 1MC 1MC d8d6d6d6; hunting-ape 5 7 1LC 1LC d10d6d6d4; "
        "red-dragon 5 5 8HC 2FC d12d8d10d6 dragon; giant-rat 6 9 1LF 1LF d4d4d4d3");
}

TEST_CASE("B31 kit never changes a monster's types, but with no armour it is shot at as unarmoured") {
  const Skirmish fight =
      facing({Man("scout", 2, 4)}, {Man("ogre", 8, 4), Man("orc", 8, 8).wearing(Armour::plate).holding(Item::dagger)},
             Phase::firstMissiles);
  CHECK(volleysOf(fight.game.combat(), {0, 1})[0].need == 2);
  CHECK(fight.game.combat().sheet(2).attkNotation() == "1MF");
  CHECK(fight.game.combat().sheet(2).defNotation() == "2MF");
}

TEST_CASE("B31 monsters of #def 1 form a piece of up to 12 that loses a man to each hit, and never wavers") {
  CHECK(shipped("kobold").mostMen() == 12);
  CHECK(shipped("orc").mostMen() == 1);
  Skirmish fight = facing({Man("infantryman", 2, 4)}, {Man("kobold", 3, 4).men(5)});
  fight.act({Verb::strike, 0, 1});
  fight.roll({4, 4});
  fight.act({Verb::strike, 1, 0});
  CHECK(fight.asked().count == 3);
}
