#include "ai/march.hpp"

namespace mettle::ai {

namespace {

int priceOf(Terrain terrain) {
  if (isShutDoor(terrain)) return isGate(terrain) ? 5 : 2;
  return isBroken(terrain) ? 2 : 1;
}

std::vector<int> costsTo(const Map& map, const std::vector<Cell>& goals) {
  constexpr int unreached = March::unreached;
  std::vector<int> costs(map.cells.size());

  // The map within a border, so that each neighbour is a fixed step away and none is off the edge. Nothing is cheaper
  // than `closed`, so nothing enters such a cell.
  constexpr int closed = -1;
  const int width = map.columns + (map.rows / 2) + 2;
  const auto placeOf = [&](Cell cell) { return ((cell.r + 1) * width) + cell.q + (map.rows / 2) + 1; };
  struct Node {
    int cost = closed;
    int price = 1;
  };
  std::vector<Node> nodes(static_cast<std::size_t>(width) * (static_cast<std::size_t>(map.rows) + 2));
  const auto nodeAt = [&](int place) -> Node& { return nodes[static_cast<std::size_t>(place)]; };
  const auto forEachCell = [&](auto visit) {
    for (int row = 0; row < map.rows; ++row) {
      const Cell first = Cell::at(0, row);
      for (int column = 0; column < map.columns; ++column)
        visit(map.indexOf(first) + static_cast<std::size_t>(column), nodeAt(placeOf(first) + column));
    }
  };
  forEachCell([&](std::size_t index, Node& node) {
    node = {isAlwaysImpassable(map.cells[index]) ? closed : unreached, priceOf(map.cells[index])};
  });

  std::vector<int> frontier;
  frontier.reserve(costs.size());
  for (const Cell goal : goals) {
    frontier.push_back(placeOf(goal));
    nodeAt(frontier.back()).cost = 0;
  }

  for (std::size_t done = 0; done < frontier.size(); ++done) {
    const int place = frontier[done];
    const int cost = nodeAt(place).cost + nodeAt(place).price;
    for (const int step : {1, width, width - 1, -1, -width, 1 - width}) {
      if (nodeAt(place + step).cost <= cost) continue;
      nodeAt(place + step).cost = cost;
      frontier.push_back(place + step);
    }
  }

  forEachCell([&](std::size_t index, const Node& node) { costs[index] = node.cost == closed ? unreached : node.cost; });
  return costs;
}

/// The soldiers of a side march on the same enemies, one after another, so the last answer is kept.
const std::vector<int>& rememberedCostsTo(const Map& map, const std::vector<Cell>& goals) {
  thread_local struct {
    Map map;
    std::vector<Cell> goals;
    std::vector<int> costs;
  } last;

  if (!std::ranges::is_permutation(goals, last.goals) || map != last.map) last = {map, goals, costsTo(map, goals)};
  return last.costs;
}

}  // namespace

March::March(const Field& field, const std::vector<Point>& goals) : field_(&field) {
  std::vector<Cell> cells;
  cells.reserve(goals.size());
  for (const Point goal : goals) cells.push_back(field.map.clamped(cellAt(goal)));
  costs_ = rememberedCostsTo(field.map, cells);
}

double March::from(Point at) const {
  const Map& map = field_->map;
  double best = unreached;
  map.forCellsNear(map.clamped(cellAt(at)), field_->onHexes() ? 0 : 1, [&](Cell cell) {
    const int cost = costs_[map.indexOf(cell)] + (isShutDoor(map.at(cell)) ? priceOf(map.at(cell)) - 1 : 0);
    if (cost < best) best = std::min(best, cost + (static_cast<double>(length(cell.centre() - at)) / cellWidth));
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
