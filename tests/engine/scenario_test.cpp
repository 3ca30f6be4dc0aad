#include "engine/deployment.hpp"
#include "match/match.hpp"
#include "support/matches.hpp"
#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

Outcome afterOneQuietRound(Goals goals, int blueColumn) {
  goals.limit = 1;
  Skirmish fight({Man("infantryman", blueColumn, 4)}, {Man("infantryman", 25, 4)}, openField(Board::hex), goals);
  fight.initiative(2, 1);
  fight.nextRound();
  return fight.game.table().outcome;
}

}  // namespace

TEST_CASE("F10 a side has one to four players, and a battle at most 128 pieces") {
  Setup setup = content::scenarioNamed("alder-ford").setup;
  auto& rosters = std::get<Forces>(setup.forces).rosters;
  const auto addPlayer = [&] {
    setup.players.push_back({0});
    rosters.push_back(rosters[0]);
  };
  for (int i = 0; i < 3; ++i) addPlayer();
  CHECK(Match(setup, 1).table().seats.size() == 5);
  rosters[1].soldiers.resize(113, rosters[1].soldiers[0]);
  CHECK(mentions(errorOf([&] { newGame(setup); }), "128 pieces"));
  addPlayer();
  CHECK(mentions(errorOf([&] { newGame(setup); }), "one to four players"));
}

TEST_CASE("F11 pieces start in their zones, and may be rearranged only there") {
  for (const Scenario& scenario : content::shippedScenarios()) {
    for (const Board board : bothBoards) {
      Setup setup = scenario.setup;
      setup.battlefield.field.board = board;
      const Match match(setup, 1);
      for (const PieceId id : match.table().onField()) {
        if (match.table().pieces[id].has(Marker::posted)) continue;
        CHECK(ruleOf(judgePlacement(setup.battlefield, match.table(), id, match.table().pieces[id].body.at)) ==
              "allowed");
      }
    }
  }
  Match match(content::scenarioNamed("alder-ford").setup, 1);
  CHECK(ruleOf(match.act({.verb = Verb::place, .piece = 0, .path = {at(3, 5)}})) == "F11");
  CHECK(ruleOf(match.act({.verb = Verb::place, .piece = 0, .path = {match.table().pieces[1].body.at}})) == "F3");
  CHECK(ruleOf(match.act({.verb = Verb::place, .piece = 0, .path = {at(4, 4)}})) == "allowed");
  CHECK(match.table().pieces[0].body.at == at(4, 4));
}

TEST_CASE("no shipped battle opens with a round of empty walking") {
  for (const Scenario& scenario : content::shippedScenarios()) {
    CAPTURE(scenario.id);
    int lively = 0;

    for (std::uint32_t seed = 0; seed < 10; ++seed) {
      Match match(setupOf(scenario.id, Board::hex, Controller::recruit, Controller::recruit), seed);
      while (match.table().round <= 1 && match.advance()) {
      }

      const auto isAttackOrDoor = [](const Event& event) {
        const auto* rolled = std::get_if<Rolled>(&event);
        return (rolled != nullptr && rolled->target != nobody) || std::holds_alternative<Reshaped>(event);
      };
      lively += static_cast<int>(std::ranges::any_of(match.record().events, isAttackOrDoor));
    }
    CHECK(lively >= 7);
  }
}

TEST_CASE("F11 at the limit objectives decide, then the named survivor, and equal losses draw") {
  const Goals objective{.objectives = {Cell::at(5, 4)}, .survivor = 1};
  CHECK(afterOneQuietRound(objective, 3) == Outcome{Ending::objectives, 0});
  CHECK(afterOneQuietRound(objective, 2) == Outcome{Ending::survived, 1});
  CHECK(afterOneQuietRound({}, 2) == Outcome{Ending::losses, nobody});
  CHECK(afterOneQuietRound({.objectives = {Cell::at(24, 4)}}, 22) == Outcome{Ending::losses, nobody});
}

TEST_CASE("F11 otherwise the side that lost the smaller share wins") {
  const Skirmish fight({Man("scout", 2, 4)}, {Man("scout", 25, 4)});
  CHECK(outcomeAtLimit(fight.game.combat(), {{{2, 8}, {1, 3}}}).winner == 0);
}

TEST_CASE("F11 a side wins by reaching its zone, or by defeating the named piece") {
  Skirmish race({Man("scout", 2, 4)}, {Man("scout", 25, 4)}, openField(Board::hex),
                {.breakthrough = Breakthrough{0, {6, 0, 2, 20}, 1}});
  race.initiative(2, 1);
  race.act(race.moveTo(0, 6, 4));
  CHECK(race.game.table().outcome == Outcome{Ending::reachedZone, 0});

  Skirmish hunt({Man("longbowman", 2, 4)}, {Man("scout", 6, 4), Man("knight", 25, 4)}, openField(Board::hex),
                {.quarry = "Scout"});
  hunt.initiative(2, 1);
  hunt.passTo(Phase::firstMissiles);
  hunt.act({Verb::shoot, 0, 1});
  hunt.roll({3});
  CHECK(hunt.game.table().outcome == Outcome{Ending::quarry, 0});
}

TEST_CASE("F11 a player may concede at any time") {
  Skirmish fight({Man("scout", 2, 4)}, {Man("scout", 25, 4)});
  fight.act({.verb = Verb::concede, .value = 1});
  CHECK(fight.game.table().outcome == Outcome{Ending::conceded, 0});
  CHECK(fight.judge({Verb::pass}) == "B19");
}
