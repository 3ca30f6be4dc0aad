#pragma once

#include <initializer_list>

#include "render/palette.hpp"
#include "render/rect.hpp"

namespace mettle {

/// Draws a small picture of inked shapes in units of its own, at some place, size and angle on the screen.
class Sketch {
 public:
  /// `scale` is the pixels in a unit, and `pen` the width of the ink, in units.
  Sketch(Vec origin, float scale, float pen, float angle = 0);

  /// The same, about another point, and turned further.
  Sketch at(Vec point, float angle = 0) const;
  /// The same at another size, with ink as wide as before.
  Sketch scaled(float factor) const;
  /// The same with no outlines.
  Sketch unlined() const;

  void box(Vec middle, float width, float height, Colour fill) const;
  void disc(Vec middle, float radius, Colour fill) const;
  void oval(Vec middle, Vec radii, Colour fill) const { slice(middle, radii, 0, 1, fill); }
  /// Part of an oval, between two shares of a turn, clockwise from the right.
  void slice(Vec middle, Vec radii, float from, float to, Colour fill) const;
  /// The points run clockwise round a shape with no hollows.
  void shape(std::initializer_list<Vec> points, Colour fill) const;
  /// `weight` is in widths of the pen.
  void line(std::initializer_list<Vec> points, Colour colour = palette::ink, float weight = 1) const;

  Vec onScreen(Vec point) const { return origin_ + (right_ * point.x) + (across(right_) * point.y); }
  float pixels(float units) const { return units * scale_; }

 private:
  Vec origin_;
  float scale_;
  float angle_;
  /// One unit along the picture's own x.
  Vec right_;
  float penInPixels_;
  Colour outline_ = palette::ink;
};

}  // namespace mettle
