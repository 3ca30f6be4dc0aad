#pragma once

// The lines that walls and doors are drawn along, and the roofs over houses.

#include "render/centre_lines.hpp"

namespace mettle {

/// Half the thickness of a wall as it is drawn, in cells.
inline constexpr double wallHalfThickness = 0.27;

inline bool isMasonry(Terrain terrain) { return terrain == Terrain::wall || isDoorway(terrain); }

/// One cell of a door or a gate, from jamb to jamb.
struct DoorSpan {
  Cell cell;
  Segment line;
};

struct Masonry {
  /// Straight, even where a wall runs down a column of cells that step from side to side.
  std::vector<Segment> walls;
  /// Wall cells that touch no other.
  std::vector<Spot> pillars;
  std::vector<DoorSpan> doors;
};

Masonry masonryOf(const Map& map);

struct Roof {
  Spot centre;
  /// Half its width and height.
  Spot half;
  /// Whether it is over a house that can be entered.
  bool thatched = false;
};

/// Each covers a block of up to three rows of building or house.
std::vector<Roof> roofsOf(const Map& map);

}  // namespace mettle
