#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// Blue has the initiative and is about to make its first move. Red never defends.
Skirmish atFirstMove(const std::vector<Man>& blue, const std::vector<Man>& red, Field field = openField(Board::hex)) {
  Skirmish fight(blue, red, std::move(field));
  fight.initiative(5, 2);
  fight.order(1, StandingOrder::never);
  fight.passTo(Phase::firstMove);
  return fight;
}

void newRound(Skirmish& fight) {
  fight.nextRound();
  fight.initiative(5, 2);
}

}  // namespace

TEST_CASE("B10 foot that charges stakes throws a step smaller") {
  Skirmish fight({Man("infantryman", 2, 4)}, {Man("longbowman", 8, 4)});
  fight.initiative(5, 2);
  fight.set(1, Marker::stakes);
  fight.act({Verb::charge, 0, 1});
  CHECK(fight.asked().die == Die::d5);
}

TEST_CASE("B15 a charge goes up to twice ½mv, straight, at an enemy in sight, and must meet him first") {
  for (const Board board : bothBoards) {
    const auto judged = [&](int column, std::optional<Terrain> between = {}) {
      Field field = openField(board);
      if (between) paint(field, at(5, 4), *between);
      return atFirstMove({Man("infantryman", 2, 4)}, {Man("orc", column, 4)}, field).judge({Verb::charge, 0, 1});
    };
    CHECK(judged(13) == "allowed");
    CHECK(judged(14) == "B15");
    CHECK(judged(13, Terrain::rough) == "B15");
    CHECK(judged(12, Terrain::rough) == "allowed");
    CHECK(judged(8, Terrain::woods) == "B15");
    CHECK(judged(8, Terrain::water) == "B15");
    CHECK(judged(3) == "B14");
    CHECK(atFirstMove({Man("infantryman", 2, 4)}, {Man("orc", 9, 4), Man("orc", 6, 4)}, openField(board))
              .judge({Verb::charge, 0, 1}) == "B15");
    CHECK(atFirstMove({Man("infantryman", 2, 4), Man("scout", 8, 4)}, {Man("orc", 9, 4)}, openField(board))
              .judge({Verb::charge, 0, 2}) == "B15");
  }
}

TEST_CASE("B15 the melee is fought at once, and a survivor strikes back with his attack of the round") {
  Skirmish fight = atFirstMove({Man("infantryman", 2, 4), Man("scout", 0, 15)}, {Man("orc", 9, 4)});
  fight.act({Verb::charge, 0, 2});
  CHECK(fight.piece(0).body.at == at(8, 4));
  fight.roll({5, 1});
  CHECK(fight.hitsLeft(2) == 1);
  CHECK(fight.roller() == 2);
  fight.roll({6});
  CHECK(fight.hitsLeft(0) == 1);
  CHECK(fight.judge({.verb = Verb::draw, .piece = 0, .value = 1}) == "B15");
  fight.act({Verb::pass});
  // The orc has fought, so he neither moves nor attacks again, and only the Scout has anything left to do.
  CHECK(fight.game.prompt().seat == 0);
  CHECK_FALSE(fight.game.canAct(0));
  CHECK(fight.game.combat().attacksLeft(2) == 0);
}

TEST_CASE("B15 the charger counts as higher in initiative, and a target that defends does not strike back") {
  Skirmish fight({Man("infantryman", 2, 4)}, {Man("orc", 9, 4)});
  fight.initiative(1, 4);
  fight.order(1, StandingOrder::always);
  fight.act({Verb::pass});
  fight.act({Verb::charge, 0, 1});
  fight.roll({5, 1});
  CHECK(fight.awaited().test == Test::defence);
  fight.roll({6, 1});
  CHECK(fight.hitsLeft(1) == 2);
  CHECK(fight.game.step().stage == Stage::initiative);
}

TEST_CASE("B15 a charger cannot defend later in the round, and one who has attacked does not strike back") {
  Skirmish fight({Man("infantryman", 2, 4), Man("infantryman", 16, 4)}, {Man("orc", 9, 4), Man("orc", 8, 5)});
  fight.initiative(1, 4);
  fight.order(0, StandingOrder::always);
  fight.order(1, StandingOrder::never);
  fight.act({Verb::pass});
  fight.act({Verb::charge, 0, 2});
  fight.roll({1, 1});
  fight.roll({1});
  fight.act({Verb::charge, 1, 2});
  fight.roll({1, 1});
  REQUIRE(fight.game.phase() == Phase::melee);
  fight.act({Verb::strike, 3, 0});
  fight.roll({7});
  CHECK(fight.hitsLeft(0) == 1);
}

TEST_CASE("B15 foot checks morale against a rider, and falls back if it fails; the charger goes on") {
  for (const Board board : bothBoards) {
    const auto charged = [&](int column) {
      Skirmish fight =
          atFirstMove({Man("knight", 2, 4)}, {Man("orc", column, 4), Man("orc", 28, 18)}, openField(board));
      fight.act({Verb::charge, 0, 1});
      REQUIRE(fight.game.step().stage == Stage::stand);
      return fight;
    };
    Skirmish holds = charged(6);
    holds.roll({3, 4});
    CHECK(holds.asked().count == 6);

    Skirmish caught = charged(6);
    caught.roll({3, 3});
    CHECK(cellAt(caught.piece(1).body.at) == Cell::at(11, 4));
    REQUIRE(caught.awaited().test == Test::skirmish);
    caught.roll({5, 1, 1, 1, 1, 1});
    CHECK(caught.hitsLeft(1) == 1);
    CHECK_FALSE(caught.game.combat().busy());
    CHECK_FALSE(caught.game.canAct(1));

    Skirmish escapes = charged(13);
    escapes.roll({1, 1});
    CHECK_FALSE(escapes.game.combat().busy());
    CHECK(cellAt(escapes.piece(0).body.at) == Cell::at(14, 4));
    CHECK(escapes.judge({Verb::move, 1}) == "B15");
  }
}

TEST_CASE("B15 foot that fails to stand and is trapped flees, and a Knight on foot never checks") {
  const Field alley = drawn(Board::hex, {"# # # # # # # #", " . . . . . . . #", "# # # # # # # #"});
  Skirmish fight = atFirstMove({Man("knight", 1, 1)}, {Man("orc", 6, 1)}, alley);
  fight.act({Verb::charge, 0, 1});
  fight.roll({1, 1});
  CHECK(fight.piece(1).presence == Presence::fled);

  Skirmish knights = atFirstMove({Man("knight", 2, 4)}, {Man("knight", 9, 4).onFoot()});
  knights.act({Verb::charge, 0, 1});
  CHECK(knights.awaited().test == Test::skirmish);
}

TEST_CASE("B15 a charger whose target is gone fights each enemy along the line, and stops at impassable ground") {
  for (const Board board : bothBoards) {
    Field field = openField(board);
    paint(field, at(11, 4), Terrain::water);
    Skirmish fight = atFirstMove({Man("infantryman", 2, 4)},
                                 {Man("kobold", 5, 4), Man("kobold", 8, 4), Man("kobold", 28, 18)}, field);
    fight.act({Verb::charge, 0, 1});
    fight.roll({4, 1});
    REQUIRE(fight.game.combat().struck() == 2);
    fight.roll({4, 1});
    CHECK_FALSE(fight.piece(2).present());
    CHECK(cellAt(fight.piece(0).body.at) == Cell::at(10, 4));
  }
}

TEST_CASE("B15 going on ends at the last free place") {
  Skirmish fight =
      atFirstMove({Man("infantryman", 2, 4), Man("scout", 12, 4)}, {Man("kobold", 5, 4), Man("kobold", 28, 18)});
  fight.act({Verb::charge, 0, 2});
  fight.roll({4, 1});
  CHECK(fight.piece(0).body.at == at(11, 4));
}

TEST_CASE("B16 a charger is weary from the next round until he rests: lighter, a step down and unable to charge") {
  Skirmish fight = atFirstMove({Man("infantryman", 2, 4)}, {Man("kobold", 5, 4), Man("orc", 20, 4)});
  fight.act({Verb::charge, 0, 1});
  fight.roll({4, 1});
  CHECK_FALSE(fight.piece(0).has(Marker::weary));
  fight.nextRound();
  CHECK(fight.asked().die == Die::d5);
  fight.initiative(5, 2);
  CHECK(fight.game.combat().sheet(0).attkNotation() == "2MF");
  CHECK(fight.game.combat().sheet(0).defNotation() == "2LF");
  CHECK(fight.judge({Verb::charge, 0, 2}) == "B16");
  fight.act(fight.moveTo(0, 13, 4));
  newRound(fight);
  CHECK(fight.piece(0).has(Marker::weary));
  newRound(fight);
  CHECK(fight.judge({Verb::charge, 0, 2}) == "allowed");
  CHECK(lighter(Type::LC) == Type::LC);
}

TEST_CASE("B16 five rounds of combat in a row make both fighters weary") {
  Skirmish fight = atFirstMove({Man("infantryman", 2, 4)}, {Man("infantryman", 3, 4)});
  for (int round = 1; round <= 5; ++round) {
    CHECK_FALSE(fight.piece(1).has(Marker::weary));
    fight.passTo(Phase::melee);
    fight.act({Verb::strike, 0, 1});
    fight.roll({1, 1});
    newRound(fight);
  }
  CHECK(fight.piece(0).has(Marker::weary));
  CHECK(fight.piece(1).has(Marker::weary));
}

TEST_CASE("B17 a surprised side sits out five phases, and neither defends nor strikes back") {
  Skirmish fight({Man("infantryman", 2, 4)}, {Man("orc", 9, 4), Man("peasant", 20, 4)}, openField(Board::hex), {},
                 {.surprised = 1});
  fight.order(1, StandingOrder::always);
  fight.roll({1});
  fight.act({Verb::charge, 0, 1});
  fight.roll({5, 1});
  CHECK(fight.hitsLeft(1) == 1);
  CHECK(fight.game.phase() == Phase::secondMove);
  CHECK(fight.judge(fight.moveTo(2, 18, 4)) == "allowed");
}

TEST_CASE("B10 a Knight who passes his check when taunted must charge the taunter") {
  Skirmish fight({Man("infantryman", 9, 4), Man("scout", 9, 9), Man("infantryman", 28, 4)}, {Man("knight", 2, 4)});
  fight.initiative(5, 2);
  REQUIRE(fight.game.phase() == Phase::declare);
  CHECK(fight.judge({Verb::taunt, 1, 3}) == "B10");
  CHECK(fight.judge({Verb::taunt, 2, 3}) == "B10");
  fight.act({Verb::taunt, 0, 3});
  SUBCASE("on a pass") {
    fight.roll({3, 3});
    REQUIRE(fight.game.phase() == Phase::firstMove);
    SUBCASE("he can do nothing else") {
      fight.act({Verb::pass});
      CHECK(fight.judge({Verb::pass}) == "B10");
      CHECK(fight.judge(fight.moveTo(3, 3, 4)) == "B10");
      CHECK(fight.judge({Verb::charge, 3, 1}) == "B10");
      CHECK(fight.judge({Verb::charge, 3, 0}) == "allowed");
    }
    SUBCASE("unless it is no longer legal") {
      fight.act(fight.moveTo(1, 7, 5));
      fight.act({Verb::pass});
      CHECK(fight.judge({Verb::pass}) == "allowed");
    }
  }
  SUBCASE("on a failure he is free") {
    fight.roll({2, 3});
    fight.act({Verb::pass});
    CHECK(fight.judge({Verb::pass}) == "allowed");
  }
}

TEST_CASE("B10 two rounds unmoved plant a Longbowman's stakes, once: riders cannot charge him, and attack as foot") {
  Skirmish fight = atFirstMove({Man("knight", 2, 4)}, {Man("longbowman", 9, 4)});
  newRound(fight);
  CHECK(fight.judge({Verb::charge, 0, 1}) == "allowed");
  newRound(fight);
  CHECK(fight.judge({Verb::charge, 0, 1}) == "B10");
  CHECK(skirmishCheck(fight.game.combat(), 0, 1).dice.count == 2);
  fight.act({Verb::pass});
  fight.act(fight.moveTo(1, 10, 4));
  for (int round = 0; round < 3; ++round) newRound(fight);
  CHECK(fight.judge({Verb::charge, 0, 1}) == "allowed");
  CHECK(skirmishCheck(fight.game.combat(), 0, 1).dice.count == 8);
}
