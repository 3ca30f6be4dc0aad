#pragma once

#include "field/terrain.hpp"

namespace mettle {

/// Paints the cells within `radius` steps of the straight line between two. Where a road and water meet there is a
/// ford, if `fords` are wanted.
void paintStroke(Map& map, Cell from, Cell to, Terrain terrain, int radius, bool fords);
/// The same terrain from the top left corner, with open ground beyond it.
Map resized(const Map& map, int columns, int rows);

}  // namespace mettle
