#include "ai/players.hpp"
#include "field/straight.hpp"
#include "store/document.hpp"
#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

Match atFirstMove() {
  Match match(setupOf("alder-ford", Board::hex, Controller::human, Controller::recruit), 5);
  REQUIRE_FALSE(match.act({Verb::pass}));
  playOn(match);
  return match;
}

Action stepEast(const Match& match, PieceId id) {
  return {.verb = Verb::move, .piece = id, .path = {match.table().pieces[id].body.at + Point{cellWidth, 0}}};
}

Match reloaded(const Match& match) {
  return Match(std::get<Record>(store::fromCompact(store::toCompact(match.record()))));
}

/// A legal squad with whatever kit and ranks the open armoury allows.
brigandine::Roster randomRoster(Random& random) {
  using namespace brigandine;
  const Terms terms{.budget = 30, .ranks = true, .openArmoury = true};
  Roster roster{.terms = terms};
  for (int tries = 0; tries < 60; ++tries) {
    Roster changed = roster;
    if (roster.soldiers.empty() || random.oneIn(6))
      changed.soldiers.push_back(newSoldier(random.pick(store::shippedClasses()), "Piece"));
    Soldier& soldier = changed.soldiers.back();
    const Item item = random.pick(valuesOf<Item>);
    if (!soldier.kit.carried.full()) soldier.kit.add(item);
    soldier.kit.wield(item);
    if (random.oneIn(4)) soldier.kit.mounted = !soldier.kit.mounted;
    if (random.oneIn(4)) ++(soldier.classId == "peasant" ? soldier.men : soldier.rank);
    if (soldier.rank <= 3 && !judgeRoster(changed, store::shippedClasses(), terms)) roster = changed;
  }
  return roster;
}

}  // namespace

TEST_CASE("after a move and an undo everything is as before") {
  Match match = atFirstMove();
  const Table before = match.table();
  const std::size_t events = match.record().events.size();
  CHECK_FALSE(match.canUndo());
  REQUIRE_FALSE(match.act(stepEast(match, 0)));
  REQUIRE_FALSE(match.act(stepEast(match, 1), true));
  CHECK(match.table() != before);
  match = reloaded(match);
  match.undo();
  CHECK(match.table() == before);
  CHECK(match.record().events.size() == events);
  CHECK_FALSE(match.canUndo());
}

TEST_CASE("undo stops at a roll, also after a reload, and repeating an action gives the same dice") {
  Match match = atFirstMove();
  Match copy = reloaded(match);
  for (Match* each : {&match, &copy}) {
    while (each->table().round == 1) {
      REQUIRE_FALSE(each->act({Verb::pass}));
      playOn(*each);
    }
  }
  CHECK_FALSE(match.canUndo());
  CHECK_FALSE(reloaded(match).canUndo());
  CHECK(copy.record().events == match.record().events);
}

TEST_CASE("a refused action changes nothing") {
  Match match = atFirstMove();
  const std::string before = store::toCompact(match.record());
  CHECK(ruleOf(match.act(stepEast(match, 5))) == "B11");
  CHECK(store::toCompact(match.record()) == before);
}

TEST_CASE("a battle saved at any moment, even in mid-attack, plays on as if it had not been") {
  for (const Scenario& scenario : content::shippedScenarios()) {
    for (const Board board : bothBoards) {
      Match whole(setupOf(scenario.id, board, Controller::random, Controller::recruit), 3);
      Match interrupted = whole;
      playOn(whole);
      for (int step = 0; interrupted.advance(); ++step) {
        if (step < 300) interrupted = reloaded(interrupted);
      }
      CHECK(interrupted.record().events == whole.record().events);
      CHECK(whole.record().tableAfter(whole.record().events.size()) == whole.table());
    }
  }
}

TEST_CASE("games between random squads of up to four players a side all end, and can be saved") {
  Random random(12);
  for (int game = 0; game < 60; ++game) {
    const Controller second = game % 3 == 0 ? Controller::recruit : Controller::random;
    Setup setup = setupOf("warren-hill", random.pick(bothBoards), Controller::random, second);
    setup.battlefield.zones = {Zone{4, 0, 9, 20}, Zone{17, 0, 9, 20}};
    brigandine::Forces forces{{.keepInitiative = random.oneIn(4)}};
    for (int extra = random.below(4); extra > 0; --extra) setup.players.push_back(random.pick(setup.players));
    for (std::size_t seat = 0; seat < setup.players.size(); ++seat) forces.rosters.push_back(randomRoster(random));
    store::completeForces(forces.rosters, forces.classes);
    setup.forces = forces;
    Match match(setup, static_cast<std::uint32_t>(game));
    playOn(match);
    REQUIRE(match.table().over());
    REQUIRE(reloaded(match).table() == match.table());
  }
}

TEST_CASE("recruit beats a random player") {
  int wins = 0;
  for (std::uint32_t game = 0; game < 40; ++game) {
    const Side side = game % 2;
    std::array seats{Controller::random, Controller::random};
    seats[side] = Controller::recruit;
    Match match(setupOf("alder-ford", bothBoards[game / 2 % 2], seats[0], seats[1]), game);
    playOn(match);
    wins += static_cast<int>(match.table().outcome.winner == side);
  }
  CHECK(wins >= 32);
}
