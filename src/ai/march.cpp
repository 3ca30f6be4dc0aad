#include "ai/march.hpp"

#include <deque>

namespace mettle::ai {

March::March(const Field& field, const std::vector<Point>& goals)
    : field_(&field), costs_(field.map.cells.size(), unreached) {
  const Map& map = field.map;
  const auto price = [&](Cell cell) { return isBroken(map.at(cell)) ? 2 : 1; };
  std::deque<Cell> frontier;
  for (const Point goal : goals) {
    frontier.push_back(map.clamped(cellAt(goal)));
    costs_[map.indexOf(frontier.back())] = 0;
  }
  for (; !frontier.empty(); frontier.pop_front()) {
    const int cost = costs_[map.indexOf(frontier.front())] + price(frontier.front());
    for (const Cell step : hexSteps) {
      const Cell next = frontier.front() + step;
      if (isImpassable(map.at(next)) || costs_[map.indexOf(next)] <= cost) continue;
      costs_[map.indexOf(next)] = cost;
      frontier.push_back(next);
    }
  }
}

double March::from(Point at) const {
  const Map& map = field_->map;
  double best = unreached;
  map.forCellsNear(map.clamped(cellAt(at)), field_->onHexes() ? 0 : 1, [&](Cell cell) {
    best = std::min(best, costs_[map.indexOf(cell)] + (static_cast<double>(length(cell.centre() - at)) / cellWidth));
  });
  return best;
}

}  // namespace mettle::ai
