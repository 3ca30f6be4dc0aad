#pragma once

#include "match/forecast.hpp"

namespace mettle::store {

enum class Difficulty : std::uint8_t { easy, even, hard };
constexpr std::string_view namesOf(Difficulty) { return "easy even hard"; }
/// What a veteran should score with the player's squad.
constexpr double targetOf(Difficulty difficulty) { return std::array{0.8, 0.5, 0.25}[indexOf(difficulty)]; }

/// A squad on a generated field against monsters, whose number it finds by trying.
class QuickBattle {
 public:
  QuickBattle(brigandine::Roster squad, Board board, Difficulty difficulty, std::uint32_t seed);

  /// One choice or roll of a trial. False once the number is settled.
  bool step();
  bool sized() const { return trials_ >= allTrials; }

  /// With the best number so far.
  Setup setup() const;

 private:
  static constexpr int allTrials = 100;

  brigandine::Roster squad_;
  Difficulty difficulty_;
  Setup field_;
  std::size_t horde_ = 0;
  /// The number of monsters, before it is rounded.
  double size_;
  int trials_ = 0;
  std::optional<Forecast> trial_;
};

}  // namespace mettle::store
