#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace mettle {

using Vec = ImVec2;

inline float lengthOf(Vec v) { return std::sqrt((v.x * v.x) + (v.y * v.y)); }
inline Vec unit(Vec v) { return v / std::max(lengthOf(v), 1e-6F); }
inline Vec heading(float angle) { return {std::cos(angle), std::sin(angle)}; }
/// A quarter turn clockwise.
inline Vec across(Vec v) { return {-v.y, v.x}; }
inline Vec mix(Vec a, Vec b, float share) { return a + ((b - a) * share); }
inline constexpr float fullTurn = 6.2831853F;

template <class Number>
constexpr float real(Number number) {
  return static_cast<float>(number);
}

/// A rectangle in CSS pixels. Screens are laid out by cutting pieces off one.
struct Rect {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  static Rect at(Vec corner, float width, float height) {
    return {corner.x, corner.y, corner.x + width, corner.y + height};
  }
  static Rect around(Vec middle, float width, float height) {
    return at(middle - (Vec{width, height} / 2), width, height);
  }

  bool operator==(const Rect&) const = default;
  float width() const { return right - left; }
  float height() const { return bottom - top; }
  Vec min() const { return {left, top}; }
  Vec max() const { return {right, bottom}; }
  Vec middle() const { return {(left + right) / 2, (top + bottom) / 2}; }
  bool empty() const { return right <= left || bottom <= top; }
  bool contains(Vec p) const { return p.x >= left && p.x < right && p.y >= top && p.y < bottom; }

  bool overlaps(Rect other) const { return !clippedTo(other).empty(); }

  Rect inset(float x, float y) const { return {left + x, top + y, right - x, bottom - y}; }
  Rect inset(float all) const { return inset(all, all); }
  Rect moved(Vec by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  Rect clippedTo(Rect other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  /// Moved as little as it takes to lie inside the other.
  Rect keptIn(Rect other) const {
    return moved({std::max(other.left - left, std::min(0.0F, other.right - right)),
                  std::max(other.top - top, std::min(0.0F, other.bottom - bottom))});
  }

  /// Each returns a strip from one side, and shrinks this rectangle by the strip and the gap.
  Rect cutTop(float size, float gap = 0) {
    const Rect strip{left, top, right, top + size};
    top += size + gap;
    return strip;
  }
  Rect cutBottom(float size, float gap = 0) {
    const Rect strip{left, bottom - size, right, bottom};
    bottom -= size + gap;
    return strip;
  }
  Rect cutLeft(float size, float gap = 0) {
    const Rect strip{left, top, left + size, bottom};
    left += size + gap;
    return strip;
  }
  Rect cutRight(float size, float gap = 0) {
    const Rect strip{right - size, top, right, bottom};
    right -= size + gap;
    return strip;
  }

  /// One of `count` equal columns.
  Rect column(std::size_t index, std::size_t count, float gap) const {
    const float pitch = (width() + gap) / real(count);
    return {std::round(left + (pitch * real(index))), top, std::round(left + (pitch * real(index + 1)) - gap), bottom};
  }
};

inline Vec nearestIn(Rect rect, Vec point) { return Rect::at(point, 0, 0).keptIn(rect).min(); }

}  // namespace mettle
