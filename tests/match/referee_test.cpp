#include "ai/players.hpp"
#include "analysis/scenario_checks.hpp"
#include "engine/storyteller.hpp"
#include "field/map_editing.hpp"
#include "match/arrivals.hpp"
#include "store/document.hpp"
#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// Between people, just after deployment.
Match begun(std::string_view scenario, PlayMode playMode, std::uint32_t seed = 1, Board board = Board::hex) {
  Setup setup = setupOf(scenario, board, Controller::human, Controller::human);
  setup.playMode = playMode;
  Match match(setup, seed);
  for (playOn(match); match.prompt().asking == Asking::deployment; playOn(match)) match.act({Verb::pass});
  return match;
}

Match reopened(const Match& match) {
  return Match(std::get<Record>(store::fromCompact(store::toCompact(match.record()))));
}

}  // namespace

TEST_CASE(
    "F12 the referee acts only once agreed, each act is marked, and a piece is moved only to where one can stand") {
  Match match = begun("alder-ford", {});
  const Point free = Cell::at(8, 10).centre();
  CHECK(match.decree({Ruling::moved, 0}, free)->rule == "F12");
  match.setPlayMode({.refereed = true});
  CHECK(match.decree({Ruling::moved, 0}, match.table().pieces[1].body.at).has_value());
  CHECK(match.decree({Ruling::moved, 0}, Cell::at(-3, 0).centre()).has_value());
  CHECK(match.decree({Ruling::marked, 0, Marker::damage, 9}).has_value());
  CHECK(match.decree({Ruling::marked, 0, Marker::posted, 1}).has_value());
  REQUIRE_FALSE(match.decree({Ruling::moved, 0}, free));
  REQUIRE_FALSE(match.decree({Ruling::marked, 0, Marker::damage, 1}));
  CHECK(match.table().pieces[0].body.at == free);
  CHECK(match.soldierGame()->combat().hitsLeft(0) == 1);
  CHECK(std::ranges::count_if(match.record().events,
                              [](const Event& event) { return std::holds_alternative<Ruled>(event); }) == 3);
  match.undo();
  CHECK(match.soldierGame()->combat().hitsLeft(0) == 2);
  const int phase = match.table().phase;
  REQUIRE_FALSE(match.decree({Ruling::skipped}));
  CHECK(match.table().phase > phase);
}

TEST_CASE("F12 removing the last enemy ends the battle, and that can be taken back") {
  Match match = begun("alder-ford", {.refereed = true});
  for (const PieceId enemy : match.table().ofSide(1)) REQUIRE_FALSE(match.decree({Ruling::removed, enemy}));
  CHECK(match.table().outcome == Outcome{Ending::lastStanding, 0});
  REQUIRE_FALSE(match.takeBack(9));
  REQUIRE_FALSE(match.decree({Ruling::returned, 4}));
  CHECK(reopened(match).table().ofSide(1).size() == 2);
}

TEST_CASE("F12 a piece that is added changes no other's id, and the history before it still opens") {
  Match match = begun("alder-ford", {.refereed = true});
  const Table before = match.table();
  AnyForces forces = match.setup().forces;
  const Soldiery soldiery = soldieryOf(forces);
  soldiery.classes->push_back(store::shippedNamed("ogre"));
  (*soldiery.rosters)[0].soldiers.emplace_back(newSoldier(soldiery.classes->back(), "Grum")).arrival = 1;
  REQUIRE_FALSE(match.reinforce(forces));
  const Match again = reopened(match);
  CHECK(again.nameOf(8) == "Grum");
  CHECK(again.table().pieces[8].present());
  CHECK(std::equal(before.pieces.begin(), before.pieces.end(), again.table().pieces.begin()));
  CHECK(again.record().base.pieces[8].presence == Presence::absent);
  // Nor is it counted as lost in a branch from before it came.
  CHECK(again.branched(again.record().rounds[0].events, 1, "A branch").soldierGame()->combat().losses(0).lost == 0);
}

TEST_CASE("F12 the adding of a piece can be undone or taken back, and it then leaves the roster") {
  Match match = begun("alder-ford", {.refereed = true});
  const Table before = match.table();
  const AnyForces original = match.setup().forces;

  AnyForces forces = original;
  std::vector<brigandine::Soldier>& soldiers = (*soldieryOf(forces).rosters)[0].soldiers;
  soldiers.emplace_back(soldiers[0]).arrival = 1;
  REQUIRE_FALSE(match.reinforce(forces));

  SUBCASE("undone") { match.undo(); }
  SUBCASE("taken back, past a roll") {
    int actions = 1;
    for (; match.table().round == 1; ++actions, playOn(match)) match.act({Verb::pass});
    while (actions-- > 0) REQUIRE_FALSE(match.takeBack(5));
  }
  CHECK(reopened(match).table() == before);
  CHECK(match.setup().forces == original);
}

TEST_CASE("F12 a commander or a captain can be added, and the turn waits for him") {
  Match match = begun("toll-gate", {.refereed = true});
  AnyForces forces = match.setup().forces;
  SUBCASE("Bravado!") { std::get<bravado::Forces>(forces).rosters[0].lateCommanders.push_back({"Lee", 1}); }
  SUBCASE("Warband") {
    match = begun("reeves-mill", {.refereed = true});
    forces = match.setup().forces;
    std::vector<brigandine::Soldier>& soldiers = (*soldieryOf(forces).rosters)[0].soldiers;
    soldiers.push_back(*std::ranges::find(soldiers, true, &brigandine::Soldier::captain));
    soldiers.back().name = "Lee";
    soldiers.back().arrival = 1;
  }
  REQUIRE_FALSE(match.reinforce(forces));

  match = reopened(match);
  const auto added = static_cast<PieceId>(match.table().pieces.size() - 1);
  CHECK(match.nameOf(added) == "Lee");
  for (const int bid : {2, 1}) REQUIRE_FALSE(match.act({.verb = Verb::bid, .value = static_cast<std::uint8_t>(bid)}));
  CHECK(ruleOf(match.judge({Verb::pick, added})) == "allowed");

  Table others = match.table();
  for (PieceId id = 0; id < added; ++id) others.pieces[id].markers.set(Marker::activations, 1);
  CHECK_FALSE(bravado::turnEnds(others, {})[0]);
}

TEST_CASE("F12 adding a piece voids sealed bids, and the forces are still known without it") {
  Match match = begun("toll-gate", {.refereed = true});
  const AnyForces original = match.setup().forces;
  REQUIRE_FALSE(match.act({.verb = Verb::bid, .value = 3}));
  REQUIRE(match.prompt().seat == 1);

  AnyForces forces = original;
  std::get<bravado::Forces>(forces).rosters[0].lateCommanders.push_back({"Lee", 1});
  REQUIRE_FALSE(match.reinforce(forces));
  CHECK(match.prompt().seat == 0);
  CHECK(withoutArrivals(match.setup().forces) == original);
}

TEST_CASE("F12 V17 a unit that the referee puts at C has been there, unless he puts it back at A") {
  Match match = begun("toll-gate", {.refereed = true});
  const PieceId unit = match.table().where([](const Piece& piece) { return !piece.commander; })[0];
  const auto isScarredAfter = [&](Grade grade) {
    REQUIRE_FALSE(match.decree({Ruling::marked, unit, Marker::grade, static_cast<std::uint8_t>(grade)}));
    return match.table().pieces[unit].has(Marker::scarred);
  };

  CHECK_FALSE(isScarredAfter(Grade::B));
  CHECK(isScarredAfter(Grade::C));
  CHECK(isScarredAfter(Grade::B));
  CHECK_FALSE(isScarredAfter(Grade::A));
}

TEST_CASE("F18 V19 a side breaks though its reserves are announced") {
  Match match = begun("gettysburg", {.refereed = true});
  REQUIRE(expectsArrivals(match.scene(), 0));
  for (const PieceId id : match.table().ofSide(0)) {
    if (!match.table().pieces[id].commander && !match.table().over())
      REQUIRE_FALSE(match.decree({Ruling::marked, id, Marker::grade, static_cast<std::uint8_t>(Grade::D)}));
  }

  for (; !match.table().over(); playOn(match)) REQUIRE_FALSE(match.act(match.advice().first));
  CHECK(match.table().outcome == Outcome{Ending::broken, 1});
  CHECK(match.table().round == 1);
}

TEST_CASE("F12 taking back goes past a roll, and the dice are then new") {
  Match match = begun("alder-ford", {.refereed = true});
  const Table before = match.table();
  int actions = 0;
  for (; match.table().round == 1; ++actions, playOn(match)) match.act({Verb::pass});
  CHECK_FALSE(match.canUndo());
  while (actions-- > 0) REQUIRE_FALSE(match.takeBack(77));
  CHECK(match.table() == before);
  CHECK(reopened(match).record().seed == 77);
}

TEST_CASE("F12 whatever the referee does in random play, the game goes on legally and its save opens") {
  for (const char* scenario : {"alder-ford", "toll-gate", "reeves-mill"}) {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
      Match match = begun(scenario, {.refereed = true, .offMap = seed % 4 == 3}, seed, bothBoards[seed % 2]);
      Random random(seed);
      for (int step = 0; step < 250 && !match.table().over(); ++step, playOn(match)) {
        const auto id = static_cast<PieceId>(random.below(static_cast<int>(match.table().pieces.size())));
        const Marker marker = random.pick(std::array{Marker::damage, Marker::grade, Marker::done, Marker::weary,
                                                     Marker::exhausted, Marker::activations, Marker::mustCheck});
        const Ruling ruling = random.pick(std::array{Ruling::moved, Ruling::removed, Ruling::returned, Ruling::returned,
                                                     Ruling::marked, Ruling::skipped});
        const ai::View view{match.prompt().seat, match.pluckLeft(match.prompt().seat), random};
        if (match.awaitsFacts()) {
          Facts answers = match.trial().questions;
          for (Fact& fact : answers) fact.answer = static_cast<std::uint8_t>(random.oneIn(4) ? id : fact.answer);
          REQUIRE_FALSE(match.tell(answers));
        } else if (random.oneIn(30)) {
          match.takeBack(seed + 100);
        } else if (random.oneIn(5)) {
          match.decree(
              {ruling, ruling == Ruling::skipped ? nobody : id, marker, static_cast<std::uint8_t>(random.below(3))},
              Cell::at(random.below(16), random.below(10)).centre());
        } else {
          REQUIRE_FALSE(
              match.act(std::visit([&](const auto& game) { return ai::randomChoice(game, view); }, match.game())));
        }
      }
      CHECK(reopened(match).table() == match.table());
    }
  }
}

TEST_CASE("B1 real dice are asked for, and only what they can show is taken") {
  Match match = begun("alder-ford", {.realDice = true});
  REQUIRE(match.awaitsDice());
  CHECK_FALSE(match.advance());
  CHECK(match.enterDice(Faces{0}).has_value());
  CHECK(match.enterDice(Faces{3, 3}).has_value());
  REQUIRE_FALSE(match.enterDice(Faces{5}));
  CHECK(reopened(match).awaitsDice());
  REQUIRE_FALSE(match.enterDice(std::nullopt));
  CHECK(match.table().seats[0][Marker::initiative] == 5);
  CHECK(match.record().diceThrown == 1);
}

TEST_CASE("the editor finds nothing wrong with a shipped scenario, and names what makes one unplayable") {
  for (const Scenario& scenario : content::shippedScenarios()) CHECK(joined(problemsOf(scenario.setup), " ") == "");
  Setup setup = content::scenarioNamed("market-cross").setup;
  Battlefield& ground = setup.battlefield;
  paintStroke(ground.field.map, Cell::at(8, 0), Cell::at(8, 19), Terrain::water, 0, false);
  CHECK(mentions(joined(problemsOf(setup), " "), "Blue cannot reach the flag"));
  CHECK(mentions(problemsOf(setup)[0], "cannot reach each other"));
  paintStroke(ground.field.map, Cell::at(6, 4), Cell::at(10, 4), Terrain::road, 0, true);
  CHECK(ground.field.map.at(Cell::at(8, 4)) == Terrain::ford);
  CHECK(problemsOf(setup).empty());
  replaceMap(ground, resized(ground.field.map, 12, 8));
  CHECK_NOTHROW(checkBattlefield(ground));
  ground.zones[0] = {0, 0, 1, 1};
  CHECK(mentions(joined(problemsOf(setup), " "), "too small"));
  CHECK_THROWS_AS(store::fromJson(store::toJson(Scenario{.setup = setup})), BadInput);
  CHECK_NOTHROW(store::fromJson(store::toJson(Scenario{.setup = setup, .draft = true})));
}
