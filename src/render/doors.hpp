#pragma once

// Doors change during a battle, so they are drawn over the painted terrain and are no part of it.

#include "render/camera.hpp"
#include "render/masonry.hpp"

namespace mettle {

/// The map as it is painted, with every door alike. Underground, bridges too are drawn over it.
Map asPainted(Map map);

void drawDoors(const Camera& camera, const Map& map, const std::vector<DoorSpan>& doors);

}  // namespace mettle
