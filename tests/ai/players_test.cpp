#include "ai/moves.hpp"
#include "content/made_up.hpp"
#include "content/quick_battle.hpp"
#include "field/reach.hpp"
#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// The first side's score, over both seats of some made-up battles.
double scoreBetween(GameId game, Controller first, Controller second, std::uint32_t games) {
  double score = 0;
  for (std::uint32_t number = 0; number < games; ++number) {
    Random random(number / 2);
    Setup setup = content::madeUpBattle(game, Board::hex, true, random);
    const auto own = static_cast<Side>(number % 2);
    setup.players[own].controller = first;
    setup.players[1 - own].controller = second;
    Match match(setup, number);
    playOn(match);
    score += scoreOf(match.table().outcome, own);
  }
  return score / games;
}

}  // namespace

TEST_CASE("no level's choice depends on another seat's bid or pluck, or on the dice to come") {
  for (const char* scenario : {"alder-ford", "turnpike-heath", "reeves-mill"}) {
    for (const Controller level : {Controller::recruit, Controller::veteran, Controller::marshal}) {
      Match match(setupOf(scenario, Board::hex, Controller::recruit, level), 1);
      int bids = 0;
      for (int step = 0; step < (level == Controller::marshal ? 16 : 120) && !match.table().over();
           ++step, playOn(match, 1)) {
        if (!match.prompt().isChoice() || match.prompt().seat != 1) continue;
        Record other = match.record();
        other.diceThrown += 1000;
        other.secrets.pluck[0] = static_cast<std::uint8_t>(other.secrets.pluck[0] + 3);
        if (other.secrets.bids[0] > 0)
          other.secrets.bids[0] = static_cast<std::uint8_t>(1 + (other.secrets.bids[0] % 6));
        bids += static_cast<int>(other.secrets.bids[0] > 0);
        REQUIRE(Match(other).computerChoice(1) == match.computerChoice(1));
      }
      CHECK((bids > 0 || match.commandGame() == nullptr));
    }
  }
}

TEST_CASE("the marshal thinks in small steps, and comes to the same choice if the battle is reopened meanwhile") {
  Match match(setupOf("market-cross", Board::hex, Controller::marshal, Controller::recruit), 1);
  while (!match.thinking()) match.advance();
  const Match reopened(match.record());
  const Action choice = reopened.computerChoice(0);
  int steps = 0;
  for (; match.thinking(); ++steps) match.advance();
  CHECK(steps > 100);
  AnyGame expected = reopened.game();
  std::get<brigandine::Game>(expected).apply(choice);
  CHECK(sceneOf(expected).table() == match.table());
}

TEST_CASE("the veteran finishes every scenario on both boards, in every seat") {
  for (const Scenario& scenario : content::shippedScenarios()) {
    for (const Board board : bothBoards) {
      Match match(setupOf(scenario.id, board, Controller::veteran, Controller::veteran), 2);
      playOn(match);
      CHECK(match.table().over());
    }
  }
}

TEST_CASE("the marshal beats the random player in every game" * doctest::test_suite("long")) {
  double total = 0;
  for (const GameId game : valuesOf<GameId>) {
    const double score = scoreBetween(game, Controller::marshal, Controller::random, 8);
    CHECK(score > 0.5);
    total += score;
  }
  CHECK(total / countOf<GameId> > 0.85);
}

TEST_CASE("V3 the marshal's bids are a mix") {
  std::array<int, 7> made{};
  int total = 0;
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    Match match(setupOf("turnpike-heath", Board::hex, Controller::human, Controller::veteran), seed);
    for (; !match.table().over(); playOn(match)) REQUIRE_FALSE(match.act(match.advice().first));

    for (const Event& event : match.record().events) {
      const auto* revealed = std::get_if<Revealed>(&event);
      if (revealed == nullptr || revealed->bids[0] == 0) continue;
      ++made[revealed->bids[0]];
      ++total;
    }
  }

  // An enemy who knew his commonest bid would still be wrong one time in three.
  CHECK(std::ranges::max(made) < total * 2 / 3);
  CHECK(std::ranges::count_if(made, [&](int count) { return count >= total / 10; }) >= 3);
}

TEST_CASE("V3 a side's habit is read from its revealed bids, and the latest count most") {
  const Match match(setupOf("reeves-mill", Board::hex, Controller::human, Controller::human), 1);
  const ai::Habit habit = ai::habitsIn({Revealed{{1, 2}}, Revealed{{1, 4}}}, match.table())[1];
  const ai::Habit unknown = ai::habitsIn({}, match.table())[1];
  CHECK(habit[3] - unknown[3] > habit[1] - unknown[1]);
  CHECK(habit[0] < unknown[0]);
  CHECK(ai::chanceOfOutbidding(habit, 5) == doctest::Approx(1));
  CHECK(ai::chanceOfOutbidding(habit, 1) == doctest::Approx(habit[0] / 2));
}

TEST_CASE("a weight must be a whole number of thousandths") {
  ai::Weights weights;
  CHECK(mentions(errorOf([&] { ai::readWeights(weights, "bid two 1.5"); }), "is not a weight"));
}

TEST_CASE("a stand-in finishes a phase whichever piece the player has moved") {
  Match match(setupOf("alder-ford", Board::hex, Controller::human, Controller::recruit), 1);
  REQUIRE_FALSE(match.act({Verb::pass}));
  playOn(match);
  const PieceId third = 2;
  const Reaches reach(match.soldierGame()->coursesOf(third));
  REQUIRE_FALSE(match.act(*ai::moveTo(third, reach, reach.places()[0])));
  ai::Mind mind(ai::weightsOf(ai::Level::marshal));
  Random random(1);
  CHECK(match.choiceOf(mind, random, true).verb == Verb::move);
  CHECK_FALSE(mind.reason().empty());
}

TEST_CASE("a made-up squad is legal, and spends its budget") {
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const brigandine::Roster squad = content::madeUpSquad(12, random);
    CHECK_FALSE(judgeRoster(squad, store::shippedClasses(), {}));
    CHECK(pointsOf(squad, store::shippedClasses()) >= 10);
  }
}

TEST_CASE("a forecast narrows as it goes, favours the stronger side, and gives up on a battle that cannot be fought") {
  Setup setup = setupOf("alder-ford", Board::hex, Controller::human, Controller::human);
  std::get<brigandine::Forces>(setup.forces).rosters[1].soldiers.resize(1);
  Forecast forecast([&](Random&) { return setup; }, 40);
  while (forecast.games() < 10) forecast.step();
  const double early = forecast.margin();
  while (forecast.step()) {
  }
  CHECK(forecast.games() == 40);
  CHECK(forecast.margin() < early);
  CHECK(forecast.score() - forecast.margin() > 0.5);
  CHECK(forecast.losses(1) == doctest::Approx(forecast.score()).epsilon(0.1));

  setup.players.clear();
  Forecast impossible([&](Random&) { return setup; });
  while (impossible.step()) {
  }
  CHECK(impossible.games() == 0);
}

TEST_CASE("a quick battle's enemy is sized to the difficulty" * doctest::test_suite("long")) {
  // One monster more or less is a large step for a small squad, so it is the mean of a few fields that must be near.
  constexpr std::uint32_t fields = 3;
  std::optional<double> easier;
  for (const Difficulty difficulty : valuesOf<Difficulty>) {
    double mean = 0;
    for (std::uint32_t seed = 1; seed <= fields; ++seed) {
      Sizing battle = content::quickBattle(content::readyMadeSquads()[0], Board::hex, difficulty, seed);
      while (battle.step()) {
      }

      Forecast forecast([&](Random&) { return battle.setup(); }, 60, 1000);
      while (forecast.step()) {
      }
      mean += forecast.score() / fields;
    }
    CHECK(std::abs(mean - content::targetOf(difficulty)) < 0.13);
    if (easier) CHECK(mean < *easier - 0.15);
    easier = mean;
  }
}
