// The strength command: one computer player against another, on battles that no tuning has seen.
#include <cmath>
#include <ctime>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "content/made_up.hpp"
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "match/match.hpp"

namespace mettle::cli {
namespace {

/// In milliseconds of processor time.
struct Slowest {
  double decision = 0;
  /// All of one seat's decisions in a phase or an activation.
  double phase = 0;
};

/// Tuning's seeds have 32 bits, so it never meets these battles.
constexpr std::uint64_t firstSeed = std::uint64_t{1} << 40U;

Setup battleFor(GameId game, const StrengthRequest& request, std::uint32_t pair) {
  const Board board = valuesOf<Board>[pair % 2];
  Random random(firstSeed + pair);
  const bravado::Era* era = request.era.empty() ? nullptr : &store::eraNamed(request.era);
  if (!request.shipped) return content::madeUpBattle(game, board, true, random, era);

  std::vector<const Setup*> setups;
  for (const Scenario& scenario : content::shippedScenarios()) {
    if (scenario.setup.game() == game && scenario.kind == ScenarioKind::opposed) setups.push_back(&scenario.setup);
  }
  Setup setup = *setups[(pair / 2) % setups.size()];
  setup.battlefield.field.board = board;
  return setup;
}

/// With a `bid`, both sides have the marshal's tactics without his search, which has no part in his bids.
void play(Match& match, Side own, int bid, Slowest& slowest) {
  Random random(match.record().seed);
  std::tuple<int, int, Seat> part;
  double inPart = 0;
  while (!match.table().over()) {
    if (const Prompt asked = match.prompt(); asked.isChoice() && asked.asking != Asking::defence) {
      if (changes(part, {match.table().round, match.table().phase, asked.seat})) inPart = 0;
    }
    const std::clock_t start = std::clock();
    if (!match.advance()) {
      const Action constant{.verb = Verb::bid, .value = static_cast<std::uint8_t>(bid)};
      const Prompt asked = match.prompt();
      const bool bound = asked.asking == Asking::bid && match.setup().players[asked.seat].side != own;
      ai::Mind mind(ai::weightsOf(ai::Level::marshal));
      require(!match.act(bound ? constant : match.choiceOf(mind, random)), "the computer broke a rule");
    }
    while (match.thinking()) match.advance();
    const double taken = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    inPart += taken;
    slowest = {std::max(slowest.decision, taken), std::max(slowest.phase, inPart)};
  }
}

}  // namespace

Report strength(const StrengthRequest& request) {
  const auto game = argument<GameId>("game", request.game);
  const std::array<Controller, 2> players = computersIn(request.seats);
  require(request.bid == 0 || players == std::array{Controller::marshal, Controller::marshal},
          "--bid: both seats must be marshals");
  require(request.era.empty() || game == GameId::bravado, "--era: only Bravado! has eras");
  const int games = request.games / 2 * 2;
  double sum = 0;
  double squares = 0;
  int rounds = 0;
  Slowest slowest;
  for (int number = 0; number < games; ++number) {
    const auto own = static_cast<Side>(number % 2);
    Setup setup = battleFor(game, request, static_cast<std::uint32_t>(number / 2));
    for (Player& player : setup.players)
      player.controller = request.bid > 0 ? Controller::human : players[player.side == own ? 0 : 1];
    Match match(std::move(setup), static_cast<std::uint32_t>(number));
    play(match, own, request.bid, slowest);
    const double score = scoreOf(match.table().outcome, own);
    sum += score;
    squares += score * score;
    rounds += match.table().round;
  }
  const double score = sum / games;

  // With a win and a loss added, a few games that all end alike do not look like a certainty.
  const double padded = (sum + 1) / (games + 2);
  const double margin = 1.96 * std::sqrt((((squares + 1) / (games + 2)) - (padded * padded)) / games);

  return {concat(request.seats[0], " scores ", fixed(100 * score, 1), "% ± ", fixed(100 * margin, 1), " against ",
                 request.seats[1], request.bid > 0 ? concat(" bidding ", request.bid) : "", " in ", games, " games of ",
                 fixed(1.0 * rounds / games, 1), " rounds; the slowest decision took ", fixed(slowest.decision, 0),
                 " ms, and the slowest phase ", fixed(slowest.phase, 0)),
          Json::object({{"games", games},
                        {"score", score},
                        {"margin", margin},
                        {"slowest_decision_ms", slowest.decision},
                        {"slowest_phase_ms", slowest.phase}})};
}

}  // namespace mettle::cli
