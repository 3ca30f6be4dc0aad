#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

TEST_CASE("B11 everyone finishes a phase in initiative order, and empty phases pass by themselves") {
  Skirmish fight({Man("infantryman", 2, 4)}, {Man("infantryman", 25, 4)});
  fight.initiative(2, 5);
  std::string asked;
  for (; fight.game.prompt().isChoice(); fight.act({Verb::pass})) {
    asked += concat(nameOf(fight.game.phase()), ':', fight.game.prompt().seat, ' ');
  }
  CHECK(asked == "first-move:1 first-move:0 second-move:1 second-move:0 ");
  CHECK(fight.game.table().round == 2);
}

TEST_CASE("B11 a piece moves up to ½mv once in each move phase, on its player's turn") {
  for (const Board board : bothBoards) {
    Skirmish fight({Man("infantryman", 2, 4)}, {Man("infantryman", 25, 4)}, openField(board));
    fight.initiative(5, 2);
    CHECK(fight.judge(fight.moveTo(1, 24, 4)) == "B11");
    CHECK(fight.judge(fight.moveTo(0, 8, 4)) == "F5");
    fight.act(fight.moveTo(0, 7, 4));
    CHECK(fight.judge(fight.moveTo(0, 8, 4)) == "B11");
    fight.act({.verb = Verb::draw, .piece = 0, .value = 1});
    CHECK(fight.game.combat().sheet(0).attkNotation() == "2MF");
    fight.passTo(Phase::secondMove);
    CHECK(fight.judge({.verb = Verb::draw, .piece = 0, .value = 0}) == "B11");
    fight.act(fight.moveTo(0, 12, 4));
  }
}

TEST_CASE("B11 a piece that attacked or was attacked in melee makes no second move") {
  Skirmish fight({Man("infantryman", 2, 4), Man("infantryman", 9, 9)}, {Man("infantryman", 3, 4)});
  fight.initiative(5, 2);
  fight.passTo(Phase::melee);
  fight.act({Verb::strike, 0, 2});
  fight.roll({1, 1});
  fight.passTo(Phase::secondMove);
  CHECK(ruleOf(fight.game.judgeMover(0)) == "B11");
  CHECK(ruleOf(fight.game.judgeMover(1)) == "allowed");
  CHECK(ruleOf(fight.game.judgeMover(2)) == "B11");
}

TEST_CASE("B12 a player rolls his best IQ, and may delay to take a 1") {
  Skirmish fight({Man("scout", 2, 4).die(Stat::iq, Die::d4), Man("scout", 2, 6).die(Stat::iq, Die::d8)},
                 {Man("scout", 29, 4)});
  CHECK(fight.asked() == Throw{Die::d8, 1, true});
  fight.initiative(9, 2);
  fight.act({.verb = Verb::delay, .value = 1});
  fight.nextRound();
  CHECK(fight.game.prompt().seat == 1);
  fight.roll({2});
  CHECK(initiativeOrder(fight.game.table()) == Order{1, 0});
  fight.nextRound();
  CHECK(fight.game.prompt().seat == 0);
}

TEST_CASE("B12 the first round's order may be kept") {
  Skirmish fight({Man("scout", 0, 4)}, {Man("scout", 29, 4)}, openField(Board::hex), {}, {.keepInitiative = true});
  fight.initiative(1, 4);
  for (int i = 0; i < 4; ++i) fight.act({Verb::pass});
  CHECK(fight.game.table().round == 2);
  CHECK(fight.game.prompt() == Prompt{Asking::moves, 1});
  CHECK(fight.judge({.verb = Verb::delay, .value = 1}) == "B12");
}

TEST_CASE("B12 tied players go in seat order in odd rounds and in reverse in even ones") {
  Skirmish fight({Man("scout", 0, 4)}, {Man("scout", 29, 4)});
  fight.initiative(3, 3);
  CHECK(fight.game.prompt().seat == 0);
  fight.nextRound();
  fight.initiative(3, 3);
  CHECK(fight.game.prompt().seat == 1);
}

TEST_CASE("B12 B19 a piece defeated by a tied player still attacks, and if both sides fall it is a draw") {
  Skirmish fight({Man("infantryman", 2, 4)}, {Man("infantryman", 3, 4)});
  fight.initiative(3, 3);
  fight.passTo(Phase::melee);
  fight.act({Verb::strike, 0, 1});
  fight.roll({5, 5});
  CHECK(fight.hitsLeft(1) == 0);
  fight.act({Verb::strike, 1, 0});
  fight.roll({5, 6});
  CHECK(fight.game.table().outcome == Outcome{Ending::lastStanding, nobody});
}

TEST_CASE("B14 a piece in contact cannot shoot or be shot at, and must break off to move") {
  for (const Board board : bothBoards) {
    Skirmish fight({Man("longbowman", 5, 4), Man("scout", 5, 9)}, {Man("infantryman", 6, 4), Man("infantryman", 9, 9)},
                   openField(board));
    fight.initiative(5, 2);
    CHECK(fight.judge(fight.moveTo(0, 5, 3)) == "F5");
    fight.passTo(Phase::firstMissiles);
    CHECK(fight.judge({Verb::shoot, 0, 3}) == "B14");
    CHECK(fight.judge({Verb::shoot, 1, 2}) == "B14");
    CHECK(fight.judge({Verb::shoot, 1, 3}) == "allowed");
  }
}

TEST_CASE("B14 B10 after breaking off only a Scout may shoot") {
  Skirmish fight({Man("longbowman", 5, 4), Man("scout", 7, 4)}, {Man("infantryman", 6, 4)});
  fight.initiative(5, 2);
  fight.act(fight.moveTo(0, 2, 4));
  fight.act(fight.moveTo(1, 10, 4));
  fight.passTo(Phase::firstMissiles);
  CHECK(fight.judge({Verb::shoot, 0, 2}) == "B14");
  CHECK(fight.judge({Verb::shoot, 1, 2}) == "allowed");
}

TEST_CASE("B18 a side that lost a piece last round and half its hits checks morale, Knights excepted") {
  Skirmish fight({Man("longbowman", 2, 4)}, {Man("longbowman", 9, 4), Man("scout", 29, 0), Man("knight", 29, 9)});
  fight.initiative(5, 2);
  fight.passTo(Phase::firstMissiles);
  fight.act({Verb::shoot, 0, 1});
  fight.roll({4});
  fight.nextRound();
  fight.initiative(5, 2);
  CHECK(fight.game.prompt() == Prompt{Asking::dice, 1, 2, twoD6});
  SUBCASE("his morale or more passes") {
    fight.roll({3, 4});
    CHECK(fight.piece(2).present());
  }
  SUBCASE("less flees") {
    fight.roll({3, 3});
    CHECK(fight.piece(2).presence == Presence::fled);
  }
  CHECK(fight.game.phase() == Phase::firstMove);
  fight.nextRound();
  fight.initiative(5, 2);
  CHECK(fight.game.phase() == Phase::firstMove);
}

TEST_CASE("B18 a side that has lost under half its hits does not check") {
  Skirmish fight({Man("longbowman", 2, 4)}, {Man("scout", 9, 4), Man("infantryman", 29, 0)});
  fight.initiative(5, 2);
  fight.passTo(Phase::firstMissiles);
  fight.act({Verb::shoot, 0, 1});
  fight.roll({4});
  fight.nextRound();
  fight.initiative(5, 2);
  CHECK(fight.game.phase() == Phase::firstMove);
}

TEST_CASE("B10 peasants who fail their check waver: they do nothing, and fall back after an attack") {
  Skirmish fight({Man("infantryman", 9, 4)}, {Man("peasant", 10, 4).men(4)});
  fight.initiative(5, 2);
  fight.roll({3, 4});
  CHECK(ruleOf(fight.game.judgeMover(1)) == "B10");
  fight.passTo(Phase::melee);
  fight.act({Verb::strike, 0, 1});
  fight.roll({4, 1});
  CHECK(fight.game.combat().men(1) == 3);
  CHECK(fight.piece(1).body.at == at(15, 4));
  CHECK(fight.game.phase() == Phase::reactions);
}

TEST_CASE("B10 wavering peasants flee if they are trapped") {
  Skirmish fight({Man("infantryman", 1, 0)}, {Man("peasant", 0, 0).men(4)}, drawn(Board::hex, {". . ."}));
  fight.initiative(5, 2);
  fight.roll({1, 1});
  fight.passTo(Phase::melee);
  fight.act({Verb::strike, 0, 1});
  fight.roll({1, 1});
  CHECK(fight.piece(1).presence == Presence::fled);
  CHECK(fight.game.table().outcome == Outcome{Ending::lastStanding, 0});
}

TEST_CASE("B19 the usual limit is 12 rounds") {
  Skirmish fight({Man("knight", 0, 4)}, {Man("knight", 29, 4)});
  for (int round = 0; round < 12; ++round) {
    fight.initiative(5, 2);
    fight.nextRound();
  }
  CHECK(fight.game.table().outcome == Outcome{Ending::losses, nobody});
}
