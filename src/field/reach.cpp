#include "field/reach.hpp"

#include <functional>
#include <queue>
#include <utility>

namespace mettle {
namespace {

/// The finest pitch that keeps the lattice to a few thousand nodes.
Length pitchFor(const Course& course, Reach::Detail detail) {
  if (course.field().onHexes() || detail == Reach::Detail::rough) return cellWidth;
  for (const int parts : {6, 4}) {
    if (detail == Reach::Detail::fine && course.span() * parts <= 24 * cellWidth) return cellWidth / parts;
  }
  return cellWidth / 2;
}

/// The six nearest lattice points, then the six towards the cells' corners, which is how narrow gaps lie.
constexpr std::array<Cell, 12> latticeSteps{
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}, {1, 1}, {-1, 2}, {-2, 1}, {-1, -1}, {1, -2}, {2, -1}}};

/// A bend must save this much to be worth one of the eight legs.
constexpr Length worthALeg = cellWidth / 100;

}  // namespace

/// Nodes to go on from, the cheapest first. Cost and index share one key, so that ties fall the same way on every
/// platform.
class Reach::Frontier {
 public:
  bool empty() const { return keys_.empty(); }
  void push(Length cost, int index) { keys_.push((std::int64_t{cost} << 24) + index); }
  int pop() {
    const auto index = static_cast<int>(keys_.top() & 0xFFFFFF);
    keys_.pop();
    return index;
  }

 private:
  std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> keys_;
};

Reach::Reach(Course course, Detail detail)
    : course_(std::move(course)),
      pitch_(pitchFor(course_, detail)),
      middle_(latticeAt(course_.mover().body.at)),
      radius_(course_.field().onHexes() ? course_.span() / pitch_ : (course_.span() * 7 / 6 / pitch_) + 2) {
  const std::size_t side = (2 * static_cast<std::size_t>(radius_)) + 1;
  nodes_.resize(1 + (side * side));
  auto node = nodes_.begin();
  *node = {.at = course_.mover().body.at, .cost = 0};
  for (int r = -radius_; r <= radius_; ++r) {
    for (int q = -radius_; q <= radius_; ++q) (++node)->at = Point{middle_.q + q, middle_.r + r} * pitch_;
  }
  if (course_.field().onHexes()) {
    searchHexes();
  } else {
    searchTape();
  }
}

Cell Reach::latticeAt(Point at) const { return cellAt(at * (cellWidth / pitch_)); }

int Reach::indexOf(Cell lattice) const {
  const Cell off = lattice - middle_;
  if (stepsBetween(off, {}) > radius_) return -1;
  return 1 + ((off.r + radius_) * ((2 * radius_) + 1)) + off.q + radius_;
}

/// A step costs the same from any side, so the first way into a cell is the cheapest. A cell is gone on from only if
/// another step could be paid for, and so its neighbours are on the lattice.
void Reach::searchHexes() {
  const int side = (2 * radius_) + 1;
  Frontier frontier;
  for (frontier.push(0, start); !frontier.empty();) {
    const int parent = frontier.pop();
    const Node& from = nodeAt(parent);
    const int here = parent == start ? indexOf(middle_) : parent;
    for (const Cell step : hexSteps) {
      const int index = here + (step.r * side) + step.q;
      Node& node = nodes_[static_cast<std::size_t>(index)];
      if (node.cost != unreached) continue;
      const Length cost = from.cost + course_.cost(from.at, node.at);
      if (course_.affords(cost, (from.legs + 1) * cellWidth)) join(parent, node, cost);
      if (node.cost <= course_.span() - cellWidth && node.open && node.legs < Path::capacity)
        frontier.push(cost, index);
    }
  }
}

void Reach::searchTape() {
  Frontier frontier;
  const auto spread = [&](int from, Cell lattice) {
    const int index = indexOf(lattice);
    if (index < 0 || nodeAt(index).settled) return;
    Node& node = nodes_[static_cast<std::size_t>(index)];
    const Length before = node.cost;
    offer(nodeAt(from).parent, node);
    offer(from, node);
    if (node.cost != before) frontier.push(node.cost, index);
  };
  spread(start, middle_);
  for (frontier.push(0, start); !frontier.empty();) {
    const int index = frontier.pop();
    Node& node = nodes_[static_cast<std::size_t>(index)];
    if (std::exchange(node.settled, true) || !node.open) continue;
    const Cell here = latticeAt(node.at);
    for (const Cell step : latticeSteps) spread(index, here + step);
  }
}

/// On tape.
void Reach::offer(int parent, Node& node) const {
  const Node& from = nodeAt(parent);
  if (node.offered == parent || from.legs == maxLegs) return;
  // What this path must cost less than: a path with fewer legs wins a near tie.
  std::int64_t bar = std::int64_t{course_.span()} * 2;
  if (node.cost != unreached) bar = node.cost + ((node.legs - from.legs - 1) * worthALeg);
  const std::int64_t room = std::min<std::int64_t>(bar, course_.span()) - from.cost;
  if (room < 0 || norm(node.at - from.at) > room * room) return;
  node.offered = parent;
  const Length cost = from.cost + course_.cost(from.at, node.at);
  const Length distance = parent == start ? length(node.at - from.at) : cost;
  if (cost < bar + static_cast<int>(node.cost == unreached) && course_.affords(cost, distance))
    join(parent, node, cost);
}

/// Makes this the way to the node, if the leg is clear.
void Reach::join(int parent, Node& node, Length cost) const {
  const Node& from = nodeAt(parent);
  const bool open = !course_.judgeLeg(from.at, node.at, false);
  if (!open && course_.judgeLeg(from.at, node.at, true)) return;
  node = {node.at, cost, parent, parent, static_cast<std::uint8_t>(from.legs + 1), false, open};
}

/// The best last leg to a point, from the lattice around it.
Reach::Node Reach::arrivalAt(Point at) const {
  const Cell lattice = latticeAt(at);
  const int nearest = indexOf(lattice);
  if (nearest < 0) return {at};
  if (nodeAt(nearest).at == at) return nodeAt(nearest);
  Node node{at};
  if (course_.field().onHexes()) return node;
  offer(start, node);
  for (std::size_t step = 0; step <= 6; ++step) {
    const int index = step == 6 ? nearest : indexOf(lattice + latticeSteps[step]);
    if (index < 0 || nodeAt(index).cost == unreached) continue;
    offer(nodeAt(index).parent, node);
    if (nodeAt(index).open) offer(index, node);
  }
  return node;
}

bool Reach::endsAt(const Node& node) const { return node.cost != unreached && !course_.judgeEnd(node.at); }

bool Reach::contains(Point at) const { return at == nodeAt(start).at ? !course_.judgeEnd(at) : endsAt(arrivalAt(at)); }

std::vector<Place> Reach::places() const {
  std::vector<Place> places;
  for (const Node& node : nodes_) {
    if (node.at != nodeAt(start).at && endsAt(node)) places.push_back({node.at, node.cost});
  }
  return places;
}

std::optional<Path> Reach::pathTo(Point at) const {
  const Point origin = nodeAt(start).at;
  Node node = arrivalAt(at);
  if (at == origin || !endsAt(node)) return std::nullopt;
  Path path{at};
  while (node.parent != start) {
    const Node* before = &nodeAt(node.parent);
    // Of the equally cheap steps on hexes, take the one nearest to the straight line.
    for (std::size_t step = 0; course_.field().onHexes() && step < 6; ++step) {
      const int index = indexOf(cellAt(node.at) + latticeSteps[step]);
      if (index < 0) continue;
      const Node& other = nodeAt(index);
      const auto offLine = [&](const Node& n) { return std::abs(cross(at - origin, n.at - origin)); };
      if (other.open && other.cost == before->cost && other.legs <= before->legs && offLine(other) < offLine(*before)) {
        before = &other;
      }
    }
    node = *before;
    path.push_back(node.at);
  }
  std::ranges::reverse(path);
  return path;
}

Reaches::Reaches(Courses courses, Reach::Detail detail) : courses_(std::move(courses)) {
  for (const Course& course : courses_) reaches_.emplace_back(course, detail);
}

const Reach& Reaches::widest() const {
  return *std::ranges::max_element(reaches_, {}, [](const Reach& reach) { return reach.course().span(); });
}

std::vector<Point> Reaches::places() const {
  std::vector<Point> points;
  for (const Reach& reach : reaches_) {
    for (const Place& place : reach.places()) {
      if (&reach == reaches_.data() || !reaches_[0].contains(place.at)) points.push_back(place.at);
    }
  }
  return points;
}

bool Reaches::contains(Point at) const {
  return std::ranges::any_of(reaches_, [&](const Reach& reach) { return reach.contains(at); });
}

std::optional<Path> Reaches::pathTo(Point at) const {
  for (const Reach& reach : reaches_) {
    if (std::optional<Path> path = reach.pathTo(at)) return path;
  }
  return std::nullopt;
}

}  // namespace mettle
