// The guns, beasts and vehicles on stands.
#pragma once

#include "render/sketch.hpp"
#include "render/stands.hpp"

namespace mettle {

/// The sides differ in lightness too: blue is dark figures on a pale stand, and red is light figures on a dark one.
struct Uniform {
  Colour plate;
  Colour front;
  Colour coat;
  Colour head;
  Colour steel;
};
inline constexpr Colour brass = rgb(0xE8B83C);

/// Whatever the stand has besides its men. The sketch's unit is the base's width, and the front is up.
void drawModels(const Sketch& sketch, const Stand& stand, const Uniform& uniform, float opacity);

}  // namespace mettle
