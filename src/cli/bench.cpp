// The bench command: the timed figures of docs/performance.md that need no browser.
#include <chrono>

#include "analysis/plan_editing.hpp"
#include "cli/commands.hpp"
#include "content/shipped.hpp"
#include "core/random.hpp"
#include "field/rays.hpp"
#include "field/reach.hpp"
#include "games/brigandine/exchange_odds.hpp"
#include "match/match.hpp"
#include "store/link.hpp"

namespace mettle::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// The mean over as many runs as fit in a fifth of a second.
template <class Work>
double milliseconds(Work work) {
  const auto start = Clock::now();
  int runs = 0;
  for (; Clock::now() < start + std::chrono::milliseconds(200); ++runs) work();
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count() / runs;
}

Setup usualSetup(std::string_view id, Board board, Controller controller) {
  Setup setup = content::scenarioNamed(id).setup;
  setup.battlefield.field.board = board;
  for (Player& player : setup.players) player.controller = controller;
  return setup;
}

/// 128 mounted Scouts, who have the longest move there is, on the largest board, with one cell in five not open.
Setup largestSetup(Board board) {
  Setup setup = usualSetup("alder-ford", board, Controller::random);
  Map& map = setup.battlefield.field.map;
  map = openMap(maxColumns, maxRows);
  Random random(1);
  for (Terrain& terrain : map.cells) {
    if (random.oneIn(5)) terrain = random.pick(valuesOf<Terrain>);
    // Scattered like this, there would be more doors than a map may have.
    if (isDoorway(terrain)) terrain = Terrain::open;
  }
  setup.battlefield.zones = {Zone{10, 0, 16, maxRows}, Zone{70, 0, 16, maxRows}};
  auto& forces = std::get<brigandine::Forces>(setup.forces);
  brigandine::Soldier rider = forces.rosters[1].soldiers[0];
  rider.kit = {.inHand = brigandine::Item::compositeBow, .mounted = true};
  for (brigandine::Roster& roster : forces.rosters) roster.soldiers.assign(maxPieces / 2, rider);
  return setup;
}

Match played(const Setup& setup, std::uint32_t seed, int untilRound = maxLimit) {
  Match match(setup, seed);
  while (match.table().round < untilRound && match.advance()) {
  }
  return match;
}

class Bench {
 public:
  void add(std::string name, double value) { figures_.emplace_back(std::move(name), value); }

  void timeReach(const std::string& name, const Setup& setup) {
    const Match match = played(setup, 1, 3);
    const brigandine::SoldierScene& troops = std::get<brigandine::Game>(match.game()).combat();
    const auto pieces = match.table().onField();
    std::size_t next = 0;
    add(concat("reach_ms_", name),
        milliseconds([&] { const Reach reach(troops.moveCourse(pieces[next++ % pieces.size()])); }));
  }

  void timeSaves(const std::string& name, const Setup& setup) {
    const Match match = played(setup, 1);
    std::string saved;
    add(concat("save_ms_", name), milliseconds([&] { saved = store::packed(store::toCompact(match.record())); }));
    add(concat("open_ms_", name), milliseconds([&] { const Match opened(std::get<Record>(store::fromLink(saved))); }));
  }

  void timeSelfPlay(const std::string& name, const Setup& setup) {
    std::uint32_t games = 0;
    double decisions = 0;
    const double each = milliseconds([&] { decisions += played(setup, ++games).record().decisions; });
    add(concat("random_decisions_per_s_", name), decisions / games / each * 1000);
  }

  /// Of his first few in the third round, by when the sides are in range.
  void timeMarshal(const std::string& name, const Setup& setup) {
    Record record = played(setup, 1, 3).record();
    record.setup.leaveTo({Controller::marshal, Controller::marshal});
    Match match(std::move(record));

    std::chrono::duration<double, std::milli> slowest{};
    for (const std::uint32_t last = match.record().decisions + 12; match.record().decisions < last;) {
      const auto start = Clock::now();
      while (match.advance() && match.thinking()) {
      }
      slowest = std::max<decltype(slowest)>(slowest, Clock::now() - start);
    }
    add(concat("marshal_decision_ms_", name), slowest.count());
  }

  /// The first piece of each side, face to face.
  void timeExchange(const std::string& name, Setup setup, bool manToMan) {
    std::get<brigandine::Forces>(setup.forces).options.melee.manToMan = manToMan;
    const Match match(setup, 1);
    brigandine::Combat combat = match.soldierGame()->combat();
    const PieceId foe = match.table().ofSeat(1)[0];
    combat.suppose(foe, combat.piece(0).body.at + hexSteps[0].centre());
    combat.engage({.opener = 0, .other = foe, .ahead = true, .bout = true});
    add(concat("exchange_odds_ms_", name), milliseconds([&] { brigandine::oddsOfExchange(combat, true); }));
  }

  /// A step into the last of 48 rooms on the largest map: the party's map drawn afresh, and the lantern's rays.
  void timeLight() {
    Battlefield ground{.field = {openMap(maxColumns, maxRows)}};
    Chart chart;
    for (std::uint8_t room = 0; room < maxInPlan; ++room) {
      digRoom(ground, {1 + (room % 8 * 11), 1 + (room / 8 * 10), 10, 9});
      chart.set({Gauge::mapped, room, 1});
    }

    const Plan& plan = ground.story.plan;
    add("light_ms_largest", milliseconds([&] {
          castRays(asCharted(ground.field.map, plan, chart), plan.rooms.back().zone.middle(), 7 * cellWidth);
        }));
  }

  Report report() const {
    std::vector<std::string> lines;
    std::vector<std::pair<std::string_view, Json>> members;
    for (const auto& [name, value] : figures_) {
      lines.push_back(concat(name, ' ', fixed(value, value < 100 ? 3 : 0)));
      members.emplace_back(name, value);
    }
    return {joined(lines, "\n"), Json::object(members)};
  }

 private:
  std::vector<std::pair<std::string, double>> figures_;
};

}  // namespace

Report bench() {
  Bench bench;
  for (const Board board : valuesOf<Board>) {
    const std::string name(nameOf(board));
    bench.timeReach(name + "_usual", usualSetup("alder-ford", board, Controller::recruit));
    bench.timeReach(name + "_largest", largestSetup(board));
    bench.timeMarshal(name + "_largest", largestSetup(board));
    for (const char* id : {"alder-ford", "turnpike-heath", "reeves-mill"}) {
      const Setup setup = usualSetup(id, board, Controller::random);
      bench.timeSelfPlay(concat(nameOf(setup.game()), '_', name), setup);
    }
  }
  bench.timeSaves("brigandine", usualSetup("alder-ford", Board::tape, Controller::recruit));
  bench.timeSaves("bravado", usualSetup("turnpike-heath", Board::tape, Controller::recruit));
  bench.timeSaves("largest", largestSetup(Board::tape));
  bench.add("odds_ms_2_against_2",
            milliseconds([] { brigandine::skirmishOdds(Throw{Die::d6, 2, true}, 5, {Die::d6, 2, true}, {2}); }));
  bench.add("odds_ms_20_against_6",
            milliseconds([] { brigandine::skirmishOdds(Throw{Die::d6, 20, true}, 5, {Die::d6, 6, true}, {6}); }));
  bench.timeExchange("skirmish", usualSetup("alder-ford", Board::hex, Controller::human), false);
  bench.timeExchange("man_to_man", usualSetup("alder-ford", Board::hex, Controller::human), true);
  bench.timeLight();
  return bench.report();
}

}  // namespace mettle::cli
