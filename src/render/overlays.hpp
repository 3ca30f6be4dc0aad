#pragma once

// What is drawn on the map between the terrain and the pieces.

#include "engine/battlefield.hpp"
#include "engine/table.hpp"
#include "render/camera.hpp"
#include "render/painter.hpp"
#include "render/region.hpp"

namespace mettle {

/// How a region is shaded. Each differs in its edge as well as its colour.
enum class Shade : std::uint8_t { reach, enemyReach, range, ownRange, charge, hazard };
/// A cell's worth of ground where a piece could be attacked, with a sign of how.
void drawHazard(const Painter& painter, const Camera& camera, Cell cell, Icon sign);
/// A shade's wash and edge, as a small hexagon.
void drawSwatch(const Painter& painter, Vec centre, Shade shade);

void drawRegion(const Camera& camera, const Region& region, Shade shade, float opacity = 1);
/// A hexagon that lies as the cells do. `radius` is in cells, to a corner.
std::vector<Vec> outlineOf(const Camera& camera, Point centre, float radius);
void drawCell(const Camera& camera, Cell cell, Colour fill, Colour edge);

/// Where the country goes on beyond the board, dims what is out of play.
void drawSurroundings(const Camera& camera);

/// The parchment border, with a chequered scale whose squares are two cells long.
void drawFrame(const Camera& camera);
inline constexpr float frameWidth = 10;

/// An objective's diamond, in its holder's colour.
void drawFlag(const Painter& painter, Vec centre, float size, Side holder);
void drawObjective(const Painter& painter, const Camera& camera, Cell cell, Side holder);

/// A path on hexes, with a bead on each step that counts the cost so far.
void drawBeads(const Painter& painter, const Camera& camera, const Course& course, const Path& path, Colour colour);
/// A tape measure through the points, with a pin at each bend.
void drawTape(const Painter& painter, const Camera& camera, const std::vector<Point>& points, Length inch, bool legal);
/// A dashed line with an arrowhead, kept clear of the bases at its ends.
void drawArrow(const Camera& camera, Body from, Body to, Colour colour);

}  // namespace mettle
