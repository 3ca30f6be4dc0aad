#pragma once

#include <array>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "render/icon.hpp"
#include "render/palette.hpp"
#include "render/rect.hpp"

namespace mettle {

enum class Face : std::uint8_t { sans, serif, icons };
enum class Align : std::uint8_t { left, centre, right };

/// How text looks. Sizes are em pixels.
struct Style {
  Face face = Face::sans;
  float size = 16;
  Colour colour = palette::text;
  bool spacedCapitals = false;

  float leading() const { return std::round(size * 1.3F); }
};

constexpr Style sans(float size, Colour colour) { return {Face::sans, size, colour}; }
constexpr Style serif(float size, Colour colour) { return {Face::serif, size, colour}; }
constexpr Style capitals(Colour colour, Face face = Face::sans) { return {face, 13, colour, true}; }

/// Draws shapes, icons and text on the current ImGui window. Text is never read as a format or a label.
class Painter {
 public:
  /// Adds the fonts to the current ImGui context. `extend` is called after each face of text, to merge others into it.
  explicit Painter(const std::function<void(Face)>& extend);

  static ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

  static void box(Rect rect, Colour fill, float radius = 0, Colour edge = palette::none, float edgeWidth = 1);
  static void disc(Vec centre, float radius, Colour fill, Colour edge = palette::none, float edgeWidth = 1);
  /// The points run clockwise.
  static void shape(std::span<const Vec> points, Colour fill, Colour edge = palette::none, float edgeWidth = 1);
  /// The same, but quicker, for a shape with no hollows.
  static void convex(std::span<const Vec> points, Colour fill, Colour edge = palette::none, float edgeWidth = 1);
  static void line(Vec from, Vec to, Colour colour, float width = 1);
  static void polyline(std::span<const Vec> points, Colour colour, float width, bool closed = false);
  static void dashed(std::span<const Vec> points, Colour colour, float width, float dash, bool closed = false);
  /// The corners of a regular polygon, the first at the top when `angle` is 0.
  static std::vector<Vec> polygon(Vec centre, float radius, int corners, float angle = 0);

  void icon(Icon icon, Vec centre, float size, Colour colour, float angle = 0) const;

  float widthOf(std::string_view text, Style style) const;
  /// The style, made smaller until the text fits the width, but no smaller than `least`.
  Style fitted(std::string_view text, Style style, float width, float least) const;
  /// One line, centred in the rectangle's height and cut short with an ellipsis if need be. Returns its width.
  float text(Rect rect, std::string_view text, Style style, Align align = Align::left) const;
  void textAt(Vec centre, std::string_view text, Style style) const;
  std::vector<std::string_view> wrapped(std::string_view text, Style style, float width) const;
  float heightOf(std::string_view text, Style style, float width) const {
    return real(wrapped(text, style, width).size()) * style.leading();
  }

  ImFont& fontOf(Face face) const { return *fonts_[static_cast<std::size_t>(face)]; }

 private:
  void write(Vec corner, std::string_view text, Style style) const;

  std::array<ImFont*, 3> fonts_{};
};

/// Limits drawing, and what the pointer can hit, to a rectangle for as long as it lives.
class Clip {
 public:
  explicit Clip(Rect rect) { ImGui::PushClipRect(rect.min(), rect.max(), true); }
  ~Clip() { ImGui::PopClipRect(); }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;

  static Rect current() {
    const Vec min = Painter::list().GetClipRectMin();
    const Vec max = Painter::list().GetClipRectMax();
    return {min.x, min.y, max.x, max.y};
  }
  static bool hides(Rect rect) { return rect.clippedTo(current()).empty(); }
};

}  // namespace mettle
