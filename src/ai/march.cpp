#include "ai/march.hpp"

namespace mettle::ai {

namespace {

int priceOf(Terrain terrain) {
  if (isShutDoor(terrain)) return isGate(terrain) ? 5 : 2;
  return isBroken(terrain) ? 2 : 1;
}

}  // namespace

March::March(const Field& field, const std::vector<Point>& goals)
    : field_(&field), costs_(field.map.cells.size(), unreached) {
  const Map& map = field.map;

  std::vector<Cell> frontier;
  frontier.reserve(costs_.size());
  for (const Point goal : goals) {
    frontier.push_back(map.clamped(cellAt(goal)));
    costs_[map.indexOf(frontier.back())] = 0;
  }

  for (std::size_t done = 0; done < frontier.size(); ++done) {
    const Cell cell = frontier[done];
    const std::size_t index = map.indexOf(cell);
    const int cost = costs_[index] + priceOf(map.cells[index]);

    for (const Cell step : hexSteps) {
      const Cell next = cell + step;
      if (!map.contains(next)) continue;

      const std::size_t place = map.indexOf(next);
      if (costs_[place] <= cost || isAlwaysImpassable(map.cells[place])) continue;
      costs_[place] = cost;
      frontier.push_back(next);
    }
  }
}

double March::from(Point at) const {
  const Map& map = field_->map;
  double best = unreached;
  map.forCellsNear(map.clamped(cellAt(at)), field_->onHexes() ? 0 : 1, [&](Cell cell) {
    const int cost = costs_[map.indexOf(cell)] + (isShutDoor(map.at(cell)) ? priceOf(map.at(cell)) - 1 : 0);
    best = std::min(best, cost + (static_cast<double>(length(cell.centre() - at)) / cellWidth));
  });
  return best;
}

bool March::leadsThrough(Cell door, Point from) const {
  const Map& map = field_->map;
  const int beyond = costs_[map.indexOf(door)];
  const int here = costs_[map.indexOf(map.clamped(cellAt(from)))];
  return beyond < here && beyond + priceOf(map.at(door)) <= here + 1;
}

}  // namespace mettle::ai
