#pragma once

#include <vector>

#include "engine/scene.hpp"
#include "field/reach.hpp"

namespace mettle::ai {

/// How far each cell is from the nearest goal, going round obstacles and paying for broken ground.
class March {
 public:
  /// `radius` is the marcher's: a wide base keeps off cells that it could not stand in.
  March(const Field& field, const std::vector<Point>& goals, Length radius);

  /// In cells.
  double from(Point at) const;

 private:
  const Field* field_;
  std::vector<int> costs_;
};

/// F11: the places that the scenario wants this side at, if there are any that it does not hold without `mover`.
std::vector<Point> scenarioGoals(const Scene& scene, PieceId mover);

/// Places worth weighing for a move: the reach's lattice and, on tape, points in contact with each enemy.
std::vector<Point> destinations(const Scene& scene, PieceId mover, const Reach& reach);

}  // namespace mettle::ai
