// The tune command: natural policy gradient, on made-up battles against the recruit, the random player and itself.
#include <cmath>
#include <iostream>

#include "ai/players.hpp"
#include "ai/prospect.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "content/made_up.hpp"
#include "core/files.hpp"
#include "match/match.hpp"

namespace mettle::cli {
namespace {

using ai::maxFeatures;

/// The prospect for a side, less the luck of side 0 so far. Time and a draw cost both sides, so that neither learns to
/// wait.
double standingOf(const Match& match, Side side, double luck) {
  const Table& table = match.table();
  return ((side == 0 ? 1 : -1) * (prospectOf(match.game()) - luck)) - (0.012 * table.round) -
         (table.over() && table.outcome.winner == nobody ? 0.3 : 0);
}

/// Regresses how well each choice turned out on how it differed from the usual.
class Regression {
 public:
  void add(const ai::Features& surprise, double advantage) {
    ++count_;
    for (std::size_t row = 0; row < maxFeatures; ++row) {
      if (surprise.values[row] == 0) continue;
      for (std::size_t column = 0; column < maxFeatures; ++column)
        rows_[row][column] += surprise.values[row] * surprise.values[column];
      rows_[row].back() += surprise.values[row] * advantage;
    }
  }

  /// Moves the weights along the fit, but never so far that the choices change much at once. They also shrink a
  /// little, or exploring would die out.
  void improve(ai::Features& weights, double rate) const {
    Matrix solved = rows_;
    for (std::size_t i = 0; i < maxFeatures; ++i) solved[i][i] += (0.02 * solved[i][i]) + 12;
    for (std::size_t pivot = 0; pivot < maxFeatures; ++pivot) {
      for (std::size_t row = 0; row < maxFeatures; ++row) {
        const double factor = row == pivot ? 0 : solved[row][pivot] / solved[pivot][pivot];
        for (std::size_t column = 0; column <= maxFeatures; ++column)
          solved[row][column] -= factor * solved[pivot][column];
      }
    }
    double explained = 1e-12;
    for (std::size_t i = 0; i < maxFeatures; ++i) explained += solved[i].back() / solved[i][i] * rows_[i].back();
    rate = std::min(rate, 0.3 / std::sqrt(explained / std::max(count_, 1)));
    for (std::size_t i = 0; i < maxFeatures; ++i)
      weights.values[i] +=
          rate * ((solved[i].back() / solved[i][i]) - (rows_[i][i] > 0 ? 0.0004 * weights.values[i] : 0));
  }

 private:
  using Matrix = std::array<std::array<double, maxFeatures + 1>, maxFeatures>;
  Matrix rows_{};
  int count_ = 0;
};

using Regressions = std::array<Regression, countOf<ai::Topic>>;

/// One side's choices in a battle, each with its prospect beforehand.
struct Pupil {
  std::vector<ai::Lesson> lessons;
  std::vector<double> prospects;

  void teach(Regressions& regressions, double result, double memory) const {
    double advantage = 0;
    for (std::size_t i = lessons.size(); i-- > 0; result = prospects[i]) {
      advantage = result - prospects[i] + (memory * advantage);
      regressions[indexOf(lessons[i].topic)].add(lessons[i].surprise, advantage);
    }
  }
};

Controller rivalFor(bool commandOnly, Random& random) {
  if (random.oneIn(commandOnly ? 2 : 4)) return Controller::random;
  return random.oneIn(commandOnly ? 8 : 2) ? Controller::recruit : Controller::human;
}

/// The first pupil's scores against the recruit, and against each constant bid.
struct Scores {
  std::array<double, 5> sums{};
  std::array<int, 5> games{};

  std::string text() const {
    std::vector<std::string> parts;
    for (std::size_t bid = 0; bid < sums.size(); ++bid) {
      if (games[bid] == 0) continue;
      parts.push_back(concat(fixed(100 * sums[bid] / games[bid], 0), "% against ",
                             bid == 0 ? "the recruit" : concat("bids of ", bid)));
    }
    return joined(parts, ", ");
  }
};

void practise(GameId game, bool commandOnly, const ai::Weights& weights, Regressions& regressions, Scores& scores,
              Random& random) {
  const Board board = !commandOnly && random.oneIn(12) ? Board::tape : Board::hex;
  Setup setup = content::madeUpBattle(game, board, !random.oneIn(3), random);
  const ForceKind force = factsOf(game).force;
  if (force == ForceKind::squad && random.oneIn(10)) applyOption(setup, "man-to-man");
  if (force == ForceKind::army && random.oneIn(8))
    applyOption(setup, random.pick(std::array{"published", "short-turn", "simple-bravado"}));
  const auto own = static_cast<Seat>(random.below(2));
  const Controller rival = rivalFor(commandOnly, random);
  setup.players[1 - own].controller = rival;
  // Now and then the other always makes one bid, which a good mix must punish.
  const bool constant = rival == Controller::human && factsOf(game).hasBids && !random.oneIn(4);
  const int stubborn = constant ? random.pick(std::array{1, 2, 2, 2, 3, 3, 4}) : 0;
  Match match(setup, static_cast<std::uint32_t>(random.next()));
  std::array<Pupil, 2> pupils;
  const std::uint64_t seed = random.next();
  double luck = 0;
  while (!match.table().over()) {
    if (const Prompt asked = match.prompt(); asked.asking == Asking::dice) {
      luck -= prospectAfterDice(match.game(), asked.dice, random, 10);
      match.advance();
      luck += prospectOf(match.game());
      continue;
    }
    if (match.advance()) continue;
    const Seat seat = match.prompt().seat;
    const Asking asking = match.prompt().asking;
    const bool learns = !commandOnly || asking == Asking::bid || asking == Asking::commander || asking == Asking::pluck;
    ai::Mind mind = learns ? ai::Mind(weights, seed, pupils[seat].lessons) : ai::Mind(weights);
    const bool fixed = seat != own && stubborn > 0 && asking == Asking::bid;
    const Action action =
        fixed ? Action{.verb = Verb::bid, .value = static_cast<std::uint8_t>(stubborn)} : match.choiceOf(mind, random);
    pupils[seat].prospects.resize(pupils[seat].lessons.size(), standingOf(match, seat, luck));
    require(!match.act(action), "the computer broke a rule");
  }
  const double memory = force == ForceKind::army || commandOnly ? 0.96 : 0.92;
  for (const Side side : {Side{0}, Side{1}}) pupils[side].teach(regressions, standingOf(match, side, luck), memory);
  if (stubborn == 0 && rival != Controller::recruit) return;
  scores.sums[static_cast<std::size_t>(stubborn)] += scoreOf(match.table().outcome, own);
  ++scores.games[static_cast<std::size_t>(stubborn)];
}

}  // namespace

Report tune(const TuneRequest& request) {
  const auto game = argument<GameId>("game", request.game);
  const auto [first, last] = entryFor(game, std::array{std::pair(ai::Topic::leadingMove, ai::Topic::attack),
                                                       std::pair(ai::Topic::bid, ai::Topic::station),
                                                       std::pair(ai::Topic::bandBid, ai::Topic::bandOrder)});
  ai::Weights weights;
  ai::readWeights(weights, contentsOf(request.file));
  require(
      ai::textOf(weights, first, last) == ai::textOf(weights, valuesOf<ai::Topic>.front(), valuesOf<ai::Topic>.back()),
      "that file holds another game's weights");
  Random random(request.seed);
  for (int step = 1; step <= request.steps; ++step) {
    const auto regressions = std::make_unique<Regressions>();
    Scores scores;
    for (int played = 0; played < request.games; ++played)
      practise(game, request.command, weights, *regressions, scores, random);
    for (std::size_t topic = indexOf(first); topic <= indexOf(last); ++topic)
      (*regressions)[topic].improve(weights[topic], request.rate * (1.1 - (1.0 * step / request.steps)));
    require(replaceFile(request.file, ai::textOf(weights, first, last) + '\n'), "cannot write the weights");
    std::cerr << "step " << step << ", while exploring: " << scores.text() << '\n';
  }
  return {concat("Tuned ", request.file)};
}

}  // namespace mettle::cli
