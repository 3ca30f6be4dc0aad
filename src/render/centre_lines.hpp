#pragma once

#include <array>
#include <vector>

#include "field/terrain.hpp"

namespace mettle {

using Segment = std::array<Spot, 2>;

inline Spot between(Spot a, Spot b, double share) { return {a.x + ((b.x - a.x) * share), a.y + ((b.y - a.y) * share)}; }

/// Smooth lines through the cells of a road, a hedge or an earthwork. Roads run on across fords and bridges, through
/// gates and off the board.
std::vector<Segment> centreLines(const Map& map, Terrain kind);

}  // namespace mettle
