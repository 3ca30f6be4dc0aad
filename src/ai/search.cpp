#include "ai/search.hpp"

#include "ai/players.hpp"
#include "ai/prospect.hpp"
#include "core/dice_source.hpp"
#include "games/all/game_facts.hpp"

namespace mettle {
namespace {

/// In Warband one choice may weigh the orders of several soldiers, and searching does little for his score.
int workForDecision(const AnyGame& game) { return entryFor(idOf(game), std::array{9000, 9000, 2000}); }

bool isOverspent(const AnyGame& game, int workLeft) { return workLeft < -workForDecision(game) / 4; }

/// What a point of the evaluation's own preference counts for, against the sum of an option's lines.
constexpr double trust = 0.05;
/// How far a line goes: in Brigandine's phases, and in Bravado phases.
constexpr int horizon = 13;
constexpr int commandsAhead = 3;
/// What another player is taken to have begun with.
constexpr int usualPluck = 3;

/// A choice costs more with more pieces, and on tape, where a soldier may have a few places to weigh or a thousand.
int workOfChoice(const AnyGame& game, int weighed) {
  const Scene& scene = sceneOf(game);
  const int pieces = 2 + static_cast<int>(scene.table().onField().size());
  if (scene.field().onHexes()) return pieces;
  const int withSoldiers = (2 * pieces) + (weighed / 4);
  const int withUnits = 3 * pieces;
  return entryFor(factsOf(idOf(game)).force, std::array{withSoldiers, withUnits});
}

/// With so many soldiers, two lines of over a round each would cost more than a decision may.
bool isTooLargeToSearch(const AnyGame& game) {
  constexpr std::size_t mostSoldiers = 48;
  return gameAs<const bravado::CommandGame>(game) == nullptr && sceneOf(game).table().onField().size() > mostSoldiers;
}

int clockOf(const Table& table) { return (table.round * 8) + table.phase; }

}  // namespace

Search::Search(AnyGame game, Seat seat, int pluck, const ai::Habits& habits, Random random)
    : game_(std::move(game)),
      seat_(seat),
      pluck_(pluck),
      habits_(habits),
      random_(random),
      mind_(ai::weightsOf(ai::Level::marshal)),
      workLeft_(workForDecision(game_)) {
  std::visit([](auto& each) { each.forgetSecrets(); }, game_);
}

Action Search::answer(const AnyGame& game, Seat seat, ai::Mind& mind, Random& random) const {
  const auto spent = [&](const AnyGame& when) { return sceneOf(when).table().seats[seat][Marker::pluckSpent]; };
  const int pluck = (seat == seat_ ? pluck_ + spent(game_) : usualPluck) - spent(game);
  const ai::View view{seat, std::max(pluck, 0), random, &mind, false, habits_};
  return std::visit([&](const auto& each) { return ai::sensibleChoice(each, view); }, game);
}

std::optional<Action> Search::step() {
  if (!doubt_) {
    Random random = random_;
    mind_.noteDoubts();
    const Action action = answer(game_, seat_, mind_, random);
    doubt_ = mind_.takeDoubt();
    if (!doubt_ || workLeft_ < workForDecision(game_) / 8 || isTooLargeToSearch(game_)) return action;
    // A soldier who stays put leaves the decision to the next, who must have some of the work too.
    workForDoubt_ = workLeft_ / 2;
    workLeft_ -= workForDoubt_;
    totals_.assign(doubt_->options.size(), 0);
    lines_ = 0;
    openings_.clear();
  }
  if (!line_) beginLine();
  if (!beyondHorizon(*line_)) {
    playOn(*line_);
    return std::nullopt;
  }
  totals_[line_->option] += prospectOf(line_->game) - line_->luck;
  ++lines_;

  // If the other options cannot all be played out at this cost, none need be.
  const auto untried = static_cast<int>(totals_.size() - std::min(lines_, totals_.size()));
  if (const int left = workForDoubt_ - (untried * line_->work); isOverspent(game_, left)) workForDoubt_ = left;

  line_.reset();
  if (lines_ % totals_.size() == 0 && workForDoubt_ <= 0) settle();
  return std::nullopt;
}

/// Each option meets the same dice, and so does a soldier who is asked again after changing weapons.
void Search::beginLine() {
  Random random(doubt_->occasion, lines_ / totals_.size());
  const std::uint64_t dice = random.next();
  const std::size_t option = lines_ % totals_.size();

  if (const auto opening = std::ranges::find(openings_, option, &Line::option); opening != openings_.end()) {
    line_ = *opening;
    line_->random = random;
    line_->dice = dice;
    workForDoubt_ -= opening->work;
    return;
  }

  line_.emplace(Line{game_, option, mind_, random, dice});
  line_->mind.resolve(doubt_->occasion, doubt_->options[option]);
  line_->mind.imagine();
}

bool Search::beyondHorizon(const Line& line) const {
  const Table& table = sceneOf(line.game).table();
  if (table.over() || isOverspent(game_, workForDoubt_)) return true;
  if (gameAs<const bravado::CommandGame>(game_) != nullptr) return line.commands >= commandsAhead;
  return clockOf(table) >= clockOf(sceneOf(game_).table()) + horizon;
}

void Search::playOn(Line& line) {
  const Prompt asked = std::visit([](const auto& game) { return game.prompt(); }, line.game);
  const bool isChance = asked.asking == Asking::dice || asked.asking == Asking::bid;
  if (isChance && !std::ranges::contains(openings_, line.option, &Line::option)) openings_.push_back(line);

  if (asked.asking == Asking::dice) {
    // What these dice gave beyond what dice usually do is no credit to the option.
    const double expected = prospectAfterDice(line.game, asked.dice, line.random, 4);
    std::visit([&](auto& game) { game.applyDice(throwDice(asked.dice, line.dice, line.thrown)); }, line.game);
    line.luck += 0.8 * (prospectOf(line.game) - expected);
    spend(line, 2);
  } else if (asked.asking == Asking::bid) {
    auto& game = *gameAs<bravado::CommandGame>(line.game);
    Revealed revealed;
    for (Seat seat = 0; seat < game.table().seats.size(); ++seat)
      revealed.bids[seat] = game.bids(seat) ? answer(line.game, seat, line.mind, line.random).value : 0;
    game.reveal(revealed);
    ++line.commands;
  } else {
    const int weighed = line.mind.weighed();
    const Action action = answer(line.game, asked.seat, line.mind, line.random);
    std::visit([&](auto& game) { game.apply(action); }, line.game);
    spend(line, workOfChoice(line.game, line.mind.weighed() - weighed));
  }
  std::visit([&](auto& game) { game.moveNewsTo(forgotten_); }, line.game);
  forgotten_.clear();
}

void Search::spend(Line& line, int work) {
  line.work += work;
  workForDoubt_ -= work;
}

/// In a battle too large for each option to be played out once, the evaluation decides.
void Search::settle() {
  const double sign = sceneOf(game_).piece(sceneOf(game_).table().ofSeat(seat_)[0]).side == 0 ? 1 : -1;
  for (std::size_t i = 0; i < totals_.size(); ++i) totals_[i] = (sign * totals_[i]) + (trust * doubt_->scores[i]);
  const auto best = static_cast<std::size_t>(std::ranges::max_element(totals_) - totals_.begin());
  mind_.resolve(doubt_->occasion, doubt_->options[isOverspent(game_, workForDoubt_) ? 0 : best]);
  workLeft_ += workForDoubt_;
  doubt_.reset();
}

}  // namespace mettle
