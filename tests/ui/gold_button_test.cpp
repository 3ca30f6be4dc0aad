#include "support/sitting.hpp"
#include "support/skirmish.hpp"
#include "support/tale.hpp"
#include "ui/battle/group_orders.hpp"
#include "ui/battle/hazards.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// Against the recruit, and deployed, as Play now begins.
Match firstBattleOf(GameId game, std::uint32_t seed) {
  Match match(setupOf(factsOf(game).firstScenario, Board::hex, Controller::human, Controller::recruit), seed);
  REQUIRE_FALSE(match.act({Verb::pass}));
  return match;
}

bool isAttack(const ui::Choice& choice) {
  return choice.label.starts_with("Shoot ") || choice.label.starts_with("Attack ");
}

}  // namespace

TEST_CASE("a newcomer who only presses the gold button attacks by round 2 of Play now, and wins about 60%") {
  constexpr int games = 300;
  int wins = 0;
  int early = 0;

  for (std::uint32_t seed = 0; seed < games; ++seed) {
    Sitting newcomer(firstBattleOf(GameId::brigandine, seed));
    bool attackedEarly = false;

    while (const std::optional<ui::Decision> asked = newcomer.asked()) {
      if (isAttack(asked->primary) && newcomer.battle.shown().round <= 2) attackedEarly = true;
      REQUIRE(asked->primary.refusal.empty());
      newcomer.take(asked->primary);
    }
    early += static_cast<int>(attackedEarly);
    wins += static_cast<int>(newcomer.battle.shown().outcome.winner == 0);
  }

  CHECK(early >= games * 97 / 100);
  CHECK(wins >= games * 54 / 100);
  CHECK(wins <= games * 66 / 100);
}

TEST_CASE("F17 whichever of two soldiers beside a prize is selected can pick it up, and the other is named") {
  const Tale tale(taleOf({{"Ann", "scout", 5, 4}, {"Bo", "scout", 7, 4}}, {{"Rolf", "scout", 18, 8}},
                         R"("prizes":[{"name":"Cup","cell":[6,4]}],)"
                         R"("goals":[{"name":"Get it","side":0,"when":{"is":"picks-up"}}])"));
  Sitting player(tale.match);
  ui::Decision asked{.finishes = true};
  ui::FieldChoices(tale.match).addTo(asked, player.battle, tale.id("Bo"));

  CHECK(asked.primary.label == "Ann: Pick up Cup");
  CHECK(std::ranges::contains(asked.extras, "Pick up Cup", &ui::Choice::label));
}

TEST_CASE("W8 the warning on Advance all counts no more pieces than there are orders left") {
  int warnings = 0;
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    Sitting player(firstBattleOf(GameId::warband, seed));
    while (const std::optional<ui::Decision> asked = player.asked()) {
      const std::optional<int> left = std::get<warband::Game>(player.battle.match().game()).ordersLeft();
      if (asked->hint.starts_with("Advancing") && left) {
        ++warnings;
        for (int more = *left + 1; more < 10; ++more) CHECK_FALSE(asked->hint.contains(concat(more, " pieces")));
      }
      player.take(asked->primary);
    }
  }
  CHECK(warnings > 10);
}

TEST_CASE("a turn of Bravado! takes at most seven and a half presses") {
  int presses = 0;
  int turns = 0;

  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Sitting player(firstBattleOf(GameId::bravado, seed));
    while (const std::optional<ui::Decision> asked = player.asked()) {
      if (!player.takeIfOffered(*asked, "Advance and fire") && !player.takeIfOffered(*asked, "Bid until I act"))
        player.take(asked->primary);
      ++presses;
    }
    turns += player.battle.shown().round;
  }
  CHECK(1.0 * presses / turns <= 7.5);
}

TEST_CASE("gold advances while anyone should, says what that risks, and then ends the moves") {
  Sitting player(firstBattleOf(GameId::brigandine, 3));
  const ui::Decision first = *player.asked();
  CHECK(first.primary.label == "Advance all");
  CHECK(first.secondary->label == "Done moving");
  CHECK(first.hint.ends_with("under fire."));

  player.take(first.primary);
  CHECK(player.asked()->primary.label == "Done moving");
}

TEST_CASE("a phase with nothing left in it ends after a moment, but not for one who has come back to it") {
  Sitting player(firstBattleOf(GameId::brigandine, 3));
  CHECK_FALSE(player.endsByItself(*player.asked(), 5));

  const auto stepForward = [&](PieceId id) {
    const Cell ahead = cellAt(player.battle.match().table().pieces[id].body.at) + Cell{1, 0};
    REQUIRE_FALSE(
        player.battle.takeActions(std::array{Action{.verb = Verb::move, .piece = id, .path = {ahead.centre()}}}));
  };
  for (const PieceId id : player.battle.match().table().ofSeat(0)) stepForward(id);
  const ui::Decision spent = *player.asked();
  CHECK_FALSE(player.endsByItself(spent, 0.5));
  CHECK(player.endsByItself(spent, 0.5));

  player.battle.undo();
  CHECK_FALSE(player.endsByItself(*player.asked(), 5));
}

TEST_CASE("gold has a commander follow units that have advanced, and stay with units that have not") {
  for (const bool advances : {true, false}) {
    Sitting player(firstBattleOf(GameId::bravado, 1));
    while (player.asked() && player.battle.match().prompt().asking != Asking::orders)
      player.take(player.asked()->primary);

    if (advances) REQUIRE(player.takeIfOffered(*player.asked(), "Advance all"));
    REQUIRE(player.takeIfOffered(*player.asked(), "End orders"));
    CHECK(player.asked()->primary.label == (advances ? "Follow" : "Stay, and take the test"));
  }
}

TEST_CASE("ground is marked as far as an enemy's bow reaches, and as far as he could charge") {
  Setup setup = setupOf("alder-ford", Board::hex, Controller::human, Controller::human);
  setup.battlefield.field.map = openMap(30, 20);
  std::get<brigandine::Forces>(setup.forces).rosters[1].soldiers = {Man("scout", 0, 0).soldier};
  const Match match(setup, 1);

  const PieceId archer = match.table().ofSide(1)[0];
  const Cell post = cellAt(match.table().pieces[archer].body.at);
  const ui::Hazards hazardAt = ui::hazardsTo(match, 0);
  const auto inchesAway = [&](int inches) { return hazardAt((post + Cell{-inches, 0}).centre()); };

  CHECK(inchesAway(3) == ui::Hazard::charge);
  CHECK(inchesAway(15) == ui::Hazard::shot);
  CHECK(inchesAway(16) == ui::Hazard::none);
}
