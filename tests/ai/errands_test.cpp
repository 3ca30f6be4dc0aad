#include "support/skirmish.hpp"
#include "support/tale.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

const std::string westIsOut = R"("ways-out":[{"side":0,"column":0,"row":0,"columns":1,"rows":10}])";
const Role idler{"Rolf", "infantryman", 19, 9};

/// Calls `check(match)` when each level has played Blue to the end against a side that keeps still, on each board.
template <class Check>
void afterEveryLevel(Setup setup, Check check) {
  setup.battlefield.goals = {.limit = 10, .survivor = 1};

  for (const Controller level : {Controller::recruit, Controller::veteran, Controller::marshal}) {
    for (const Board board : bothBoards) {
      if (level == Controller::marshal && board == Board::tape) continue;
      CAPTURE(std::string(nameOf(level)));
      CAPTURE(std::string(nameOf(board)));

      setup.battlefield.field.board = board;
      setup.leaveTo({level, Controller::passive});
      Match match(setup, 1);
      playOn(match);
      check(match);
    }
  }
}

Terrain doorIn(const Match& match) { return match.scene().field().terrainAt(at(10, 4)); }

}  // namespace

TEST_CASE("F17 the computer opens a door, fetches a prize and carries it off") {
  const std::string story =
      westIsOut +
      R"(,"prizes":[{"name":"Cup","cell":[13,1]}],"goals":[{"name":"Steal","side":0,"when":{"is":"carries-off"}}])";

  afterEveryLevel(taleOf({{"Ann", "infantryman", 3, 4}}, {idler}, story, walledWith(Terrain::door)),
                  [](const Match& match) { CHECK(match.table().outcome == Outcome{Ending::achieved, 0}); });
}

TEST_CASE("F17 the computer batters a barred gate, frees a prisoner and brings him out") {
  const std::string story =
      westIsOut +
      R"(,"gatekeeper":1,"pieces":[{"name":"Abbot","side":0,"kind":"traveller","at":[12,1],"prisoner":true,"ward":true}],)"
      R"("goals":[{"name":"Rescue","side":0,"when":{"is":"gets-out","name":"Abbot"}}])";

  afterEveryLevel(taleOf({{"Ann", "infantryman", 3, 4}}, {idler}, story, walledWith(Terrain::gate)),
                  [](const Match& match) {
                    CHECK(doorIn(match) == Terrain::brokenDoor);
                    CHECK(match.table().outcome == Outcome{Ending::achieved, 0});
                  });
}

TEST_CASE("F15 the computer shuts its own gate in the enemy's face, and keeps it shut") {
  afterEveryLevel(taleOf({{"Ann", "infantryman", 9, 4}}, {idler}, R"("gatekeeper":0)", walledWith(Terrain::openGate)),
                  [](const Match& match) { CHECK(doorIn(match) == Terrain::gate); });
}

TEST_CASE("F17 the computer withdraws when it is beaten") {
  Setup setup =
      taleOf({{"Ann", "scout", 6, 4}, {"Bo", "scout", 6, 6}}, {idler, {"Sam", "infantryman", 19, 7}}, westIsOut);
  setup.playMode.refereed = true;
  Tale tale(setup);
  REQUIRE_FALSE(tale.match.decree({Ruling::removed, tale.id("Bo")}));

  while (tale.match.prompt().isChoice())
    tale.act(tale.match.prompt().seat == 0 ? tale.match.advice().first : Action{Verb::pass});
  CHECK(tale.outcome() == Outcome{Ending::withdrew, 1});
}

TEST_CASE("F18 no level's choice depends on a trigger that is not announced") {
  const auto ambushAt = [](int row) {
    return taleOf(
        {{"Ann", "infantryman", 1, 4}, {"Bo", "longbowman", 0, 6}}, {idler},
        R"("pieces":[{"name":"Lurker","side":1,"kind":")" + std::string(row == 1 ? "troll" : "kobold") +
            R"("}],"triggers":[{"name":"Ambush","when":{"is":"round","number":2},"then":[{"do":"bring","pieces":["Lurker"],"place":)" +
            placeJson(8, row) + "}]}]");
  };

  for (const Controller level : {Controller::recruit, Controller::veteran, Controller::marshal}) {
    std::vector<std::vector<Point>> places;
    for (const int row : {1, 8}) {
      Setup setup = ambushAt(row);
      setup.leaveTo({level, Controller::passive});
      Match match(setup, 1);
      while (match.table().round < 2 && match.advance()) {
      }
      places.push_back({match.table().pieces[0].body.at, match.table().pieces[1].body.at});
    }

    CHECK(places[0] == places[1]);
    CHECK(places[0][0] != at(1, 4));
  }
}

TEST_CASE("the passive player loses three games in four, wherever his side is not meant to sit still" *
          doctest::test_suite("long")) {
  constexpr std::uint32_t games = 40;

  for (const Scenario& scenario : content::shippedScenarios()) {
    for (const Side side : {Side{0}, Side{1}}) {
      if (scenario.kind == ScenarioKind::tutorial || scenario.setup.battlefield.goals.survivor == side) continue;

      std::array seats{Controller::veteran, Controller::veteran};
      seats[side] = Controller::passive;
      std::uint32_t lost = 0;
      for (std::uint32_t seed = 0; seed < games; ++seed) {
        Match match(setupOf(scenario.id, Board::hex, seats[0], seats[1]), seed);
        playOn(match);
        lost += static_cast<std::uint32_t>(match.table().outcome.winner == opposing(side));
      }

      CAPTURE(scenario.id);
      CHECK(4 * lost >= 3 * games);
    }
  }
}

TEST_CASE("the passive player fights, but never moves of his own accord") {
  for (const char* scenario : {"alder-ford", "turnpike-heath", "reeves-mill"}) {
    Match match(setupOf(scenario, Board::hex, Controller::passive, Controller::recruit), 1);
    playOn(match);
    const auto isBlue = [&](PieceId id) { return id != nobody && match.table().pieces[id].side == 0; };

    int attacks = 0;
    for (const Event& event : match.record().events) {
      if (const auto* moved = std::get_if<Moved>(&event))
        CHECK_FALSE((isBlue(moved->piece) && moved->gait == Gait::moved));
      if (const auto* rolled = std::get_if<Rolled>(&event))
        attacks += static_cast<int>(isBlue(rolled->piece) && rolled->target != nobody);
    }
    CHECK(attacks > 0);
  }
}
