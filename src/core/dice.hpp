#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string_view>

#include "core/bounded.hpp"
#include "core/names.hpp"

namespace mettle {

/// B1: the dice chain.
enum class Die : std::uint8_t { d0, d1, d2, d3, d4, d5, d6, d7, d8, d10, d12, d14, d16, d20, d24, d30 };
constexpr std::string_view namesOf(Die) { return "d0 d1 d2 d3 d4 d5 d6 d7 d8 d10 d12 d14 d16 d20 d24 d30"; }

constexpr int sides(Die die) {
  constexpr std::array chain{0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30};
  return entryFor(die, chain);
}

/// B1: moves a die along the chain, whose ends hold. Sum the steps before calling this.
constexpr Die stepped(Die die, int steps) {
  return static_cast<Die>(std::clamp(static_cast<int>(die) + steps, 0, static_cast<int>(Die::d30)));
}

/// B2: where an exploding die stops.
inline constexpr int highestResult = 99;

inline constexpr std::size_t maxDice = 48;
/// What each die of a throw came to, explosions included.
using Faces = Bounded<std::uint8_t, maxDice>;

constexpr int total(const Faces& faces) { return std::accumulate(faces.begin(), faces.end(), 0); }

/// Dice of one size, thrown together.
struct Throw {
  Die die = Die::d6;
  std::uint8_t count = 1;
  bool explodes = false;
  /// B26: the first of them is a d6 instead.
  bool withD6 = false;
  /// B36: the die that is thrown in place of a 1; a d0 for none.
  Die luck = Die::d0;

  bool operator==(const Throw&) const = default;
  constexpr Die dieAt(std::size_t index) const { return withD6 && index == 0 ? Die::d6 : die; }
};

inline constexpr Throw oneD6{Die::d6, 1, false};
inline constexpr Throw twoD6{Die::d6, 2, false};

constexpr bool canShow(Throw dice, std::size_t index, int result) {
  const int top = sides(dice.dieAt(index));
  if (top <= 1) return result == top;
  return result >= 1 && result <= (dice.explodes ? highestResult : top);
}

/// B2: the result of one die, where each call of `face(sides)` throws it once.
template <class Face>
constexpr int rollOne(Die die, bool explodes, Face face) {
  const int top = sides(die);
  if (top <= 1) return top;
  int result = face(top);
  if (explodes && result == top) {
    while (result < highestResult && face(top) == top) ++result;
  }
  return result;
}

/// B2: the chance that an exploding die comes to `score` or more.
constexpr double chanceAtLeast(Die die, int score) {
  const int top = sides(die);
  if (top <= 1) return score <= top ? 1 : 0;
  if (score > highestResult) return 0;
  if (score <= top) return static_cast<double>(top - std::max(score, 1) + 1) / top;
  double chance = 1;
  for (int needed = top; needed <= score; ++needed) chance /= top;
  return chance;
}

constexpr double chanceOfExactly(Die die, int score) {
  return chanceAtLeast(die, score) - chanceAtLeast(die, score + 1);
}

/// B36: the same two for a stat die of this throw, with its luck.
constexpr double chanceAtLeast(Throw dice, int score) {
  const double plain = chanceAtLeast(dice.die, score);
  if (dice.luck == Die::d0 || sides(dice.die) <= 1 || score <= 1) return plain;
  return plain + (chanceAtLeast(dice.luck, score) / sides(dice.die));
}

constexpr double chanceOfExactly(Throw dice, int score) {
  return chanceAtLeast(dice, score) - chanceAtLeast(dice, score + 1);
}

/// The chance that 2d6 come to `score` or more.
constexpr double chanceOnTwoD6(int score) {
  int ways = 0;
  for (int first = 1; first <= 6; ++first) ways += std::clamp(first + 7 - score, 0, 6);
  return ways / 36.0;
}

/// The same for one plain d6 or two.
constexpr double chanceOnPlainD6(int count, int score) {
  return count == 2 ? chanceOnTwoD6(score) : std::clamp(7 - score, 0, 6) / 6.0;
}

}  // namespace mettle
