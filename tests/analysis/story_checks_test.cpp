#include "analysis/story_checks.hpp"

#include "analysis/story_editing.hpp"
#include "support/skirmish.hpp"
#include "support/tale.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

Setup walledTale(const std::string& story, Terrain way = Terrain::wall) {
  return taleOf({{"Ann", "scout", 5, 4}}, {{"Rolf", "scout", 18, 8}}, story, walledWith(way));
}

std::string deadEndsIn(const std::string& story, Terrain way = Terrain::wall) {
  return joined(deadEndsOf(walledTale(story, way)), " ");
}

std::string waitingFor(const std::string& when, const std::string& then = R"({"do":"tell","text":"Hark."})") {
  return R"("triggers":[{"name":"It","when":{)" + when + R"(},"then":[)" + then + "]}]";
}

}  // namespace

TEST_CASE("the editor is told what can never happen, and why") {
  const std::string beyond = R"("is":"enters","place":)" + placeJson(14, 4);
  CHECK(deadEndsIn(waitingFor(beyond)) == "The trigger “It” can never fire: the place cannot be reached.");
  CHECK(deadEndsIn(waitingFor(beyond), Terrain::gate).empty());

  CHECK(mentions(deadEndsIn(waitingFor(R"("is":"round","number":7)")), "over by then"));
  CHECK(mentions(deadEndsIn(waitingFor(R"("is":"opens","place":)" + placeJson(10, 4))), "no door"));
  CHECK(mentions(deadEndsIn(waitingFor(R"("is":"takes-flag","place":)" + placeJson(3, 4))), "no flag"));
  CHECK(mentions(deadEndsIn(waitingFor(R"("is":"falls","name":"Nemo")")), "no piece is called Nemo"));
  CHECK(mentions(deadEndsIn(waitingFor(R"("is":"gets-out")")), "Blue has no way out"));
  CHECK(mentions(deadEndsIn(waitingFor(R"("is":"after","name":"It")")), "never does"));
  CHECK(mentions(deadEndsIn(R"("pieces":[{"name":"Abbot","side":0,"kind":"traveller","at":[14,4],"prisoner":true}])"),
                 "never be freed"));
}

TEST_CASE("a goal behind a wall is no dead end if a trigger breaches the wall") {
  const std::string goal =
      R"("prizes":[{"name":"Cup","cell":[14,4]}],"goals":[{"name":"Get it","side":0,"when":{"is":"picks-up"}}])";
  const std::string breach = R"({"do":"ground","terrain":"rough","place":)" + placeJson(10, 4) + '}';

  CHECK(mentions(deadEndsIn(goal), "“Get it” can never be met"));
  CHECK(deadEndsIn(goal + ',' + waitingFor(R"("is":"round","number":2)", breach)).empty());
}

TEST_CASE("no shipped scenario has a dead end") {
  for (const Scenario& scenario : content::shippedScenarios()) {
    CHECK(joined(deadEndsOfSeries(scenario.setup), " ").empty());
    for (std::size_t number = 1; number <= scenario.setup.later.size() + 1; ++number)
      CHECK(joined(deadEndsOf(battleOf(scenario.setup, number)), " ").empty());
  }
}

TEST_CASE("renaming a part of a story renames whatever refers to it") {
  Setup setup = content::scenarioNamed("abbots-ransom").setup;
  Story& story = setup.battlefield.story;

  for (Actor& actor : story.cast) renamePiece(setup.battlefield, actor, "New " + actor.name);
  for (Task& task : story.tasks) renameTask(story, task, "New " + task.name);

  CHECK(joined(deadEndsOf(setup), " ").empty());
  CHECK(setup.battlefield.goals.quarry == "New Abbot Wystan");
}
