#pragma once

#include <functional>
#include <vector>

#include "core/gradual.hpp"
#include "engine/battlefield.hpp"
#include "field/reach.hpp"

namespace mettle {

/// Part of a board, ready to be shaded.
struct Region {
  /// Convex, and not overlapping.
  std::vector<std::vector<Point>> patches;
  /// Closed loops.
  std::vector<std::vector<Point>> outlines;
};

using PointTest = std::function<bool(Point)>;

/// The places within `radius` of `centre` that pass the test: whole cells on hexes, and on tape a shape traced
/// through a lattice of the given pitch. It is empty until it is whole, and needs what the test refers to until then.
Gradual<Region> regionWhere(const Field& field, Point centre, Length radius, Length pitch, PointTest test);

/// F6: the places where a move can end, and the one where the mover stands.
Gradual<Region> regionOf(const Reaches& reach);
Gradual<Region> regionOf(const Reach& reach);

/// The cells of a zone, traced again only when the zone changes.
class ZoneRegion {
 public:
  const Region& of(const Zone& zone);

 private:
  std::optional<Zone> zone_;
  Region region_;
};

}  // namespace mettle
