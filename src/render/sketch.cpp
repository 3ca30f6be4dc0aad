#include "render/sketch.hpp"

#include "core/bounded.hpp"
#include "render/painter.hpp"

namespace mettle {

namespace {

constexpr std::size_t mostSketchPoints = 24;
using SketchPoints = Bounded<Vec, mostSketchPoints + 1>;

SketchPoints pointsOnScreen(const Sketch& sketch, std::initializer_list<Vec> points) {
  SketchPoints placed;
  for (const Vec point : points) placed.push_back(sketch.onScreen(point));
  return placed;
}

}  // namespace

Sketch::Sketch(Vec origin, float scale, float pen, float angle)
    : origin_(origin),
      scale_(scale),
      angle_(angle),
      right_(heading(angle) * scale),
      penInPixels_(std::max(pen * scale, 0.7F)) {}

Sketch Sketch::at(Vec point, float angle) const {
  Sketch moved = *this;
  moved.origin_ = onScreen(point);
  moved.angle_ += angle;
  moved.right_ = heading(moved.angle_) * scale_;
  return moved;
}

Sketch Sketch::scaled(float factor) const {
  Sketch resized = *this;
  resized.scale_ *= factor;
  resized.right_ = right_ * factor;
  return resized;
}

Sketch Sketch::unlined() const {
  Sketch plain = *this;
  plain.outline_ = palette::none;
  return plain;
}

void Sketch::box(Vec middle, float width, float height, Colour fill) const {
  const Rect rect = Rect::around(middle, width, height);
  shape({rect.min(), {rect.right, rect.top}, rect.max(), {rect.left, rect.bottom}}, fill);
}

void Sketch::disc(Vec middle, float radius, Colour fill) const {
  Painter::disc(onScreen(middle), pixels(radius), fill, outline_, penInPixels_);
}

void Sketch::slice(Vec middle, Vec radii, float from, float to, Colour fill) const {
  const bool isWhole = to - from >= 1;
  const float sides = std::clamp(std::round(pixels(std::max(radii.x, radii.y))), 8.0F, real(mostSketchPoints));
  const int steps = std::max(3, static_cast<int>(sides * (to - from)));

  SketchPoints points;
  for (int step = 0; step < steps + (isWhole ? 0 : 1); ++step) {
    const float share = from + ((to - from) * real(step) / real(steps));
    points.push_back(onScreen(middle + (heading(fullTurn * share) * radii)));
  }
  Painter::convex(points, fill, outline_, penInPixels_);
}

void Sketch::shape(std::initializer_list<Vec> points, Colour fill) const {
  Painter::convex(pointsOnScreen(*this, points), fill, outline_, penInPixels_);
}

void Sketch::line(std::initializer_list<Vec> points, Colour colour, float weight) const {
  Painter::polyline(pointsOnScreen(*this, points), colour, penInPixels_ * weight);
}

}  // namespace mettle
