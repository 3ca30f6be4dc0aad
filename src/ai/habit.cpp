#include "ai/habit.hpp"

#include <numeric>

namespace mettle::ai {

Habits habitsIn(const Events& history, const Table& table) {
  constexpr Habit ofStranger{0.3, 0.35, 0.25, 0.1};
  Habits habits{ofStranger, ofStranger};
  double weight = 1;
  for (auto event = history.rbegin(); event != history.rend() && weight > 0.2; ++event) {
    const auto* revealed = std::get_if<Revealed>(&*event);
    if (revealed == nullptr) continue;
    std::array<std::size_t, 2> highest{};
    for (const Piece& piece : table.pieces)
      highest[piece.side] = std::max<std::size_t>(highest[piece.side], revealed->bids[piece.seat]);
    for (std::size_t side = 0; side < habits.size(); ++side) {
      if (highest[side] - 1 < habits[side].size()) habits[side][highest[side] - 1] += weight;
    }
    weight *= 0.85;
  }
  for (Habit& habit : habits) {
    const double total = std::accumulate(habit.begin(), habit.end(), 0.0);
    for (double& chance : habit) chance /= total;
  }
  return habits;
}

double chanceOfOutbidding(const Habit& habit, int number) {
  return std::accumulate(habit.begin(), habit.begin() + number, -habit[static_cast<std::size_t>(number) - 1] / 2);
}

}  // namespace mettle::ai
