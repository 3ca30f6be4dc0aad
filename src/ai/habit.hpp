#pragma once

#include "engine/event.hpp"

namespace mettle::ai {

/// The chance of each bid from 1 to 6, for a side that goes on as it has lately.
using Habit = std::array<double, 6>;
using Habits = std::array<Habit, 2>;

/// From the bids that have been revealed, with the latest counting most.
Habits habitsIn(const Events& history, const Table& table);
/// A tie counts as half.
double chanceOfOutbidding(const Habit& habit, int number);

}  // namespace mettle::ai
