#pragma once

#include <array>
#include <cstdint>

#include "field/geometry.hpp"

namespace mettle {

/// A share of the way along a line.
struct Fraction {
  std::int64_t over = 0;
  std::int64_t under = 1;

  constexpr bool operator<(Fraction other) const { return over * other.under < other.over * under; }
  constexpr Length of(Length whole) const { return static_cast<Length>(whole * over / under); }
};

/// The part of a line that lies in one cell.
struct Stretch {
  Cell cell;
  /// The cell across the edge, where the line runs exactly along one; otherwise `cell` again.
  Cell beside;
  Fraction from;
  Fraction to;
};

/// Calls `visit(stretch)` for each stretch of the line, in order, until it returns false.
/// Cells that the line only touches at a point are left out.
template <class Visit>
constexpr void walkLine(Point from, Point to, Visit visit) {
  // A cell is where three slabs cross, each reaching `cellWidth` either way from its centre along one of these axes.
  const auto axes = [](Point p) { return std::array<int, 3>{(2 * p.q) + p.r, p.q + (2 * p.r), p.r - p.q}; };
  const std::array<int, 3> speed = axes(to - from);
  Cell cell = cellAt(from);
  Fraction entered;
  while (entered.over < entered.under) {
    const std::array<int, 3> start = axes(from - cell.centre());
    Stretch stretch{cell, cell, entered, {1, 1}};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      if (speed[axis] == 0) {
        if (start[axis] == cellWidth) stretch.beside = stretch.cell + hexSteps[axis];
        if (start[axis] == -cellWidth) stretch.beside = stretch.cell - hexSteps[axis];
        continue;
      }
      const bool forward = speed[axis] > 0;
      const Fraction exit =
          forward ? Fraction{cellWidth - start[axis], speed[axis]} : Fraction{cellWidth + start[axis], -speed[axis]};
      if (exit < stretch.to) {
        stretch.to = exit;
        cell = stretch.cell + hexSteps[forward ? axis : axis + 3];
      }
    }
    if (entered < stretch.to && !visit(stretch)) return;
    entered = stretch.to;
  }
}

/// F8: the cell nearest to a straight line at the given step along it, and the other one on a tie.
/// The line leaves `from` in the direction of `heading`, and may go on past its length.
constexpr std::array<Cell, 2> cellsOnLine(Cell from, Cell heading, int step) {
  const std::array<int, 3> cube{heading.q, heading.r, -heading.q - heading.r};
  const int steps = stepsBetween(heading, {});
  std::size_t major = 0;
  while (cube[major] != steps && cube[major] != -steps) ++major;
  const std::size_t minor = (major + 1) % 3;
  std::array<Cell, 2> cells;
  for (std::size_t tie = 0; tie < 2; ++tie) {
    std::array<int, 3> at{};
    at[major] = cube[major] / steps * step;
    const std::int64_t doubled = (std::int64_t{2} * cube[minor] * step) + steps - static_cast<int>(tie);
    at[minor] = static_cast<int>(floorDivide(doubled, std::int64_t{2} * steps));
    at[(major + 2) % 3] = -at[major] - at[minor];
    cells[tie] = from + Cell{at[0], at[1]};
  }
  return cells;
}

}  // namespace mettle
