#pragma once

// The ornaments of a chronicle's page.

#include "render/painter.hpp"

namespace mettle {

/// A gilt border with a boss at each corner.
void drawGiltFrame(Rect rect, Colour boss);
/// A great letter in its square.
void drawInitial(const Painter& painter, Rect square, std::string_view letter, Colour field);
/// A flowering vine, down the middle of a strip.
void drawVine(Rect strip);

enum class Sky : std::uint8_t { day, dusk, night };
/// A small landscape with one figure in it.
void drawVignette(const Painter& painter, Rect rect, Sky sky, Icon figure, Icon scenery);
void drawCandle(Vec foot, float height);

}  // namespace mettle
