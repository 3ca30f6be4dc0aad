// The simulate command: the computer plays both sides.
#include <chrono>
#include <iomanip>
#include <sstream>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/scenario_argument.hpp"
#include "core/random.hpp"
#include "match/match.hpp"
#include "store/files.hpp"

namespace mettle::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// No real game has this many decisions.
constexpr std::uint32_t stuckAfter = 100'000;

struct Tally {
  std::array<int, 2> wins{};
  int draws = 0;
  int unfinished = 0;
  std::int64_t decisions = 0;
  std::int64_t rounds = 0;
  /// Bravado phases.
  std::int64_t phases = 0;
  std::array<int, countOf<Ending>> endings{};
  Clock::duration slowest{};
  std::uint32_t signature = 0;
};

Setup setupFor(const SimulateRequest& request) {
  Setup setup = setupFrom(request.scenario);
  if (request.battle < 1 || request.battle > setup.later.size() + 1)
    throw BadInput(concat("--battle: the scenario has ", counted(static_cast<int>(setup.later.size()) + 1, "battle")));
  if (request.battle > 1) setup = onItsOwn(battleOf(setup, request.battle));
  if (!request.board.empty()) setup.battlefield.field.board = argument<Board>("--board", request.board);
  for (const std::string& option : request.options) applyOption(setup, option);
  setup.leaveTo(computersIn(request.seats));
  return setup;
}

void play(Match& match, std::optional<std::uint32_t> stopAfter, Tally& tally) {
  const std::uint32_t most = stopAfter.value_or(stuckAfter);
  // A game that is left early is left at a choice.
  for (auto before = Clock::now();
       (match.record().decisions < most || !match.prompt().isChoice()) && match.advance();) {
    if (match.thinking()) continue;
    const auto now = Clock::now();
    tally.slowest = std::max(tally.slowest, now - before);
    before = now;
  }
  const Outcome outcome = match.table().outcome;
  if (match.table().over()) {
    ++(outcome.winner == nobody ? tally.draws : tally.wins[outcome.winner]);
    ++tally.endings[indexOf(outcome.ending)];
  } else if (!stopAfter) {
    ++tally.unfinished;
  }
  tally.decisions += match.record().decisions;
  tally.rounds += match.table().round;
  tally.phases += std::ranges::count_if(match.record().events,
                                        [](const Event& event) { return std::holds_alternative<Revealed>(event); });
  tally.signature = store::signatureOf(match.record().events, tally.signature);
}

/// A saved game is for people to carry on with, against the computer that played the second side.
Record forPeople(Record record) {
  for (Player& player : record.setup.players) {
    if (player.side == 0) player.controller = Controller::human;
  }
  return record;
}

Report reportOf(const SimulateRequest& request, const Tally& tally, double seconds) {
  const double slowest = std::chrono::duration<double, std::milli>(tally.slowest).count();
  const double rounds = static_cast<double>(tally.rounds) / request.games;
  std::ostringstream signature;
  signature << std::hex << std::setfill('0') << std::setw(8) << tally.signature;
  std::vector<std::pair<std::string_view, Json>> endings;
  for (const Ending ending : valuesOf<Ending>) {
    if (tally.endings[indexOf(ending)] > 0) endings.emplace_back(nameOf(ending), tally.endings[indexOf(ending)]);
  }
  return {concat(counted(request.games, "game"), ": ", request.seats[0], " won ", tally.wins[0], ", ", request.seats[1],
                 " won ", tally.wins[1], ", ", tally.draws, " drawn, ", tally.unfinished, " stuck; ", fixed(rounds, 1),
                 " rounds on average\n", tally.decisions, " decisions in ", fixed(seconds, 2), " s, the slowest in ",
                 fixed(slowest, 2), " ms\nsignature ", signature.str()),
          Json::object({{"games", request.games},
                        {"wins", Json::list({tally.wins[0], tally.wins[1]})},
                        {"draws", tally.draws},
                        {"unfinished", tally.unfinished},
                        {"decisions", tally.decisions},
                        {"mean_rounds", rounds},
                        {"mean_bravado_phases", static_cast<double>(tally.phases) / request.games},
                        {"endings", Json::object(endings)},
                        {"seconds", seconds},
                        {"slowest_decision_ms", slowest},
                        {"signature", signature.str()}})};
}

}  // namespace

Report simulate(const SimulateRequest& request) {
  const Setup setup = setupFor(request);
  const auto start = Clock::now();
  Tally tally;
  Random seeds(request.seed);
  for (int game = 1; game <= request.games; ++game) {
    Match match(setup, static_cast<std::uint32_t>(seeds.next()));
    play(match, request.stopAfter, tally);
    if (game == request.games && !request.save.empty()) store::writeFile(request.save, forPeople(match.record()));
  }
  return reportOf(request, tally, std::chrono::duration<double>(Clock::now() - start).count());
}

}  // namespace mettle::cli
