#pragma once

#include <functional>
#include <vector>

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

/// The places within `radius` of `centre` that pass the test: whole cells on hexes, and on tape a shape traced
/// through a lattice of the given pitch.
Region regionWhere(const Field& field, Point centre, Length radius, Length pitch,
                   const std::function<bool(Point)>& test);

/// F6: the places where a move can end, and the one where the mover stands.
Region regionOf(const Reaches& reach);

/// The cells of a zone, traced again only when the zone changes.
class ZoneRegion {
 public:
  const Region& of(const Zone& zone);

 private:
  std::optional<Zone> zone_;
  Region region_;
};

}  // namespace mettle
