#include "field/rays.hpp"

#include <algorithm>
#include <numbers>
#include <optional>

#include "field/line.hpp"

namespace mettle {

namespace {

/// In cells: how far light goes past the middle of a straight wall, and into anything else that stops it.
constexpr double intoWall = 0.2;
constexpr double intoMass = 0.5;

bool stopsLight(const Map& map, Cell cell) { return screeningOf(map.at(cell)) == Screening::always; }

/// A straight wall is drawn along a line, and not as its cells. Returns how far a ray goes to meet that line; none if
/// the cell is not in the run of such a wall.
std::optional<double> toLineOfWall(const Map& map, Cell cell, Spot from, Spot way) {
  const auto isBuilt = [&](int columns, int rows) {
    const Terrain terrain = map.at(Cell::at(cell.column() + columns, cell.r + rows));
    return terrain == Terrain::wall || isShutDoor(terrain);
  };
  const auto along = [](double gap, double speed) { return speed == 0 ? -1 : gap / speed; };

  const bool isInRow = isBuilt(-1, 0) && isBuilt(1, 0);
  const bool isInColumn = isBuilt(0, -1) && isBuilt(0, 1);
  const bool isJunction = (isBuilt(-1, 0) || isBuilt(1, 0)) && (isBuilt(0, -1) || isBuilt(0, 1));
  if (!isBuilt(0, 0) || isJunction || (!isInRow && !isInColumn)) return std::nullopt;
  return isInRow ? along((cell.r * rowHeight) - from.y, way.y) : along(cell.column() + 0.25 - from.x, way.x);
}

double lengthOfRay(const Map& map, Point from, Spot way, double reach) {
  double end = reach;
  bool isInMass = false;

  walkLine(from, from + pointAt({way.x * reach, way.y * reach}), [&](const Stretch& stretch) {
    const auto cells = [&](Fraction share) {
      return reach * static_cast<double>(share.over) / static_cast<double>(share.under);
    };
    const double entry = cells(stretch.from);
    if (!stopsLight(map, stretch.cell)) {
      if (isInMass) end = std::min(end, entry - 0.05);
      return entry < end;
    }

    const std::optional<double> line = toLineOfWall(map, stretch.cell, spotOf(from), way);
    if (!line) {
      end = std::min(end, entry + intoMass);
      isInMass = true;
    } else if (*line >= 0 && *line <= cells(stretch.to) + 0.01) {
      end = std::min(end, std::max(*line, entry) + intoWall);
    }
    return entry < end;
  });
  return end;
}

}  // namespace

Rays castRays(const Map& map, Point from, Length reach) {
  Rays rays{};
  for (std::size_t ray = 0; ray < raysInTurn; ++ray) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(ray) / raysInTurn;
    rays[ray] = static_cast<float>(lengthOfRay(map, from, {std::cos(angle), std::sin(angle)}, 1.0 * reach / cellWidth));
  }
  return rays;
}

}  // namespace mettle
