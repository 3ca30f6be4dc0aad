#include "ui/words/words.hpp"

#include "support/cellar.hpp"
#include "support/matches.hpp"
#include "ui/kit/remark.hpp"
#include "ui/odds/bravado_words.hpp"
#include "ui/words/delve_words.hpp"
#include "ui/words/plot_words.hpp"
#include "ui/words/story.hpp"

namespace mettle::test {
namespace {

Match conceded(Controller first, Controller second) {
  Match match(setupOf("alder-ford", Board::hex, first, second), 1);
  REQUIRE_FALSE(match.act({.verb = Verb::concede, .value = 0}));
  return match;
}

TEST_CASE("a result is told from the side of the one person at the screen, or else by name") {
  CHECK(ui::verdictOf(conceded(Controller::human, Controller::recruit)) == "Defeat");
  CHECK(ui::verdictOf(conceded(Controller::human, Controller::human)) == "Victory for The Boar Hunters");
  CHECK(ui::reasonOf(conceded(Controller::human, Controller::human)) == "The Lily Band conceded.");
}

TEST_CASE("the goals name every way to win, in the game's own word for a round") {
  Setup setup = content::scenarioNamed("alder-ford").setup;
  CHECK(mentions(ui::goalsOf(setup), "Once round 3 comes, on 5+ with a d6 each round: some ground becomes water."));

  setup.battlefield.story = {};
  setup.battlefield.goals.objectives.clear();
  CHECK(ui::goalsOf(setup) == "Drive the enemy from the field. After 12 rounds, the side that is less hurt wins.");

  // Neither a goal that is still to be set nor a trigger that is not announced is given away.
  const std::string rescue = ui::goalsOf(content::scenarioNamed("abbots-ransom").setup);
  CHECK(mentions(rescue, "Blue's goal: Free the abbot, then bring him west."));
  CHECK_FALSE((mentions(rescue, "Bring the abbot out") || mentions(rescue, "Sleeper")));

  setup = content::scenarioNamed("turnpike-heath").setup;
  setup.battlefield.goals = {.limit = 1};
  setup.battlefield.goals.objectives.push_back({});
  setup.battlefield.goals.survivor = 1;
  CHECK(mentions(ui::goalsOf(setup), "After 1 turn, the side that holds more flags wins; failing that, " +
                                         setup.nameOfSide(1) + " will have won."));
}

TEST_CASE("a chance is never rounded into a certainty") {
  CHECK(ui::percent(0) == "0%");
  CHECK(ui::percent(0.001) == "<1%");
  CHECK(ui::percent(0.999) == ">99%");
  CHECK(ui::percent(1) == "100%");
}

TEST_CASE("F7 terrain is described as the rules treat it") {
  CHECK(ui::describe(Terrain::open) == "Open");
  CHECK(ui::describe(Terrain::woods) == "Woods: costs double, blocks sight, gives cover");
  CHECK(ui::describe(Terrain::hill) == "Hill: blocks sight from below");
}

TEST_CASE("a story tells of first blood only if its history is whole") {
  Match match(setupOf("alder-ford", Board::hex, Controller::recruit, Controller::recruit), 6);
  playOn(match);
  const Match shortened(abridged(match.record(), match.record().events.size() - match.record().rounds[1].events));

  CHECK(mentions(joined(ui::storyOf(match), " "), "drew first blood"));
  CHECK_FALSE(mentions(joined(ui::storyOf(shortened), " "), "drew first blood"));
}

TEST_CASE("a story tells of a round's losses before anything else") {
  Record record = Match(setupOf("alder-ford", Board::hex, Controller::human, Controller::human), 1).record();
  record.events.emplace_back(Hit{0, 4, 1, 1});
  for (const PieceId id : {PieceId{0}, PieceId{1}, PieceId{4}, PieceId{5}}) record.events.emplace_back(Left{id});
  record.events.emplace_back(Ended{{Ending::lastStanding, 0}});

  const Match match(record);
  const std::string story = joined(ui::storyOf(match), " ");
  CHECK(mentions(story, concat(match.nameOf(5), " was lost; and 1 more")));
  CHECK_FALSE(mentions(story, "first blood"));
}

TEST_CASE("V17 a unit that gains a grade is said to rally, and not as the doing of a roll") {
  Setup setup = setupOf("turnpike-heath", Board::hex, Controller::human, Controller::human);
  setup.playMode.refereed = true;
  Match match(setup, 1);
  const PieceId unit = match.table().ofSide(0)[0];
  for (const Grade grade : {Grade::B, Grade::D, Grade::B, Grade::A})
    REQUIRE_FALSE(match.decree({Ruling::marked, unit, Marker::grade, static_cast<std::uint8_t>(grade)}));

  std::vector<std::string> told;
  for (const Event& event : match.record().events) {
    const ui::News news = ui::commandNews(match, event);
    if (!mentions(news.text, " to grade ")) continue;

    told.push_back(news.text.substr(news.text.rfind(": ") + 2));
    CHECK(news.consequence == mentions(news.text, "drops"));
  }
  CHECK(joined(told, ", ") == "drops to grade B, drops to grade D, rallies to grade B, rallies to grade A");
}

TEST_CASE("D6 the log tells what was heard at a door, even after the party has gone in") {
  Setup setup = cellarPlan();
  addMonster(setup, "orc", Cell::at(12, 3));
  Cellar cellar(setup);
  const std::string heard = concat("Beyond the door: ", ui::namesOfMonstersIn(cellar.troops(), hall));

  const auto isTold = [&] {
    return std::ranges::any_of(cellar.match.record().events,
                               [&](const Event& event) { return ui::storyNews(cellar.match, event).text == heard; });
  };
  CHECK_FALSE(isTold());

  cellar.venture(brigandine::Venture::listen, hallDoor, {{2}, {3}});
  CHECK(isTold());

  cellar.venture(brigandine::Venture::enter, hallDoor);
  CHECK(isTold());
}

TEST_CASE("a remark's rule is a field, and never read from its text") {
  CHECK(ui::Remark(Refusal{"B20", "Out of range."}).cited() == "Out of range. (B20)");
  CHECK(ui::Remark("Deleted Hugh (B20)").rule.empty());
  CHECK(ui::Remark(Objection{}).empty());
}

}  // namespace
}  // namespace mettle::test
