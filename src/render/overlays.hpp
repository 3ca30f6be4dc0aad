#pragma once

// What is drawn on the map between the terrain and the pieces, and the labels above them.

#include "engine/battlefield.hpp"
#include "engine/table.hpp"
#include "render/camera.hpp"
#include "render/painter.hpp"
#include "render/region.hpp"

namespace mettle {

/// How a region is shaded. Each differs in its edge as well as its colour.
enum class Shade : std::uint8_t { reach, enemyReach, range, ownRange, charge };

void drawRegion(const Camera& camera, const Region& region, Shade shade, float opacity = 1);
void drawCell(const Camera& camera, Cell cell, Colour fill, Colour edge);

/// What each shade on show means, in the corner of the map.
using Legend = std::vector<std::pair<Shade, std::string>>;
/// In the first corner that no piece is in. With a piece in each, it is left out.
void drawLegend(const Painter& painter, const Camera& camera, const Legend& legend, const Table& table);

/// The parchment border, with a chequered scale whose squares are two cells long.
void drawFrame(const Camera& camera);
inline constexpr float frameWidth = 10;

void drawLandmarks(const Painter& painter, const Camera& camera, const std::vector<Landmark>& landmarks);
void drawObjective(const Painter& painter, const Camera& camera, Cell cell, Side holder);

/// A path on hexes, with a bead on each step that counts the cost so far.
void drawBeads(const Painter& painter, const Camera& camera, const Course& course, const Path& path, Colour colour);
/// A tape measure through the points, with a pin at each bend.
void drawTape(const Painter& painter, const Camera& camera, const std::vector<Point>& points, Length inch, bool legal);
/// A dashed line with an arrowhead, kept clear of the bases at its ends.
void drawArrow(const Camera& camera, Body from, Body to, Colour colour);

/// A pill of one or two lines, `offset` pixels below a point or, if negative, above it. It stays in view, and
/// keeps off as many of the `pieces` as it can.
void drawTag(const Painter& painter, const Camera& camera, Vec anchor, float offset, std::string_view text,
             std::string_view detail = {}, Colour fill = palette::ink, const Table* pieces = nullptr);

}  // namespace mettle
