#include "ai/party_player.hpp"
#include "ai/search.hpp"
#include "content/delve_maker.hpp"
#include "field/map_editing.hpp"
#include "support/cellar.hpp"
#include "ui/words/delve_words.hpp"

using namespace mettle;
using namespace mettle::brigandine;
using namespace mettle::test;

namespace {

/// Another plan, which agrees with this one only in what the party has found.
Setup withOtherSecrets(const Match& match) {
  Setup setup = match.setup();
  Story& story = setup.battlefield.story;
  Plan& plan = story.plan;
  const Chart& chart = match.scene().chart();

  for (RoomId id = 0; id < plan.rooms.size(); ++id) {
    Room& room = plan.rooms[id];
    if (chart.trapIn(id) == TrapState::unseen) room.trap = room.trap == Trap::none ? Trap::bell : Trap::none;
    if (chart.has(Gauge::mapped, id)) continue;

    room = {"Elsewhere", room.zone, "Other words", "Another clue", room.trap, !room.asleep, !room.wayOut};
    fill(setup.battlefield.field.map, room.zone, Terrain::rough);
  }

  for (FindId id = 0; id < plan.finds.size(); ++id) {
    if (roomShowing(match.scene(), id) == nobody && chart.stateOf(id) == FindState::untouched)
      plan.finds[id] = {.name = "Other", .cell = cellAt(match.scene().partysRoom().zone.middle()), .hidden = true};
  }
  for (DoorId id = 0; id < plan.doors.size(); ++id) {
    Door& door = plan.doors[id];
    const bool isHidden = door.secret && !chart.has(Gauge::found, id);
    if (isHidden) setup.battlefield.field.map.set(door.cell, Terrain::gate);
    if (!isCharted(plan, chart, door.cell)) door.secret = !door.secret;
  }
  for (Actor& actor : story.cast) {
    if (actor.side == 1 && actor.at && !chart.has(Gauge::spied, plan.roomAt(*actor.at))) actor.at.reset();
    actor.band = 0;
  }
  return setup;
}

/// All that the parchment could say, and every refusal.
std::string everythingSaid(const SoldierScene& troops) {
  std::vector<std::string> said;
  for (const Venture venture : valuesOf<Venture>) {
    for (std::uint8_t subject = 0; subject < 16; ++subject) {
      const Action action = actionOf(venture, subject);
      if (const Objection objection = judgeVenture(troops, action)) {
        said.emplace_back(objection->reason);
        continue;
      }

      said.push_back(concat(ui::labelOfVenture(troops, action), ui::termsOfVenture(troops, action),
                            std::lround(1000 * undertakingOf(troops, action).chance())));
      if (isAtDoor(venture))
        said.push_back(ui::describeDoor(troops, subject, nearSideOf(troops, routesOf(troops), subject)));
    }
  }
  return joined(said, "\n");
}

}  // namespace

TEST_CASE("D11: what the party has not found changes no map, word, refusal or choice of the computer's") {
  int explored = 0;
  int fought = 0;

  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    Setup setup = seed < 3 ? content::shippedDelves()[seed].setup : content::madeUpDelve(seed).setup;
    setup.leaveTo({Controller::recruit, Controller::recruit});

    for (Match match(setup, seed); match.advance();) {
      const bool exploring = match.prompt().asking == Asking::exploring;
      const bool fighting =
          match.prompt().asking == Asking::moves && match.prompt().seat == 0 && match.table().round <= 2;
      if (!exploring && !(fighting && match.record().decisions % 7 == 0)) continue;

      const Game& real = std::get<Game>(match.game());
      Game other = std::get<Game>(newGame(withOtherSecrets(match)));
      other.restore(match.table(), real.step());
      REQUIRE(other.scene().field() == real.scene().field());

      const auto marshal = [](const Game& game) { return Search(game, 0, 0, {}, Random(1)).finish(); };
      CHECK(marshal(other) == marshal(real));
      if (exploring) CHECK(everythingSaid(other.combat()) == everythingSaid(real.combat()));
      ++(exploring ? explored : fought);
    }
  }
  CHECK(explored > 100);
  CHECK(fought > 5);
}
