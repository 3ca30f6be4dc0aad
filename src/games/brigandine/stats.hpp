#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/dice.hpp"

namespace mettle::brigandine {

/// B4
enum class Stat : std::uint8_t { atk, aim, def, iq };
constexpr std::string_view namesOf(Stat) { return "ATK AIM DEF IQ"; }

/// B4: how a stat die came to be.
enum class Origin : std::uint8_t { taken, rolled, set };
constexpr std::string_view namesOf(Origin) { return "taken rolled set"; }

enum class Flattening : std::uint8_t { none, wide, narrow };
constexpr std::string_view namesOf(Flattening) { return "none wide narrow"; }

struct StatDie {
  Die die = Die::d6;
  Origin origin = Origin::taken;

  bool operator==(const StatDie&) const = default;
};

using Stats = std::array<StatDie, countOf<Stat>>;

inline constexpr Throw fourD2{Die::d2, 4, false};

/// B4: the die that a total of 4d2 gives.
constexpr Die statDieFor(int total, Flattening flattening) {
  if (flattening == Flattening::wide && total != 6) return total < 6 ? Die::d4 : Die::d8;
  if (flattening == Flattening::narrow && total >= 5 && total <= 7) return Die::d6;
  return stepped(Die::d4, total - 4);
}

/// B4: the chance of rolling this die for a stat.
constexpr double chanceOfStatDie(Die die, Flattening flattening) {
  int ways = 0;
  for (unsigned twos = 0; twos < 16; ++twos)
    ways += static_cast<int>(statDieFor(4 + std::popcount(twos), flattening) == die);
  return ways / 16.0;
}

}  // namespace mettle::brigandine
