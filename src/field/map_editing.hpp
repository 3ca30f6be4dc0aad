#pragma once

#include "field/zone.hpp"

namespace mettle {

/// The cells of the straight line between two, each beside the last.
std::vector<Cell> cellsBetween(Cell from, Cell to);

/// Paints the cells within `radius` steps of the straight line between two. Where a road and water meet there is a
/// ford, if `fords` are wanted.
void paintStroke(Map& map, Cell from, Cell to, Terrain terrain, int radius, bool fords);
void fill(Map& map, const Zone& zone, Terrain terrain);

/// A wall with no gap, which runs exactly along a row or a column if it nearly does, and then turns to meet any wall
/// that it was drawn to. Doors in its way stay.
void buildWall(Map& map, Cell from, Cell to);
/// Walls round the edge of the block, and floor inside.
void buildRoom(Map& map, const Zone& zone);

/// The cells that open and shut together with this one: those of its kind that it touches, and so on.
std::vector<Cell> leavesOf(const Map& map, Cell cell);

/// The same terrain from the top left corner, with open ground beyond it.
Map resized(const Map& map, int columns, int rows);
/// The map with columns for rows. Cells that were neighbours on a slant may no longer be, so such gaps in roads,
/// rivers, hedges and walls are filled.
Map transposed(const Map& map);

}  // namespace mettle
