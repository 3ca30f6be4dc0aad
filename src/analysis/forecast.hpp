#pragma once

#include <functional>

#include "match/match.hpp"

namespace mettle {

/// Has this level of the computer play the first side, against the veteran; or in a delve against the recruit, for whom
/// delves are made.
inline void leaveToComputer(Setup& setup, Controller level) {
  setup.leaveTo({level, setup.isDelve() ? Controller::recruit : Controller::veteran});
}

/// Plays a match-up many times between veterans, a step at a time.
class Forecast {
 public:
  /// Makes each game's setup. It may throw BadInput, which ends the forecast with no games.
  using Maker = std::function<Setup(Random&)>;
  static constexpr int usualGames = 300;

  explicit Forecast(Maker make, int games = usualGames, std::uint32_t seed = 0)
      : make_(std::move(make)), wanted_(games), random_(seed) {}

  /// One choice or roll. False once there is nothing left to do.
  bool step();
  int games() const { return games_; }
  bool done() const { return games_ >= wanted_; }

  /// Side 0's score, with a draw as half, and the half-width of its 95% Wilson interval.
  double score() const { return score_ / std::max(games_, 1); }
  double margin() const;
  /// The fighting pieces that a side loses on average, and those that it has.
  double losses(Side side) const { return 1.0 * lost_[side] / std::max(games_, 1); }
  double pieces(Side side) const { return 1.0 * fielded_[side] / std::max(games_, 1); }

 private:
  Maker make_;
  int wanted_;
  Random random_;
  std::optional<Match> match_;
  int games_ = 0;
  double score_ = 0;
  std::array<int, 2> lost_{};
  std::array<int, 2> fielded_{};
};

}  // namespace mettle
