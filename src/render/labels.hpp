// Words on the map. Each looks for ground that has no piece on it and no card over it.
#pragma once

#include "render/overlays.hpp"

namespace mettle {

/// What each shade on show means.
using Legend = std::vector<std::pair<Shade, std::string>>;
/// At the edge of the map. With no free place there, it is left out.
void drawLegend(const Painter& painter, const Camera& camera, const Legend& legend, const Table& table);

/// A name shifts a little to free ground, or is left out.
void drawLandmarks(const Painter& painter, const Camera& camera, const std::vector<Landmark>& landmarks,
                   const Table* pieces = nullptr, bool inTheDark = false);

/// A pill of one or two lines, `offset` pixels below a point or, if negative, above it; or on the nearest free ground.
void drawTag(const Painter& painter, const Camera& camera, Vec anchor, float offset, std::string_view text,
             std::string_view detail = {}, Colour fill = palette::ink, const Table* pieces = nullptr);

}  // namespace mettle
