#include "ui/battle/battle_state.hpp"

#include "support/duel.hpp"
#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::test;
using ui::BattleState;

namespace {

constexpr ui::Tempo atOnce{.slowness = 0};

/// Two people at one screen, of whom the first is asked to deploy.
Match deploying() { return {setupOf("alder-ford", Board::hex, Controller::human, Controller::human), 1}; }

/// Both have deployed, dice have been thrown, and one of them is asked something.
Match afterFirstDice() {
  Match match = deploying();
  for (int i = 0; i < 100 && match.record().diceThrown == 0; ++i) {
    REQUIRE_FALSE(match.act(match.computerChoice(match.prompt().seat)));
    playOn(match, 100);
  }

  REQUIRE(match.record().diceThrown > 0);
  REQUIRE(match.awaitsPerson());
  return match;
}

Point firstPieceAt(const BattleState& battle) { return battle.match().table().pieces[0].body.at; }
Point besideFirstPiece(const BattleState& battle) { return firstPieceAt(battle) - Point{cellWidth, 0}; }
Action placeFirstPiece(Point at) { return {.verb = Verb::place, .piece = 0, .path = {at}}; }

/// Lets play go on for at most so many steps, and returns whether it took them all.
bool playSteps(BattleState& battle, int steps) {
  return battle.playOn([&] { return --steps == 0; });
}

}  // namespace

TEST_CASE("a battle is ready only once the player has seen what led up to the question") {
  BattleState battle(afterFirstDice(), 0, false);
  BattleState::Seen seen;
  battle.changeSince(seen);

  battle.show(0, {});
  CHECK_FALSE(battle.ready());
  CHECK(battle.whyNotReady() == notYourMove);

  battle.show(1, atOnce);
  CHECK(battle.ready());
  CHECK(battle.news().size() == battle.record().events.size());
  CHECK(battle.changeSince(seen) == BattleState::Change::question);
  CHECK(battle.changeSince(seen) == BattleState::Change::none);
}

TEST_CASE("skipping shows at once what would have been acted out") {
  BattleState battle(afterFirstDice(), 0, false);
  battle.skip();
  battle.show(0, {});
  CHECK(battle.ready());
}

TEST_CASE("a player does not wait for his own move to be shown") {
  BattleState battle(deploying(), SIZE_MAX, false);
  REQUIRE_FALSE(battle.takeActions(std::array{placeFirstPiece(besideFirstPiece(battle))}));

  CHECK_FALSE(battle.playback().caughtUp(battle.record()));
  CHECK(battle.ready());
}

TEST_CASE("undo takes back actions that were given together, from the match and from what is shown") {
  BattleState battle(deploying(), SIZE_MAX, false);
  const std::size_t events = battle.record().events.size();
  const std::array thereAndBack{placeFirstPiece(besideFirstPiece(battle)), placeFirstPiece(firstPieceAt(battle))};
  REQUIRE_FALSE(battle.takeActions(thereAndBack));
  battle.show(0, atOnce);
  CHECK_FALSE(battle.news().empty());

  battle.undo();
  CHECK(battle.record().events.size() == events);
  CHECK(battle.playback().shown() == events);
  CHECK(battle.news().empty());
  CHECK(battle.undone() == 1);
  CHECK_FALSE(battle.match().canUndo());
}

TEST_CASE("a refused action gives its objection, and nothing after it is done") {
  BattleState battle(deploying(), SIZE_MAX, false);
  const Point start = firstPieceAt(battle);
  const Action forNoSide{.verb = Verb::concede, .value = 2};

  const Objection objection = battle.takeActions(std::array{forNoSide, placeFirstPiece(besideFirstPiece(battle))});
  CHECK(objection.value_or(Refusal{}).rule == "F10");
  CHECK(firstPieceAt(battle) == start);
  CHECK(battle.ready());
  CHECK_FALSE(battle.takeDueSave());
}

TEST_CASE("repeated answers keep the player waiting until they run out, and are one step to undo") {
  BattleState battle(deploying(), SIZE_MAX, false);
  const std::array answers{placeFirstPiece(besideFirstPiece(battle)), placeFirstPiece(firstPieceAt(battle))};
  battle.repeat([&](const Match& match) -> std::optional<Action> {
    if (match.record().decisions >= answers.size()) return std::nullopt;
    return answers[match.record().decisions];
  });
  CHECK_FALSE(battle.ready());

  CHECK_FALSE(playSteps(battle, 10));
  battle.show(0, atOnce);
  CHECK(battle.ready());
  CHECK(battle.record().decisions == 2);

  battle.undo();
  CHECK(battle.record().decisions == 0);
}

TEST_CASE("a save is due once for a new battle, and once after each thing that a person does") {
  BattleState battle(deploying(), SIZE_MAX, true);
  CHECK(battle.takeDueSave());
  CHECK_FALSE(battle.takeDueSave());

  REQUIRE_FALSE(battle.takeActions(std::array{placeFirstPiece(besideFirstPiece(battle))}));
  CHECK(battle.takeDueSave());
  CHECK_FALSE(battle.takeDueSave());
}

TEST_CASE("while the computer is busy a person's action is saved at once, and its own when it has finished") {
  const Setup setup = setupOf("alder-ford", Board::hex, Controller::human, Controller::recruit);
  BattleState battle(Match(setup, 1), SIZE_MAX, false);
  REQUIRE_FALSE(battle.takeActions(std::array{Action{Verb::pass}}));

  REQUIRE(playSteps(battle, 1));
  CHECK(battle.takeDueSave());

  REQUIRE(playSteps(battle, 1));
  CHECK_FALSE(battle.takeDueSave());

  REQUIRE_FALSE(playSteps(battle, 1000));
  CHECK(battle.takeDueSave());
}

TEST_CASE("an answer that is repeated for a person is saved at once too") {
  const Setup setup = setupOf("alder-ford", Board::hex, Controller::human, Controller::recruit);
  BattleState battle(Match(setup, 1), SIZE_MAX, false);
  battle.repeat([](const Match&) { return Action{Verb::pass}; });

  REQUIRE(playSteps(battle, 2));
  CHECK(battle.takeDueSave());
}

TEST_CASE("a replay shows no more than it is asked to, cannot be skipped, and asks nothing even at its end") {
  BattleState battle(afterFirstDice(), SIZE_MAX, false);
  battle.replayTo(0, false);
  CHECK(battle.shown() == battle.record().base);

  battle.replayTo(1, true);
  battle.skip();
  battle.show(0, atOnce);
  CHECK(battle.playback().shown() == 1);

  battle.replayTo(battle.record().events.size(), false);
  CHECK(battle.shown() == battle.match().table());
  CHECK_FALSE(battle.ready());
}

TEST_CASE("at a table, a pass that is taken back counts as undone, though no event goes with it") {
  Duel duel("alder-ford");
  duel.deploy();
  const Seat mover = duel.match().prompt().seat;
  const Seat other = 1 - mover;
  duel.play(mover, {Verb::pass});
  BattleState battle(duel.match(mover), SIZE_MAX, false, &duel[mover]);
  const int undone = battle.undone();

  const std::uint32_t decisions = duel.match().record().decisions;
  REQUIRE_FALSE(duel[mover].submit(remote::TakeBack{remote::TakeBackStep::ask, decisions}));
  duel.run();
  REQUIRE_FALSE(duel[other].submit(remote::TakeBack{remote::TakeBackStep::allow, decisions}));
  duel.run();

  battle.followTable();
  CHECK(battle.match().prompt().seat == mover);
  CHECK(battle.undone() > undone);
}
