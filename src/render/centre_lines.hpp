#pragma once

#include <array>
#include <vector>

#include "field/terrain.hpp"

namespace mettle {

using Segment = std::array<Spot, 2>;

/// Smooth lines through the cells of a road or a hedge. Roads run on across fords and off the board.
std::vector<Segment> centreLines(const Map& map, Terrain kind);

}  // namespace mettle
