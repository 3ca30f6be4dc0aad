#pragma once

// Finding what an era's unit types are worth, by battles between veterans at equal points.

#include "analysis/encounter.hpp"

namespace mettle::content {

/// What is set against a mixed army.
enum class Trial : std::uint8_t {
  alone,    ///< An army of the one type.
  quarter,  ///< The same mixed army, with a quarter of its points spent on the type instead.
};

/// The scores of a type's two trials, from 0 to 1.
struct Showing {
  double alone = 0.5;
  double quarter = 0.5;

  /// Over 60% in either trial, give or take the margin.
  bool isTooCheap(double margin = 0) const { return std::max(alone, quarter) > 0.6 + margin; }
  /// Neither that, nor under 40% as a quarter.
  bool isFair(double margin = 0) const { return !isTooCheap(margin) && quarter >= 0.4 - margin; }
};

/// One battle of a trial, with the type on the first side. Each army has the era's usual points on average: the chance
/// that it gets a last unit is the share of its price that is left.
Setup battleOf(Trial trial, const bravado::Era& era, const bravado::UnitType& type, Board board, Random& random);
/// So many games of each trial, on generated fields, with sides swapped.
Showing showingOf(const bravado::Era& era, const bravado::UnitType& type, Board board, int games, Random& random);
/// The price that would just bring a type with this unfair showing within the bounds, the others' staying as they are.
int fairerPrice(int points, Showing showing);
/// The era on the fine tariff, with each price moved `gain` of the way to what its showing asks for.
bravado::Era repriced(bravado::Era era, std::span<const Showing> showings, double gain);

}  // namespace mettle::content
