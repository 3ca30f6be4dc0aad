#pragma once

#include "match/record.hpp"

namespace mettle {

/// What a side's dice of one kind came to, against what they would on average.
struct Fortune {
  int rolls = 0;
  int actual = 0;
  double expected = 0;
  double variance = 0;

  /// How many standard deviations it is above expectation.
  double luck() const;
};

enum class Luck : std::uint8_t { attacks, defences, tests, initiative };
constexpr std::string_view namesOf(Luck) { return "hits hits-stopped tests-passed initiative"; }

/// For each side and kind of roll, from the events alone.
using Fortunes = std::array<std::array<Fortune, countOf<Luck>>, 2>;
Fortunes fortunesOf(const Record& record);

}  // namespace mettle
