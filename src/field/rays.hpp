#pragma once

#include <array>

#include "field/terrain.hpp"

namespace mettle {

inline constexpr std::size_t raysInTurn = 360;

/// For drawing a light: how many cells it goes in each direction, clockwise from the east. It goes a little way into
/// whatever stops it, but never through.
using Rays = std::array<float, raysInTurn>;
Rays castRays(const Map& map, Point from, Length reach);

}  // namespace mettle
