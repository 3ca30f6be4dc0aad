#include "analysis/luck.hpp"
#include "support/by_link.hpp"

using namespace mettle;
using namespace mettle::test;

TEST_CASE("a battle branches from the start of any round, and plays on with new dice") {
  for (const char* scenario : {"alder-ford", "turnpike-heath", "reeves-mill"}) {
    Match match(setupOf(scenario, Board::hex, Controller::recruit, Controller::recruit), 3);
    playOn(match);
    REQUIRE(match.record().rounds.size() > 1);
    for (const Bookmark& round : match.record().rounds) {
      Match branch = match.branched(round.events + 1, 4, "A branch");
      CHECK(branch.table() == match.record().tableAfter(round.events));
      playOn(branch);
      CHECK(branch.table().over());
      CHECK(branch.record().seed != match.record().seed);
    }
    CHECK(match.branched(0, 4, "A branch").table().round == 0);
  }
}

TEST_CASE("a branch of a battle by link is for the people at one screen, and holds no key") {
  Correspondents game("turnpike-heath", Board::hex, 1);
  game.playUntil();
  const Match branch = game.guest().branched(game.guest().record().events.size() / 2, 1, "A branch");
  CHECK_FALSE(branch.record().link);
  CHECK_FALSE(branch.record().ownEnd);
  CHECK((branch.isLocal(0) && branch.isLocal(1)));
}

TEST_CASE("over many battles, every kind of luck comes out near its expectation" * doctest::test_suite("long")) {
  for (const char* scenario : {"alder-ford", "dragons-barrow", "turnpike-heath", "reeves-mill"}) {
    std::array<Fortune, countOf<Luck>> all;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
      Setup setup = setupOf(scenario, Board::hex, Controller::recruit, Controller::recruit);
      if (seed % 2 == 0 && setup.game() != GameId::bravado) applyOption(setup, "man-to-man");
      Match match(setup, seed);
      playOn(match);
      for (const auto& side : fortunesOf(match.record())) {
        for (std::size_t kind = 0; kind < all.size(); ++kind) {
          all[kind].actual += side[kind].actual;
          all[kind].expected += side[kind].expected;
          all[kind].variance += side[kind].variance;
        }
      }
    }
    CAPTURE(scenario);
    CHECK(all[indexOf(Luck::tests)].expected + all[indexOf(Luck::attacks)].expected > 100);
    for (const Fortune& fortune : all) CHECK(std::abs(fortune.luck()) < 3.5);
  }
}
