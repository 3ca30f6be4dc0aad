#include "field/field.hpp"

#include "field/line.hpp"

namespace mettle {

namespace {

/// A stretch of a line, without its length.
struct Crossing {
  Cell cell;
  Cell beside;
};

/// Lines between cells' centres are walked once and for all, up to so many steps.
constexpr int longestKnownLine = 12;

/// What the line crosses from the centre of the cell at the origin to that of another.
const std::vector<Crossing>& knownLineTo(Cell end) {
  constexpr int side = (2 * longestKnownLine) + 1;
  static const auto lines = [] {
    std::vector<std::vector<Crossing>> all;
    for (int index = 0; index < side * side; ++index) {
      std::vector<Crossing>& line = all.emplace_back();
      const Cell to{(index % side) - longestKnownLine, (index / side) - longestKnownLine};
      walkLine({}, to.centre(), [&](const Stretch& stretch) {
        line.push_back({stretch.cell, stretch.beside});
        return true;
      });
    }
    return all;
  }();

  const int index = ((end.r + longestKnownLine) * side) + end.q + longestKnownLine;
  return lines[static_cast<std::size_t>(index)];
}

/// Calls `visit(crossing)` for what the line crosses, in order, until it returns false.
template <class Visit>
void forCrossings(Point from, Point to, Visit visit) {
  const Cell first = cellCentredAt(from);
  const Cell last = cellCentredAt(to);
  if (first.centre() != from || last.centre() != to || stepsBetween(first, last) > longestKnownLine) {
    walkLine(from, to, [&](const Stretch& stretch) { return visit(Crossing{stretch.cell, stretch.beside}); });
    return;
  }

  for (const Crossing& crossing : knownLineTo(last - first)) {
    if (!visit(Crossing{first + crossing.cell, first + crossing.beside})) return;
  }
}

}  // namespace

bool Field::holds(Body body) const {
  if (onHexes()) return body.at == cellCentredAt(body.at).centre() && map.contains(cellCentredAt(body.at));
  // A centre stays in the rectangle that holds every cell's centre, so a wide base may overhang the edge.
  const Length doubleX = (2 * body.at.q) + body.at.r;
  return doubleX >= 0 && doubleX <= ((2 * map.columns) - 1) * cellWidth && body.at.r >= 0 &&
         body.at.r <= (map.rows - 1) * cellWidth;
}

bool Field::walledOff(Body a, Body b) const {
  // Only a wide base overhangs a wall far enough to reach across it.
  if (onHexes() || a.radius + b.radius <= cellWidth) return false;

  constexpr std::int64_t halfCell = (cellWidth / 2) + 1;
  bool walled = false;
  map.forCellsNear(cellAt(a.at), 2, [&](Cell cell) {
    walled = walled || (isImpassable(map.at(cell)) && passesNearer(a.at, b.at, cell.centre(), halfCell * halfCell));
  });
  return walled;
}

bool Field::barred(Point from, Point to) const {
  const auto bars = [&](Cell cell) {
    return (!map.contains(cell) || isBarrier(map.at(cell))) && cell != cellAt(from) && cell != cellAt(to);
  };

  bool found = false;
  forCrossings(from, to, [&](Crossing crossing) {
    const auto [cell, beside] = crossing;
    found = bars(cell) && bars(beside) && (map.contains(cell) || map.contains(beside));
    return !found;
  });
  return found;
}

Objection Field::judgeGround(Body body) const {
  if (!holds(body)) return Refusal{"F5", "That is off the board."};

  const std::int64_t clearance = clearanceOf(body.radius);
  bool blocked = false;
  map.forCellsNear(cellAt(body.at), onHexes() ? 0 : 1, [&](Cell cell) {
    blocked = blocked || (isImpassable(map.at(cell)) && norm(body.at - cell.centre()) < clearance * clearance);
  });
  if (blocked) return Refusal{"F4", "Nobody can stand on ground that cannot be crossed."};
  return {};
}

Point Field::touching(Length radius, Body other, Point towards) const {
  const Point direction = towards == other.at ? Point{cellWidth, 0} : towards - other.at;
  if (onHexes()) return snapped(other.at + withLength(direction, cellWidth));
  // A hair's breadth apart, so that rounding cannot make the bases overlap.
  return other.at + withLength(direction, radius + other.radius + 4);
}

Point Field::facingTowards(Point direction) const {
  if (!onHexes() && direction != Point{}) return withLength(direction, cellWidth);
  // A tie goes clockwise, which favours neither side.
  return std::ranges::max(
      hexCorners, {}, [&](Point corner) { return std::pair(doubleDot(corner, direction), cross(direction, corner)); });
}

bool Field::isFacing(Point facing) const {
  return onHexes() ? std::ranges::contains(hexCorners, facing) : facing != Point{} && length(facing) <= cellWidth + 2;
}

std::optional<Cell> Field::sightBlocker(Point from, Point to, std::span<const Body> screens) const {
  const Cell first = map.clamped(cellAt(from));
  const Cell last = map.clamped(cellAt(to));
  const bool fromAbove = map.at(first) == Terrain::hill || map.at(last) == Terrain::hill;
  if (fromAbove) screens = {};
  for (const Body& screen : screens) {
    if (!onHexes() && passesNearer(from, to, screen.at, std::int64_t{screen.radius} * screen.radius))
      return cellAt(screen.at);
  }
  const auto blocks = [&](Cell cell) {
    if (onHexes() && std::ranges::contains(screens, cell.centre(), &Body::at)) return true;
    switch (screeningOf(map.at(cell))) {
      case Screening::always: return true;
      case Screening::beyond: return cell != first && cell != last;
      case Screening::fromBelow: return !fromAbove;
      default: return false;
    }
  };
  std::optional<Cell> blocker;
  forCrossings(from, to, [&](Crossing crossing) {
    if (!blocks(crossing.cell) || !blocks(crossing.beside)) return true;
    blocker = map.contains(crossing.cell) ? crossing.cell : crossing.beside;
    return false;
  });
  return blocker;
}

std::string Field::label(Length distance, std::optional<Length> limit) const {
  // Hundredths of the unit to an inch, and how many hundredths the figure is rounded to.
  const std::int64_t rate = entryFor(scale, std::array{100, 254, 5000});
  const std::int64_t step = scale == Scale::yards ? 100 : 10;
  const auto rounded = [&](Length exact) { return ((exact * rate / step) + (inch / 2)) / inch * step; };
  std::int64_t hundredths = rounded(distance);
  if (limit && distance > *limit && hundredths <= rounded(*limit)) {
    hundredths = std::max(((distance * rate) + inch - 1) / inch, rounded(*limit) + 1);
  }
  std::string text = concat(hundredths / 100);
  if (hundredths % 100 != 0) text += concat('.', hundredths / 10 % 10);
  if (hundredths % 10 != 0) text += concat(hundredths % 10);
  return text + entryFor(scale, std::array{"″", " cm", " yd"});
}

}  // namespace mettle
