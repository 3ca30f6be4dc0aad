#include "ai/party_player.hpp"
#include "analysis/delve_checks.hpp"
#include "analysis/scenario_checks.hpp"
#include "analysis/story_checks.hpp"
#include "content/delve_maker.hpp"
#include "field/rays.hpp"
#include "render/masonry.hpp"
#include "support/cellar.hpp"

using namespace mettle;
using namespace mettle::test;

TEST_CASE("D6: every shipped and made-up delve has a plain way to its goal, and nothing that cannot happen") {
  std::vector<Scenario> delves = content::shippedDelves();
  CHECK(delves.size() == 5);
  for (std::uint64_t seed = 0; seed < 60; ++seed) delves.push_back(content::madeUpDelve(seed));

  for (const Scenario& delve : delves) {
    CAPTURE(delve.setup.title);
    CHECK(joined(problemsOf(delve.setup), " ") == "");
    CHECK(joined(deadEndsOf(delve.setup), " ") == "");

    const Plan& plan = delve.setup.battlefield.story.plan;
    CHECK(plan.doors.size() >= plan.rooms.size());
    for (const Room& room : plan.rooms) CHECK((room.trap == Trap::none || !room.clue.empty()));
  }
}

TEST_CASE("a goal that takes a tool, a skill or a secret is reported") {
  const auto problemsWith = [](const std::function<void(Plan&)>& change) {
    Setup setup = cellarPlan();
    change(setup.battlefield.story.plan);
    return joined(problemsOf(setup), " ");
  };
  const std::string outOfReach = "The goal “Bring out the cup” cannot be reached without a tool, a skill or a secret.";

  CHECK(problemsWith([](Plan& plan) { plan.doors[vaultDoor].fastening = Fastening::stuck; }) == "");
  CHECK(problemsWith([](Plan& plan) { plan.doors[vaultDoor].fastening = Fastening::locked; }) == outOfReach);
  CHECK(problemsWith([](Plan& plan) { plan.doors[vaultDoor].fastening = Fastening::barred; }) == outOfReach);
  CHECK(problemsWith([](Plan& plan) { plan.doors[hallDoor].secret = true; }) == outOfReach);
  CHECK(problemsWith([](Plan& plan) { plan.finds[0].hidden = true; }) == outOfReach);
  CHECK(problemsWith([](Plan& plan) { plan.rooms[porch].wayOut = false; }) == "The party can reach no way out.");
}

TEST_CASE("a delve for twice the party has twice the monsters") {
  const auto menIn = [](const Setup& setup) {
    int men = 0;
    for (const Actor& actor : setup.battlefield.story.cast) men += actor.men;
    return men;
  };
  Setup setup = content::madeUpDelve(3).setup;
  const int usual = menIn(setup);
  content::sizeDelve(setup, 12, 24);
  CHECK(menIn(setup) == 2 * usual);
  CHECK(problemsOf(setup).empty());
}

TEST_CASE("random play ends every delve with any party, and every position opens again") {
  Random random(1);
  std::vector<brigandine::Roster> parties = content::readyMadeSquads();
  parties.push_back(std::get<brigandine::Forces>(cellarPlan({"dog", "priest", "thief", "bard"}).forces).rosters[0]);

  for (std::size_t game = 0; game < 24; ++game) {
    Setup setup = game < 10 ? content::shippedDelves()[game / 2].setup : content::madeUpDelve(game).setup;
    auto& forces = std::get<brigandine::Forces>(setup.forces);
    forces.rosters[0] = parties[game % parties.size()];
    store::completeForces(forces.rosters, forces.classes);
    setup.battlefield.field.board = bothBoards[game % 2];
    setup.leaveTo({game % 3 == 0 ? Controller::recruit : Controller::random, Controller::random});

    Match match(setup, static_cast<std::uint32_t>(game));
    for (int steps = 0; steps < 100'000 && match.advance(); ++steps) {
      std::visit([](auto again) { again.restore(Table(again.table()), again.step()); }, match.game());
      if (random.oneIn(400)) match = Match(std::get<Record>(store::fromCompact(store::toCompact(match.record()))));
    }
    CAPTURE(game);
    CHECK(match.table().over());
    CHECK(match.record().tableAfter(match.record().events.size()) == match.table());
  }
}

TEST_CASE("D3: no light passes a wall or a shut door, from anywhere in a room") {
  Random random(2);
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Battlefield ground = content::madeUpDelve(seed).setup.battlefield;
    for (const Door& door : ground.story.plan.doors) ground.field.map.set(door.cell, Terrain::door);

    for (const Room& room : ground.story.plan.rooms) {
      const Point from = random.pick(room.zone.groundOn(ground.field.map)) +
                         Point{random.between(-150, 150), random.between(-150, 150)};
      const Rays rays = castRays(ground.field.map, from, 7 * cellWidth);

      int escaped = 0;
      for (std::size_t ray = 0; ray < raysInTurn; ++ray) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(ray) / raysInTurn;
        const Spot end{spotOf(from).x + (rays[ray] * std::cos(angle)), spotOf(from).y + (rays[ray] * std::sin(angle))};

        // The middles of the walls are here.
        const Zone walls = room.zone.grown();
        const double beyond =
            std::max({walls.column + 0.25 - end.x, end.x - (walls.column + walls.columns - 0.75),
                      (walls.row * rowHeight) - end.y, end.y - ((walls.row + walls.rows - 1) * rowHeight)});
        const bool isOnFloor = !isImpassable(ground.field.map.at(cellAt(pointAt(end))));
        escaped += static_cast<int>(isOnFloor && beyond > wallHalfThickness);
      }
      CHECK(escaped == 0);
      CHECK(std::ranges::max(rays) > 2);
    }
  }
}
