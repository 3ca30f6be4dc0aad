#pragma once

// B38: the two kinds of check, and their exact odds.

#include "core/dice.hpp"

namespace mettle::brigandine {

/// B38: the chance that one exploding die beats another.
constexpr double chanceToBeat(Throw own, Die against) {
  double chance = 0;
  for (int score = 0; score <= highestResult; ++score)
    chance += chanceOfExactly(against, score) * chanceAtLeast(own, score + 1);
  return chance;
}

inline constexpr int mostFigures = 12;

/// B38: the hits for a total of 2d6.
constexpr int skillHits(int roll, int figures) {
  constexpr auto table = std::to_array<std::array<std::uint8_t, mostFigures>>({
      {0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2},
      {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2},
      {0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4},
      {0, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5},
      {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6},
      {1, 1, 2, 3, 3, 4, 4, 5, 6, 6, 7, 7},
      {1, 2, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10},
      {1, 3, 4, 5, 6, 8, 9, 10, 11, 13, 14, 16},
      {2, 3, 5, 6, 8, 9, 11, 13, 14, 16, 18, 19},
      {2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24},
      {3, 5, 8, 10, 13, 15, 18, 20, 23, 25, 28, 30},
  });
  const int row = std::clamp(roll, 2, 12) - 2;
  const int column = std::clamp(figures, 1, mostFigures) - 1;
  return table[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
}

inline constexpr int mostSkillHits = skillHits(12, mostFigures);

/// B38: the least total that scores so many hits at once; 13 if none does.
constexpr int skillNeed(int figures, int hits) {
  int roll = 2;
  while (roll <= 12 && skillHits(roll, figures) < hits) ++roll;
  return roll;
}

constexpr double chanceOfSkill(int figures, int hits) { return chanceOnTwoD6(skillNeed(figures, hits)); }

}  // namespace mettle::brigandine
