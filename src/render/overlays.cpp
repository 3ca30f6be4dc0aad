#include "render/overlays.hpp"

namespace mettle {
namespace {

std::vector<Vec> onScreen(const Camera& camera, const std::vector<Point>& points) {
  std::vector<Vec> screen;
  screen.reserve(points.size());
  for (const Point point : points) screen.push_back(camera.toScreen(point));
  return screen;
}

/// Without smoothed edges, which would show as seams between patches.
void fillPatches(const Camera& camera, const Region& region, Colour colour) {
  ImDrawList& list = Painter::list();
  const ImDrawListFlags flags = std::exchange(list.Flags, ImDrawListFlags_None);
  for (const std::vector<Point>& patch : region.patches) {
    for (const Point corner : patch) list.PathLineTo(camera.toScreen(corner));
    list.PathFillConvex(colour);
  }
  list.Flags = flags;
}

Colour washOf(Shade shade) {
  return entryFor(
      shade, std::array{faded(palette::reachWash, 0.28F), faded(rgb(0xE8604C), 0.18F), faded(rgb(0xE8604C), 0.1F),
                        faded(palette::ivory, 0.3F), faded(palette::chargeWash, 0.2F), faded(rgb(0xF0826A), 0.3F)});
}

/// Diagonal lines across a region, each from one crossing of its outline to the next.
void hatch(const Camera& camera, const Region& region, Colour colour) {
  constexpr float pitch = 9;
  const Rect view = camera.visible();
  if (view.empty()) return;

  const float first = view.left + view.top;
  std::vector<std::vector<float>> crossings(static_cast<std::size_t>((view.width() + view.height()) / pitch));
  for (const std::vector<Point>& outline : region.outlines) {
    Vec from = camera.toScreen(outline.back());
    for (const Vec to : onScreen(camera, outline)) {
      const float a = (from.x + from.y - first) / pitch;
      const float b = (to.x + to.y - first) / pitch;
      for (auto line = static_cast<std::size_t>(std::max(0.0F, std::ceil(std::min(a, b))));
           line < crossings.size() && real(line) < std::max(a, b); ++line)
        crossings[line].push_back(from.x + ((to.x - from.x) * (real(line) - a) / (b - a)));
      from = to;
    }
  }
  for (std::size_t line = 0; line < crossings.size(); ++line) {
    std::vector<float>& xs = crossings[line];
    std::ranges::sort(xs);
    const float sum = first + (real(line) * pitch);
    for (std::size_t i = 1; i < xs.size(); i += 2)
      Painter::line({xs[i - 1], sum - xs[i - 1]}, {xs[i], sum - xs[i]}, colour);
  }
}

void drawEdge(std::span<const Vec> loop, Shade shade, float opacity) {
  const Colour edge = faded(entryFor(shade, std::array{palette::blue, palette::red, palette::red, palette::ink,
                                                       palette::charge, palette::red}),
                            opacity);
  if (shade >= Shade::range) {
    Painter::dashed(loop, faded(edge, 0.8F), 1.5F, 5, true);
  } else {
    Painter::polyline(loop, faded(palette::ivory, 0.4F * opacity), 5, true);
    Painter::polyline(loop, edge, 2.2F, true);
  }
}

struct TapeLeg {
  Vec from;
  Vec along;
  float pixels;
  /// The tape's reading at `from`, in half inches.
  float start;
};

void drawTicks(const Painter& painter, const TapeLeg& leg, float halfInch, float width) {
  const Vec side = across(leg.along) * (leg.along.x < 0 ? 1.0F : -1.0F);
  const int numeralEvery = halfInch > 7 ? 4 : 12;
  for (int half = static_cast<int>(leg.start) + 1; (real(half) - leg.start) * halfInch < leg.pixels; ++half) {
    if (half % 2 == 1 && halfInch < 4) continue;
    const Vec at = leg.from + (leg.along * ((real(half) - leg.start) * halfInch));
    const Vec edge = at + (side * (width / 2));
    Painter::line(edge, edge - (side * width * (half % 2 == 0 ? 0.36F : 0.2F)), palette::ink, 1.1F);
    if (half % numeralEvery == 0)
      painter.textAt(at - (side * width * 0.17F), concat(half / 2), serif(width * 0.58F, palette::ink));
  }
}

}  // namespace

std::vector<Vec> outlineOf(const Camera& camera, Point centre, float radius) {
  const float angle = fullTurn / 4 * real(camera.stage().rotation);
  return Painter::polygon(camera.toScreen(centre), camera.scale() * radius, 6, angle);
}

void drawRegion(const Camera& camera, const Region& region, Shade shade, float opacity) {
  fillPatches(camera, region, faded(washOf(shade), opacity));
  if (shade == Shade::charge) hatch(camera, region, faded(palette::charge, 0.22F * opacity));
  for (const std::vector<Point>& outline : region.outlines) drawEdge(onScreen(camera, outline), shade, opacity);
}

void drawHazard(const Painter& painter, const Camera& camera, Cell cell, Icon sign) {
  const Vec centre = camera.toScreen(cell.centre());
  Painter::convex(outlineOf(camera, cell.centre(), 0.53F), washOf(Shade::hazard));
  painter.icon(sign, centre, camera.scale() * 0.32F, faded(palette::red, 0.5F));
}

void drawSwatch(const Painter& painter, Vec centre, Shade shade) {
  const std::vector<Vec> swatch = Painter::polygon(centre, shade == Shade::hazard ? 10 : 8, 6);
  Painter::shape(swatch, washOf(shade));

  if (shade == Shade::hazard) {
    painter.icon(Icon::swords, centre, 11, palette::red);
  } else {
    drawEdge(swatch, shade, 1);
  }
}

void drawSurroundings(const Camera& camera) {
  constexpr Colour veil = faded(rgb(0x4A3C28), 0.3F);
  const Rect board = camera.board();
  const Rect view = camera.view();

  Painter::box({view.left, view.top, view.right, board.top}, veil);
  Painter::box({view.left, board.bottom, view.right, view.bottom}, veil);
  Painter::box({view.left, board.top, board.left, board.bottom}, veil);
  Painter::box({board.right, board.top, view.right, board.bottom}, veil);
  Painter::box(board, palette::none, 0, faded(palette::ink, 0.7F), 1.5F);
}

void drawCell(const Camera& camera, Cell cell, Colour fill, Colour edge) {
  Painter::shape(outlineOf(camera, cell.centre(), 0.577F), fill, edge, 1.6F);
}

void drawFrame(const Camera& camera) {
  const Rect inner = camera.visible();
  const Colour dark = rgb(0x5A452D);
  Painter::box(inner.inset(-frameWidth), palette::none, 6, rgb(0xE9DBB8), 6);
  const Rect band = inner.inset(-5);
  Painter::box(band, palette::none, 0, rgb(0xF5ECD3), 6);
  const float square = camera.scale() * 2;
  const Vec start = camera.toScreen(Spot{}) - Vec{2 * square, 2 * square};
  const auto chequer = [&](Rect strip, bool level) {
    const float end = level ? strip.right - start.x : strip.bottom - start.y;
    for (int i = 0; real(i) * square < end; i += 2) {
      const float at = (level ? start.x : start.y) + (real(i) * square);
      const Rect mark =
          (level ? Rect{at, strip.top, at + square, strip.bottom} : Rect{strip.left, at, strip.right, at + square})
              .clippedTo(strip);
      if (!mark.empty()) Painter::box(mark, dark);
    }
  };
  for (Rect rest = band; const Rect strip : {rest.cutTop(5), rest.cutBottom(5)}) chequer(strip, true);
  for (Rect rest = band; const Rect strip : {rest.cutLeft(5), rest.cutRight(5)}) chequer(strip, false);
  Painter::box(band, palette::none, 0, palette::ink);
  Painter::box(inner.inset(-1), palette::none, 0, palette::ink);
}

void drawFlag(const Painter& painter, Vec centre, float size, Side holder) {
  const bool held = holder != nobody;
  Painter::shape(Painter::polygon(centre, size, 4), held ? palette::ofSide(holder) : palette::gold, palette::ink, 1.3F);
  painter.icon(Icon::flag, centre, size, held ? palette::ivory : palette::ink);
}

void drawObjective(const Painter& painter, const Camera& camera, Cell cell, Side holder) {
  const Vec at = camera.toScreen(cell.centre());
  const Colour colour = holder == nobody ? palette::fadedInk : palette::ofSide(holder);
  Painter::dashed(Painter::polygon(at, camera.scale() * 2.4F, 48), faded(colour, 0.45F), 1.5F, 5, true);
  drawFlag(painter, at, camera.scale() * 0.4F, holder);
}

void drawBeads(const Painter& painter, const Camera& camera, const Course& course, const Path& path, Colour colour) {
  std::vector<Point> points{course.mover().body.at};
  points.insert(points.end(), path.begin(), path.end());
  const std::vector<Vec> line = onScreen(camera, points);
  Painter::polyline(line, palette::ivory, 6);
  Painter::polyline(line, colour, 3.2F);
  const float radius = std::clamp(camera.scale() * 0.27F, 7.0F, 12.0F);
  Length cost = 0;
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    cost += course.cost(points[i - 1], points[i]);
    Painter::disc(line[i], radius, colour, palette::ivory, 1.5F);
    painter.textAt(line[i], concat(cost / course.field().inch), serif(radius * 1.35F, palette::ivory));
  }
}

void drawTape(const Painter& painter, const Camera& camera, const std::vector<Point>& points, Length inch, bool legal) {
  const float width = std::clamp(camera.scale() * 0.62F, 17.0F, 22.0F);
  const float halfInch = camera.pixels(inch) / 2;
  const std::vector<Vec> line = onScreen(camera, points);
  float reading = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const TapeLeg leg{line[i - 1], unit(line[i] - line[i - 1]), lengthOf(line[i] - line[i - 1]), reading};
    const Vec side = across(leg.along) * (width / 2);
    Painter::line(line[i - 1] + Vec{1.5F, 2.5F}, line[i] + Vec{1.5F, 2.5F}, faded(palette::black, 0.22F), width);
    Painter::shape(std::array{line[i - 1] - side, line[i] - side, line[i] + side, line[i - 1] + side},
                   legal ? palette::tape : rgb(0xF2B49E), palette::ink, 1.1F);
    drawTicks(painter, leg, halfInch, width);
    reading += leg.pixels / halfInch;
  }
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    Painter::disc(line[i], 5, palette::ivory, palette::ink, 1.3F);
    Painter::disc(line[i], 1.6F, palette::ink);
  }
}

void drawArrow(const Camera& camera, Body from, Body to, Colour colour) {
  const Vec along = unit(camera.toScreen(to.at) - camera.toScreen(from.at));
  const Vec start = camera.toScreen(from.at) + (along * camera.pixels(from.radius));
  const Vec tip = camera.toScreen(to.at) - (along * (camera.pixels(to.radius) + 4));
  if (lengthOf(camera.toScreen(to.at) - camera.toScreen(from.at)) < camera.pixels(from.radius + to.radius) + 20) return;
  const Vec neck = tip - (along * 12);
  Painter::line(start, neck, faded(palette::ivory, 0.55F), 5);
  Painter::dashed(std::array{start, neck}, colour, 2.4F, 8);
  Painter::shape(std::array{tip, neck + (across(along) * 6), neck - (across(along) * 6)}, colour, palette::ivory);
}

}  // namespace mettle
