#include "match/series.hpp"

#include "analysis/story_editing.hpp"
#include "support/skirmish.hpp"
#include "support/tale.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// A win leads to the second battle, and anything else to the third.
Setup threeBattles() {
  Setup first =
      taleOf({{"Ann", "scout", 0, 4}, {"Bo", "infantryman", 5, 4}, {"Cy", "scout", 5, 7}}, {{"Rolf", "scout", 18, 8}},
             R"("ways-out":[{"side":0,"column":0,"row":0,"columns":1,"rows":10}])");
  first.playMode.refereed = true;
  addBattle(first);
  addBattle(first);
  first.sequels.lost = 3;
  return first;
}

void concede(Match& match, Side side) { REQUIRE_FALSE(match.act({.verb = Verb::concede, .value = side})); }

}  // namespace

TEST_CASE("F19 the result picks the next battle, and those who live go on to it, healed") {
  Tale tale(threeBattles());
  REQUIRE_FALSE(tale.match.decree({Ruling::removed, tale.id("Cy")}));
  REQUIRE_FALSE(tale.match.decree({Ruling::marked, tale.id("Bo"), Marker::damage, 1}));
  tale.act({Verb::withdraw, tale.id("Ann")});
  CHECK_FALSE(nextBattle(tale.match));

  SUBCASE("won") {
    concede(tale.match, 1);
    tale.reopen();
    const Match next(nextBattle(tale.match).value(), 1);

    CHECK(next.setup().sequels.number == 2);
    CHECK(namesInRosters(next.setup(), 0) == std::vector<std::string>{"Ann", "Bo"});
    CHECK(next.soldierGame()->combat().hitsLeft(1) == 2);
  }
  SUBCASE("lost, with a way out that only one took") {
    concede(tale.match, 0);
    Match next(nextBattle(tale.match).value(), 1);

    CHECK(next.setup().sequels.number == 3);
    CHECK(namesInRosters(next.setup(), 0) == std::vector<std::string>{"Ann"});

    concede(next, 1);
    CHECK_FALSE(nextBattle(next));
  }
}

TEST_CASE("F19 a series ends early if nobody is left to fight") {
  Tale tale(threeBattles());
  concede(tale.match, 0);

  CHECK(sequelOf(tale.match) == 3);
  CHECK_FALSE(nextBattle(tale.match));
}

TEST_CASE("F19 a series of any game is played through, by way of its saved form") {
  for (const char* scenario : {"abbots-ransom", "turnpike-heath", "reeves-mill"}) {
    CAPTURE(std::string(scenario));
    int sequels = 0;

    for (std::uint32_t seed = 0; seed < 4; ++seed) {
      std::optional<Setup> setup = setupOf(scenario, Board::hex, Controller::veteran, Controller::recruit);
      if (setup->later.empty()) {
        addBattle(*setup);
        setup->sequels.bothGoOn = seed % 2 == 1;
      }

      while (setup) {
        Match match(*setup, seed);
        playOn(match);
        setup = nextBattle(Match(std::get<Record>(store::fromCompact(store::toCompact(match.record())))));
        sequels += static_cast<int>(setup.has_value());
      }
    }
    CHECK(sequels >= 2);
  }
}

TEST_CASE("F19 a series only goes forwards, and closes up when a battle is removed") {
  Setup first = threeBattles();
  first.later[0].sequels.lost = 1;
  CHECK(errorOf([&] { checkScenario({.setup = first}); }) != "accepted");

  first.later[0].sequels.lost = 0;
  removeBattle(first, 2);
  CHECK(first.sequels == Sequels{1, 2, 2});
  CHECK(errorOf([&] { checkScenario({.setup = first}); }) == "accepted");
}
