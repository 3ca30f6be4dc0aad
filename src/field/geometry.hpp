#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>

namespace mettle {

/// A distance in fine units, of which `cellWidth` span a cell.
using Length = std::int32_t;
/// Fine enough for a hundredth of an inch in 3″ cells, and divisible enough to put cell corners on whole numbers.
inline constexpr Length cellWidth = 600;

/// A place or a displacement in fine axial coordinates: q runs east and r runs 60° south of east.
struct Point {
  Length q = 0;
  Length r = 0;

  bool operator==(const Point&) const = default;
  constexpr Point operator+(Point other) const { return {q + other.q, r + other.r}; }
  constexpr Point operator-(Point other) const { return {q - other.q, r - other.r}; }
  constexpr Point operator*(int factor) const { return {q * factor, r * factor}; }
};

/// A hexagonal cell with a corner at its top, in axial coordinates.
struct Cell {
  int q = 0;
  int r = 0;

  bool operator==(const Cell&) const = default;
  constexpr Cell operator+(Cell other) const { return {q + other.q, r + other.r}; }
  constexpr Cell operator-(Cell other) const { return {q - other.q, r - other.r}; }

  /// Maps are written in columns and rows, with odd rows half a cell to the east.
  constexpr int column() const { return q + (r >> 1); }
  static constexpr Cell at(int column, int row) { return {column - (row >> 1), row}; }
  constexpr Point centre() const { return {q * cellWidth, r * cellWidth}; }
};

/// The steps to a cell's neighbours, clockwise from the east.
inline constexpr std::array<Cell, 6> hexSteps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
/// From a cell's centre to its corners. Corners i − 1 and i end the edge shared with neighbour i.
inline constexpr std::array<Point, 6> hexCorners{
    {{200, 200}, {-200, 400}, {-400, 200}, {-200, -200}, {200, -400}, {400, -200}}};

/// Rounds towards minus infinity. The divisor is positive.
constexpr std::int64_t floorDivide(std::int64_t dividend, std::int64_t divisor) {
  return (dividend >= 0 ? dividend : dividend - divisor + 1) / divisor;
}

/// The square of the length.
constexpr std::int64_t norm(Point a) {
  return (std::int64_t{a.q} * a.q) + (std::int64_t{a.q} * a.r) + (std::int64_t{a.r} * a.r);
}
/// Twice the dot product.
constexpr std::int64_t doubleDot(Point a, Point b) {
  return (std::int64_t{a.q} * ((2 * b.q) + b.r)) + (std::int64_t{a.r} * (b.q + (2 * b.r)));
}
/// The cross product times 2/√3: positive when b lies clockwise of a.
constexpr std::int64_t cross(Point a, Point b) { return (std::int64_t{a.q} * b.r) - (std::int64_t{a.r} * b.q); }

/// Rounded up, so that `length(a) <= limit` is exact. Square roots are correctly rounded on every platform.
inline Length length(Point a) { return static_cast<Length>(std::ceil(std::sqrt(static_cast<double>(norm(a))))); }

/// The same direction at another length, rounded towards zero.
inline Point withLength(Point a, Length wanted) {
  const double scale = a == Point{} ? 0 : wanted / std::sqrt(static_cast<double>(norm(a)));
  return {static_cast<Length>(a.q * scale), static_cast<Length>(a.r * scale)};
}

constexpr int stepsBetween(Cell a, Cell b) {
  const Cell d = a - b;
  const auto size = [](int value) { return value < 0 ? -value : value; };
  return (size(d.q) + size(d.r) + size(d.q + d.r)) / 2;
}

/// The cell whose centre is nearest.
constexpr Cell cellAt(Point point) {
  const auto rounded = [](Length value) { return static_cast<int>(floorDivide(value + (cellWidth / 2), cellWidth)); };
  Cell cell{rounded(point.q), rounded(point.r)};
  const Point off = point - cell.centre();
  const int east = (2 * off.q) + off.r;
  const int south = off.q + (2 * off.r);
  if (std::max(east, -east) >= std::max(south, -south)) {
    cell.q += static_cast<int>(east > cellWidth) - static_cast<int>(east < -cellWidth);
  } else {
    cell.r += static_cast<int>(south > cellWidth) - static_cast<int>(south < -cellWidth);
  }
  return cell;
}

/// A quicker `cellAt`, for a point that is known to be a cell's centre.
constexpr Cell cellCentredAt(Point centre) { return {centre.q / cellWidth, centre.r / cellWidth}; }

/// Whether some point of the segment is nearer to `centre` than the square root of `limit`.
constexpr bool passesNearer(Point from, Point to, Point centre, std::int64_t limit) {
  const Point along = to - from;
  const Point off = centre - from;
  const std::int64_t projection = doubleDot(along, off);
  if (projection <= 0) return norm(off) < limit;
  if (projection >= 2 * norm(along)) return norm(centre - to) < limit;
  // Doubles keep the products from overflowing, and are exact at the sizes where the answer is close.
  const auto area = static_cast<double>(cross(along, off));
  return 3 * area * area < 4 * static_cast<double>(limit) * static_cast<double>(norm(along));
}

/// A place on the screen's axes, in cells: x east and y south. For drawing and reporting, never for rules.
struct Spot {
  double x = 0;
  double y = 0;
};

inline constexpr double rowHeight = 0.8660254037844386;

constexpr Spot spotOf(Point point) {
  return {(point.q + (point.r / 2.0)) / cellWidth, point.r * rowHeight / cellWidth};
}

inline Point pointAt(Spot spot) {
  const double r = std::round(spot.y / rowHeight * cellWidth);
  return {static_cast<Length>(std::round((spot.x * cellWidth) - (r / 2))), static_cast<Length>(r)};
}

}  // namespace mettle
