#pragma once

#include "engine/story.hpp"
#include "render/camera.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

Icon iconOf(Stuff stuff);

/// A small picture on the map, which keeps its size on the screen.
void drawPlanMark(const Painter& painter, const Camera& camera, Point at, Icon icon, Colour colour);

/// A little above the middle of the room, where the party stands.
Landmark landmarkOf(const Room& room);

/// For the editor and the referee: the names and furniture of all the rooms, and every trap, fastening and find.
void drawWholePlan(const Painter& painter, const Camera& camera, const Plan& plan, const Map& map);

}  // namespace mettle::ui
