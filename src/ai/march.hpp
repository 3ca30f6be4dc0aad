#pragma once

#include <vector>

#include "field/field.hpp"

namespace mettle::ai {

/// How far each cell is from the nearest goal, going round obstacles and paying for broken ground and shut doors.
class March {
 public:
  March(const Field& field, const std::vector<Point>& goals);

  static constexpr int unreached = 9999;
  /// In cells.
  double from(Point at) const;
  /// Whether the best way from a place, or one nearly as good, goes next through this door.
  bool leadsThrough(Cell door, Point from) const;

 private:
  const Field* field_;
  std::vector<int> costs_;
};

}  // namespace mettle::ai
