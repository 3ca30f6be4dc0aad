// The delve command: the computer leads a party underground.
#include "ai/party_player.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/scenario_argument.hpp"
#include "content/delve_maker.hpp"
#include "content/shipped.hpp"
#include "match/match.hpp"
#include "store/files.hpp"

namespace mettle::cli {
namespace {

/// No real delve has this many decisions.
constexpr std::uint32_t mostDecisionsInDelve = 50'000;

struct DelveTally {
  int won = 0;
  int fled = 0;
  int lost = 0;
  int unfinished = 0;
  double fights = 0;
  double rounds = 0;
};

void playDelve(Match& match, ai::Temper temper) {
  while (!match.table().over() && match.record().decisions < mostDecisionsInDelve) {
    const auto& game = std::get<brigandine::Game>(match.game());
    const Prompt asked = match.prompt();

    std::optional<Action> action;
    if (temper != ai::Temper::careful && asked.asking == Asking::exploring) {
      action = ai::partyChoice(game.combat(), temper);
    } else if (temper == ai::Temper::doorways && asked.isChoice()) {
      action = ai::moveToDoorway(game, asked.seat);
    }

    if (action) {
      MatchControls(match).apply(*action);
    } else {
      match.advance();
    }
  }
}

void count(DelveTally& tally, const Match& match) {
  const Outcome outcome = match.table().outcome;
  if (!match.table().over()) {
    ++tally.unfinished;
  } else if (outcome.winner == 0) {
    ++tally.won;
  } else {
    ++(outcome.ending == Ending::lastStanding ? tally.lost : tally.fled);
  }

  tally.fights += match.scene().chart()[Gauge::fights];
  tally.rounds += match.scene().chart()[Gauge::time];
}

}  // namespace

Report delve(const DelveRequest& request) {
  const auto temper = argument<ai::Temper>("--temper", request.temper);
  Controller party = computerIn(request.seat);
  if (temper == ai::Temper::doorways) party = Controller::passive;

  std::optional<Setup> written;
  if (!sameName(request.delve, content::generatedDelve)) written = setupFrom(request.delve);
  require(!written || written->isDelve(), "that is a battle, and no delve; use `simulate`");

  DelveTally tally;
  Random seeds(request.seed);
  for (int game = 1; game <= request.games; ++game) {
    Setup setup = written ? *written : content::madeUpDelve(seeds.next()).setup;
    if (!request.board.empty()) setup.battlefield.field.board = argument<Board>("--board", request.board);
    setup.leaveTo({party, Controller::recruit});

    Match match(std::move(setup), static_cast<std::uint32_t>(seeds.next()));
    playDelve(match, temper);
    count(tally, match);
    if (game == request.games && !request.save.empty()) store::writeFile(request.save, match.record());
  }

  const double fights = tally.fights / request.games;
  const double rounds = tally.rounds / request.games;
  return {
      concat(counted(request.games, "delve"), ": ", tally.won, " won, ", tally.fled, " fled, ", tally.lost, " lost, ",
             tally.unfinished, " stuck; ", fixed(fights, 1), " fights and ", fixed(rounds, 1), " rounds on average"),
      Json::object({{"games", request.games},
                    {"won", tally.won},
                    {"fled", tally.fled},
                    {"lost", tally.lost},
                    {"unfinished", tally.unfinished},
                    {"mean_fights", fights},
                    {"mean_rounds", rounds}})};
}

}  // namespace mettle::cli
