#pragma once

#include "field/rays.hpp"
#include "render/camera.hpp"

namespace mettle {

/// D3: the gloom that lies over a delve's map, and the pool of light in it.
class Lamplight {
 public:
  /// A `reach` of 0 leaves it all in gloom.
  void draw(const Camera& camera, const Map& map, Point from, Length reach);

 private:
  /// What the rays were cast for.
  std::tuple<Map, Point, Length> cast_;
  Rays rays_{};
};

}  // namespace mettle
