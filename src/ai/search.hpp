#pragma once

#include "ai/habit.hpp"
#include "ai/mind.hpp"
#include "games/all/any_game.hpp"

namespace mettle {

/// The marshal making one decision. Where his evaluation leaves several options in doubt, he plays each of them out,
/// with dice of his own imagining. It sees what is public and his own pluck, and its budget is counted in work.
class Search {
 public:
  Search(AnyGame game, Seat seat, int pluck, const ai::Habits& habits, Random random);

  /// A fraction of a millisecond's work. Returns the decision once it is made.
  std::optional<Action> step();
  Action finish() {
    std::optional<Action> action;
    while (!action) action = step();
    return *action;
  }

 private:
  /// One option being played out.
  struct Line {
    AnyGame game;
    std::size_t option = 0;
    ai::Mind mind;
    Random random;
    std::uint64_t dice = 0;
    std::uint32_t thrown = 0;
    int commands = 0;
    double luck = 0;
    /// What it has cost so far.
    int work = 0;
  };

  void beginLine();
  bool beyondHorizon(const Line& line) const;
  void playOn(Line& line);
  void spend(Line& line, int work);
  void settle();
  Action answer(const AnyGame& game, Seat seat, ai::Mind& mind, Random& random) const;

  AnyGame game_;
  Seat seat_;
  int pluck_;
  ai::Habits habits_;
  Random random_;
  ai::Mind mind_;
  int workLeft_;
  int workForDoubt_ = 0;

  std::optional<ai::Doubt> doubt_;
  std::vector<double> totals_;
  std::size_t lines_ = 0;
  std::optional<Line> line_;
  /// Each option's first line as it stood at its first roll or bid. Up to there, its later ones would be the same.
  std::vector<Line> openings_;
  Events forgotten_;
};

}  // namespace mettle
