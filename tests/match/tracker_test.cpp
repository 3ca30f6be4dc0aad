#include "support/tracker.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

PieceId firstOf(const Tracker& table, Seat seat, bool leader) {
  return table.match.table().where(
      [=](const Piece& piece) { return piece.seat == seat && piece.leads() == leader; })[0];
}

}  // namespace

TEST_CASE("F13 V17 a unit at B recovers only if the players say that it kept still, clear of the enemy") {
  for (const char* scenario : {"turnpike-heath", "reeves-mill"}) {
    for (const bool clear : {false, true}) {
      Tracker table(scenario);
      const PieceId unit = firstOf(table, 1, false);
      table.set(unit, Marker::grade, static_cast<int>(Grade::B));
      table.endTurn();
      REQUIRE(table.asked() == "steadies");

      table.reopen();
      table.tell(clear ? Facts{{FactKind::steadies, unit, nobody, 1}} : Facts{});
      CHECK(table.piece(unit).grade() == (clear ? Grade::A : Grade::B));
      CHECK(table.match.table().round == 2);
    }
  }
}

TEST_CASE("F13 nothing is asked at the end of a turn in which no answer would matter") {
  Tracker table("turnpike-heath");
  table.endTurn();
  CHECK(table.match.prompt().asking == Asking::bid);
}

TEST_CASE("F13 V5 command range is asked for, and the last answer is offered again") {
  Tracker table("turnpike-heath");
  const PieceId commander = firstOf(table, 0, true);
  const PieceId unit = firstOf(table, 0, false);
  table.pick(commander);
  CHECK(ruleOf(table.match.judge({Verb::pass})) == "F13");

  table.tell({{FactKind::inCommand, unit, commander, 0}});
  CHECK(ruleOf(table.match.judge({Verb::form, unit})) == "V5");
  CHECK(ruleOf(table.match.judge({Verb::form, static_cast<PieceId>(unit + 1)})) == "allowed");

  table.endOrders();
  table.pick(commander);
  CHECK(table.match.trial().questions[0].answer == 0);
  table.match.undo();
  CHECK(table.match.prompt().asking == Asking::commander);
}

TEST_CASE("F13 V18 a commander with the target takes none from a unit that needs him to recover") {
  Tracker table("turnpike-heath");
  const PieceId target = firstOf(table, 1, false);
  const auto broken = static_cast<PieceId>(target + 1);
  table.set(broken, Marker::grade, static_cast<int>(Grade::D));

  table.pick(firstOf(table, 0, true));
  table.tell();
  table.act({Verb::shoot, firstOf(table, 0, false), target});
  CHECK(table.asked() == "long-range flanked led in-cover");
  table.tell({{FactKind::led, target, nobody, 1}});
  table.roll({3, 3});
  CHECK(table.piece(target).grade() == Grade::A);

  table.endOrders();
  table.endTurn();
  table.tell({{FactKind::led, broken, nobody, 1}});
  CHECK(table.piece(broken).grade() == Grade::B);
}

TEST_CASE("F13 B15 the players say whether foot that gives way is trapped, and whom the rider then meets") {
  Tracker table = atPhase(duelOf({"knight"}, {"scout", "infantryman"}), brigandine::Phase::firstMove);
  table.act({Verb::charge, 0, 1});
  table.tell();
  table.roll({1, 1});
  CHECK(table.asked() == "trapped meets");

  SUBCASE("as a rule, nobody") {
    table.tell();
    CHECK_FALSE(table.match.soldierGame()->combat().busy());
    CHECK(table.piece(1).present());
  }
  SUBCASE("another") {
    table.tell({{FactKind::meets, 0, nobody, 2}});
    CHECK(table.match.prompt().piece == 2);
  }
  SUBCASE("trapped") {
    table.tell({{FactKind::trapped, 1, nobody, 1}});
    CHECK(table.piece(1).presence == Presence::fled);
  }
}

TEST_CASE("F13 B21 a grenade hits those whom the players put in its burst, whenever its target was named") {
  for (const bool inPhaseTwo : {false, true}) {
    Tracker table =
        atPhase(duelOf({"artillerist"}, {"infantryman", "infantryman", "infantryman"}), brigandine::Phase::declare);
    if (inPhaseTwo) table.act({Verb::declare, 0, 1, 1});
    while (!table.match.awaitsFacts() && table.match.table().phase < indexOf(brigandine::Phase::artillery))
      table.act({Verb::pass});
    if (!inPhaseTwo) table.act({Verb::shoot, 0, 1, 1});

    table.tell();
    table.roll({2});
    table.tell({{FactKind::inBurst, 3, 1, 1}});
    CHECK(std::array{1, 0, 1} == std::array{table.piece(1).markers[Marker::damage],
                                            table.piece(2).markers[Marker::damage],
                                            table.piece(3).markers[Marker::damage]});
  }
}

TEST_CASE("F13 F11 a goal zone is asked about when its side has moved") {
  Setup setup = content::scenarioNamed("wolfs-pass").setup;
  setup.battlefield.story = {};
  Tracker table(setup);
  while (table.match.awaitsDice()) table.roll(table.match.prompt().dice.count == 1 ? Faces{2} : Faces{6, 6});
  while (!table.match.awaitsFacts()) table.act({Verb::pass});

  REQUIRE(table.asked() == "reached-zone");
  table.tell({{FactKind::reachedZone, nobody, nobody, 1}});
  CHECK(table.match.table().outcome == Outcome{Ending::reachedZone, setup.battlefield.goals.breakthrough->side});
}

TEST_CASE("F13 F11 the flags are asked about at the limit") {
  Setup setup = content::scenarioNamed("toll-gate").setup;
  setup.battlefield.goals = {.limit = 1, .objectives = {Cell::at(3, 3), Cell::at(6, 6)}, .survivor = 1};
  Tracker table(setup);
  table.endTurn();

  REQUIRE(table.asked() == "holder");
  table.tell({{FactKind::holder, nobody, 1, 0}});
  CHECK(table.match.table().outcome == Outcome{Ending::objectives, 0});
}

TEST_CASE("F13 a side may concede while a question waits") {
  Tracker table("turnpike-heath");
  table.pick(firstOf(table, 0, true));
  table.act({.verb = Verb::concede, .value = 1});
  table.reopen();
  CHECK(table.match.table().outcome == Outcome{Ending::conceded, 0});
  CHECK_FALSE(table.match.awaitsFacts());
}

TEST_CASE("F13 a save that stopped at a roll without its facts asks for them") {
  Tracker table = atPhase(duelOf({"scout"}, {"scout"}), brigandine::Phase::firstMissiles);
  table.act({Verb::shoot, 0, 1});
  table.tell();

  Record record = table.match.record();
  record.testimony = {};
  table.match = Match(record);
  table.tell({{FactKind::inCover, 1, nobody, 1}});
  CHECK(table.match.prompt().dice.die == Die::d5);
}
