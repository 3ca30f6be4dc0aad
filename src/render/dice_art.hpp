#pragma once

#include <string_view>

#include "core/dice.hpp"
#include "render/painter.hpp"

namespace mettle {

/// Each size of die has its own outline: a triangle for d4, a square for d6, a diamond for d8.
std::vector<Vec> dieShape(Die die, Vec centre, float size, float angle = 0);

/// A stat on a card: its size in its outline, filled if it is better than d6.
void drawStatDie(const Painter& painter, Vec centre, float size, Die die, const Surface& surface);
/// A large, bevelled die.
void drawSolidDie(const Painter& painter, Vec centre, float size, Die die, std::string_view label, Colour colour,
                  float angle = 0);
/// A die that has been thrown. A d6 shows pips, unless it exploded past 6.
void drawFace(const Painter& painter, Vec centre, float size, Die die, int face, Colour body, Colour marks,
              float angle = 0);
/// A throw, as large as lets it all fit, up to a `pitch`.
void drawFaces(const Painter& painter, Rect rect, float pitch, Throw dice, const Faces& faces, Colour body,
               Colour marks, float angle = 0);
/// A coin, for points and for the halves of 4d2.
void drawCoin(const Painter& painter, Vec centre, float radius, std::string_view label = {});

}  // namespace mettle
