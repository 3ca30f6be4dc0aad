#include "engine/field_actions.hpp"

#include "support/engagement.hpp"
#include "support/skirmish.hpp"
#include "support/tale.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

const Role farOff{"Rolf", "scout", 18, 8};
const std::string westIsOut = R"("ways-out":[{"side":0,"column":0,"row":0,"columns":1,"rows":10}])";

Tale atTheWall(Terrain way, const std::string& classId = "scout", const std::string& story = "") {
  return Tale(taleOf({{"Ann", classId, 9, 4}, {"Bo", "scout", 3, 4}}, {farOff}, story, walledWith(way)));
}

}  // namespace

TEST_CASE("F15 a piece beside a door opens it for nothing, and handles one in a phase") {
  Tale tale = atTheWall(Terrain::door);
  CHECK(tale.judge(tale.atDoor(Verb::open, "Bo")) == "F15");
  CHECK(tale.judge(tale.atDoor(Verb::shut, "Ann")) == "F15");
  CHECK(tale.judge(tale.moveTo("Ann", 12, 4)) != "allowed");

  tale.act(tale.atDoor(Verb::open, "Ann"));
  CHECK(tale.ground(10, 4) == Terrain::openDoor);
  tale.move("Ann", 11, 4);
  CHECK(tale.judge(tale.atDoor(Verb::shut, "Ann")) == "F15");

  tale.nextRound();
  tale.act(tale.atDoor(Verb::shut, "Ann"));
  tale.reopen();
  CHECK(tale.ground(10, 4) == Terrain::door);
}

TEST_CASE("F15 opening a door can be undone") {
  Tale tale = atTheWall(Terrain::door);
  tale.act(tale.atDoor(Verb::open, "Ann"));
  tale.match.undo();

  CHECK(tale.ground(10, 4) == Terrain::door);
  CHECK(tale.judge(tale.atDoor(Verb::open, "Ann")) == "allowed");
}

TEST_CASE("F15 a door does not move if an enemy holds it, or shut on anyone") {
  Tale held(taleOf({{"Ann", "scout", 9, 4}}, {{"Rolf", "scout", 11, 4}}, "", walledWith(Terrain::door)));
  CHECK(held.judge(held.atDoor(Verb::open, "Ann")) == "F15");
  CHECK(held.judge(held.atDoor(Verb::batter, "Ann")) == "allowed");

  Tale full(taleOf({{"Ann", "scout", 9, 4}, {"Bo", "scout", 10, 4}}, {farOff}, "", walledWith(Terrain::openDoor)));
  CHECK(full.judge(full.atDoor(Verb::shut, "Ann")) == "F15");
  full.move("Bo", 8, 4);
  CHECK(full.judge(full.atDoor(Verb::shut, "Ann")) == "allowed");
}

TEST_CASE("F15 the leaves of a gate swing together, and only for its keeper") {
  Map map = walledWith(Terrain::gate);
  map.set(Cell::at(10, 5), Terrain::gate);

  Tale own(taleOf({{"Ann", "scout", 9, 4}}, {farOff}, R"("gatekeeper":0)", map));
  own.act(own.atDoor(Verb::open, "Ann"));
  CHECK(own.ground(10, 5) == Terrain::openGate);

  const Tale barred = atTheWall(Terrain::gate, "scout", R"("gatekeeper":1)");
  CHECK(barred.judge(barred.atDoor(Verb::open, "Ann")) == "F15");
}

TEST_CASE("F15 a door breaks on 7 and a gate on 9, or on 2 less to a mace; battering takes the move") {
  for (const auto& [way, classId, need] : {std::tuple{Terrain::door, "scout", 7},
                                           {Terrain::gate, "scout", 9},
                                           {Terrain::door, "infantryman", 5},
                                           {Terrain::gate, "infantryman", 7}}) {
    for (const int thrown : {need - 1, need}) {
      Tale tale = atTheWall(way, classId);
      tale.act(tale.atDoor(Verb::batter, "Ann"));
      tale.reopen();
      tale.roll({3, static_cast<std::uint8_t>(thrown - 3)});

      CHECK(tale.ground(10, 4) == (thrown == need ? Terrain::brokenDoor : way));
      CHECK(tale.judge(tale.moveTo("Ann", 8, 4)) != "allowed");
      CHECK(tale.judge(tale.atDoor(Verb::shut, "Ann")) == "F15");
    }
  }
}

TEST_CASE("F15 a Bravado! unit opens a gate for nothing, but battering is its order") {
  Field field = openField(Board::hex);
  paint(field, at(11, 4), Terrain::gate);
  Engagement fight({{"Line infantry", 10, 4}}, {{"Line infantry", 25, 4}}, {}, field);
  fight.activate();
  Action blow{.verb = Verb::batter, .piece = 2, .path = {at(11, 4)}};

  SUBCASE("opened") {
    blow.verb = Verb::open;
    fight.act(blow);
    CHECK(fight.judge(fight.moveTo(2, 12, 4)) == "allowed");
  }
  SUBCASE("not at grade D") {
    blow.verb = Verb::open;
    fight.set(2, Marker::grade, static_cast<int>(Grade::D));
    CHECK(fight.judge(blow) == "V16");
  }
  SUBCASE("battered") {
    fight.act(blow);
    fight.roll({4, 5});
    CHECK(fight.game.scene().field().terrainAt(at(11, 4)) == Terrain::brokenDoor);
    CHECK(fight.judge(fight.moveTo(2, 12, 4)) != "allowed");
  }
}

TEST_CASE("F15 an objective is not held through a wall") {
  for (const auto& [way, ending] :
       {std::pair{Terrain::door, Ending::losses}, {Terrain::openDoor, Ending::objectives}}) {
    Setup setup = taleOf({{"Ann", "scout", 9, 4}}, {farOff}, "", walledWith(way));
    setup.battlefield.goals = {.limit = 1, .objectives = {Cell::at(11, 4)}};
    Tale tale(setup);
    tale.passOn();
    CHECK(tale.outcome().ending == ending);
  }
}

TEST_CASE("F16 a placed piece has its cell and its state, and cannot be rearranged") {
  Match match(taleOf({{"Ann", "scout", 2, 4}}, {farOff},
                     R"("pieces":[{"name":"Sentry","side":1,"kind":"infantryman","at":[12,2],"hurt":1,"weary":true}])"),
              1);
  const PieceId sentry = match.scene().pieceNamed("SENTRY");

  CHECK(match.table().pieces[sentry].body.at == at(12, 2));
  CHECK(match.table().pieces[sentry].has(Marker::weary));
  CHECK(match.soldierGame()->combat().hitsLeft(sentry) == 1);
  CHECK(ruleOf(match.judge({.verb = Verb::place, .piece = 0, .path = {at(1, 1)}})) == "F16");
}

TEST_CASE("F16 a Bravado! unit is placed with its facing and grade, and a split side is dealt among its zones") {
  Setup setup = content::scenarioNamed("toll-gate").setup;
  const Zone corner{0, 8, 3, 2};
  setup.battlefield.story = {.cast = {{.name = "1st Foot", .at = Cell::at(2, 4), .facing = Compass::south, .hurt = 1}},
                             .starts = {{0, corner}}};
  const Match match(setup, 1);
  const Piece& foot = match.table().pieces[match.scene().pieceNamed("1st Foot")];

  CHECK(foot.body.at == at(2, 4));
  CHECK(foot.markers[Marker::grade] == 1);
  CHECK(inFrontArc(foot.facing, at(2, 8) - at(2, 4)));
  CHECK(match.table().where([&](const Piece& piece) { return corner.contains(cellAt(piece.body.at)); }).size() == 2);
}

TEST_CASE("F16 a ward makes no attack, and holds no objective") {
  Setup setup = taleOf({{"Ann", "scout", 1, 1}}, {farOff},
                       R"("pieces":[{"name":"Page","side":0,"kind":"infantryman","at":[14,8],"ward":true}])");
  setup.battlefield.goals = {.limit = 1, .objectives = {Cell::at(13, 8)}};
  Tale tale(setup);

  CHECK(tale.judge({Verb::charge, tale.id("Page"), tale.id("Rolf")}) == "F16");
  tale.passOn();
  CHECK(tale.outcome() == Outcome{Ending::losses, nobody});
}

TEST_CASE("F17 a prize is picked up from beside it, one to a piece, and slows its bearer") {
  Tale tale(taleOf(
      {{"Ann", "scout", 8, 4}, {"Bo", "scout", 2, 4}}, {farOff},
      R"("prizes":[{"name":"Cup","cell":[9,4]},{"name":"Bell","cell":[7,4]},{"name":"Key","cell":[3,4],"side":1}])"));
  const auto take = [&](const char* who, std::uint8_t prize) {
    return Action{.verb = Verb::take, .piece = tale.id(who), .value = prize};
  };

  CHECK(tale.judge(take("Bo", 0)) == "F15");
  CHECK(tale.judge(take("Bo", 2)) == "F17");
  CHECK(tale.judge(tale.moveTo("Ann", 12, 4)) == "allowed");

  tale.act(take("Ann", 0));
  CHECK(tale.judge(take("Ann", 1)) == "F17");
  CHECK(tale.judge(tale.moveTo("Ann", 12, 4)) == "F5");
  CHECK(tale.judge(tale.moveTo("Ann", 11, 4)) == "allowed");
}

TEST_CASE("F17 a prize falls where its bearer does") {
  Tale tale(taleOf({{"Ann", "scout", 8, 4}, {"Bo", "infantryman", 1, 1}}, {{"Rolf", "longbowman", 16, 4}},
                   R"("prizes":[{"name":"Cup","cell":[9,4]}])"));
  tale.act({.verb = Verb::take, .piece = tale.id("Ann")});
  tale.move("Ann", 10, 4);

  const Action shot{Verb::shoot, tale.id("Rolf"), tale.id("Ann")};
  while (tale.judge(shot) != "allowed") tale.act({Verb::pass});
  tale.act(shot);
  tale.roll({5});

  CHECK(tale.match.table().progress.prizes[0] == PrizeState{at(10, 4)});
}

TEST_CASE("F17 a prisoner does nothing, and cannot be attacked, until a friend beside him frees him") {
  Tale tale(taleOf({{"Ann", "scout", 5, 4}}, {{"Rolf", "infantryman", 16, 4}},
                   R"("pieces":[{"name":"Abbot","side":0,"kind":"traveller","at":[9,4],"prisoner":true}])"));
  const Action release{Verb::release, tale.id("Ann"), tale.id("Abbot")};

  CHECK(tale.judge({.verb = Verb::move, .piece = tale.id("Abbot"), .path = {at(8, 4)}}) != "allowed");
  CHECK_FALSE(tale.match.table().enemiesOf(tale.id("Rolf")).contains(tale.id("Abbot")));
  CHECK(tale.judge(release) == "F15");

  tale.move("Ann", 8, 4);
  tale.act(release);
  CHECK(tale.judge(tale.moveTo("Abbot", 9, 2)) == "allowed");
  CHECK(tale.judge(release) == "F17");
}

TEST_CASE("F17 a piece withdraws only from its way out, and is no loss; the last to go gives up the field") {
  Setup setup = taleOf({{"Ann", "scout", 0, 4}, {"Bo", "scout", 3, 6}}, {farOff}, westIsOut);
  setup.battlefield.goals.limit = 1;
  Tale tale(setup);

  CHECK(tale.judge({Verb::withdraw, tale.id("Bo")}) == "F17");
  tale.act({Verb::withdraw, tale.id("Ann")});

  SUBCASE("one stays") {
    tale.passOn();
    CHECK(tale.outcome() == Outcome{Ending::losses, nobody});
  }
  SUBCASE("both go") {
    tale.move("Bo", 0, 6);
    tale.act({Verb::withdraw, tale.id("Bo")});
    CHECK(tale.outcome() == Outcome{Ending::withdrew, 1});
  }
}
