#pragma once

// A company's base, standing upright on its map.

#include <string_view>

#include "render/sketch.hpp"

namespace mettle {

/// In the order that they are drawn, from the back.
enum class Site : std::uint8_t { watchtower, chapel, smithy, surgery, muster, market, drillYard };
constexpr std::string_view namesOf(Site) { return "watchtower chapel smithy surgery muster market drill-yard"; }

/// The units of the sketch that it is drawn on.
inline constexpr Vec townSize{924, 512};
/// The middle of its front wall, on the ground.
Vec footOf(Site site);

/// The green, its paths, and the far side of the palisade.
void drawTownBack(const Sketch& town);
/// One that is not built is only pegged out.
void drawSite(const Sketch& town, Site site, bool built);
/// The near side of the palisade, and the gate.
void drawTownFront(const Sketch& town);
/// The way from the gate to the edge of the map, at one of three heights. Returns where it ends, on the screen.
Vec drawWayOut(const Sketch& town, std::size_t way);

}  // namespace mettle
