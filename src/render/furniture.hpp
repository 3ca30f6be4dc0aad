#pragma once

#include "engine/plan.hpp"
#include "render/camera.hpp"

namespace mettle {

/// One piece of furniture, in its place.
struct Furnishing {
  Furniture kind;
  Cell cell;
};

/// Along the walls, clear of doors and finds. What is hidden moves nothing, so that no secret can be read from it.
std::vector<Furnishing> furnish(const Plan& plan, RoomId room, const Map& map);

void drawFurniture(const Camera& camera, const Plan& plan, RoomId room, const Map& map);

}  // namespace mettle
