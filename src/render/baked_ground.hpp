#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/chores.hpp"
#include "field/terrain.hpp"

namespace mettle {

/// A map's cells turned into the smooth fields that the terrain shader draws from. shaders/common.glsl names
/// the channels.
struct BakedGround {
  using Texel = std::array<float, 4>;
  static constexpr int texelsPerCell = 8;
  /// Cells' widths of ground baked beyond each edge, so that rivers and roads run off the board.
  static constexpr int margin = 3;

  int width = 0;
  int height = 0;
  /// Depth inside woods, rough, hill and water.
  std::vector<Texel> areas;
  /// Distance from a road and from a hedge, and depth inside a ford and a bridge.
  std::vector<Texel> lines;
  /// Distance from the middle of a wall and of an earthwork, and depth inside a floor and a cliff.
  std::vector<Texel> works;
  /// The way to the middle of the nearest roof, and half its width and height. The width is negative for thatch, and
  /// 0 where there is no roof.
  std::vector<Texel> roofs;

  Spot spotOf(std::size_t texel) const {
    const auto index = static_cast<int>(texel);
    const int row = index / width;
    return {((index % width + 0.5) / texelsPerCell) - margin, ((row + 0.5) / texelsPerCell) - margin};
  }
};

/// Adds the steps of baking to the chores, none of which takes more than a millisecond or so. The ground is whole once
/// they are done.
std::shared_ptr<const BakedGround> planBaking(const Map& map, Chores& chores);

}  // namespace mettle
