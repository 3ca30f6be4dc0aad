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
  return entryFor(shade,
                  std::array{faded(palette::reachWash, 0.28F), faded(rgb(0xE8604C), 0.18F), faded(rgb(0xE8604C), 0.1F),
                             faded(palette::ivory, 0.3F), faded(palette::chargeWash, 0.2F)});
}

/// Diagonal lines across a region, each from one crossing of its outline to the next.
void hatch(const Camera& camera, const Region& region, Colour colour) {
  constexpr float pitch = 9;
  const Rect view = camera.visible();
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
  const Colour edge = faded(
      entryFor(shade, std::array{palette::blue, palette::red, palette::red, palette::ink, palette::charge}), opacity);
  if (shade >= Shade::range) {
    Painter::dashed(loop, faded(edge, 0.8F), 1.5F, 5, true);
  } else {
    Painter::polyline(loop, faded(palette::ivory, 0.4F * opacity), 5, true);
    Painter::polyline(loop, edge, 2.2F, true);
  }
}

std::size_t piecesUnder(const Camera& camera, const Table& table, Rect rect) {
  rect = rect.inset(-camera.scale() * 0.35F);
  return table.where([&](const Piece& piece) { return rect.contains(camera.toScreen(piece.body.at)); }).size();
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

void drawRegion(const Camera& camera, const Region& region, Shade shade, float opacity) {
  fillPatches(camera, region, faded(washOf(shade), opacity));
  if (shade == Shade::charge) hatch(camera, region, faded(palette::charge, 0.22F * opacity));
  for (const std::vector<Point>& outline : region.outlines) drawEdge(onScreen(camera, outline), shade, opacity);
}

void drawLegend(const Painter& painter, const Camera& camera, const Legend& legend, const Table& table) {
  if (legend.empty()) return;
  const Style font = sans(14, palette::ink);
  const Rect room = camera.room().inset(8);
  float width = 0;
  for (const auto& entry : legend) width = std::max(width, painter.widthOf(entry.second, font) + 42);
  const float height = 29 * real(legend.size());
  // The very bottom is for buttons and the note on terrain.
  const std::array corners{room.min(), Vec{room.left, room.bottom - height - 48},
                           Vec{std::min(room.right, camera.reserved.left - 8) - width, room.top}};
  const auto crowding = [&](Vec at) { return piecesUnder(camera, table, Rect::at(at, width, height).inset(-4)); };
  const Vec corner = std::ranges::min(corners, {}, crowding);
  if (crowding(corner) > 0) return;
  Rect column = Rect::at(corner, width, height);
  for (const auto& [shade, text] : legend) {
    Rect pill = column.cutTop(26, 3).cutLeft(painter.widthOf(text, font) + 42);
    Painter::box(pill, faded(palette::parchment, 0.94F), 6, palette::fadedInk);
    const std::vector<Vec> swatch = Painter::polygon(pill.cutLeft(32).middle(), 8, 6);
    Painter::shape(swatch, washOf(shade));
    drawEdge(swatch, shade, 1);
    painter.text(pill, text, font);
  }
}

void drawCell(const Camera& camera, Cell cell, Colour fill, Colour edge) {
  Painter::shape(Painter::polygon(camera.toScreen(cell.centre()), camera.scale() * 0.577F, 6), fill, edge, 1.6F);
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

void drawLandmarks(const Painter& painter, const Camera& camera, const std::vector<Landmark>& landmarks) {
  if (camera.scale() < 18) return;
  for (const Landmark& landmark : landmarks) {
    const Vec at = camera.toScreen(landmark.cell.centre());
    for (const Vec halo : Painter::polygon(at, 1.6F, 8))
      painter.textAt(halo, landmark.name, capitals(faded(palette::parchment, 0.6F), Face::serif));
    painter.textAt(at, landmark.name, capitals(rgb(0x4A3822), Face::serif));
  }
}

void drawObjective(const Painter& painter, const Camera& camera, Cell cell, Side holder) {
  const Vec at = camera.toScreen(cell.centre());
  const Colour colour = holder == nobody ? palette::fadedInk : palette::ofSide(holder);
  Painter::dashed(Painter::polygon(at, camera.scale() * 2.4F, 48), faded(colour, 0.55F), 1.5F, 3, true);
  Painter::shape(Painter::polygon(at, camera.scale() * 0.52F, 4), holder == nobody ? palette::gold : colour,
                 palette::ink, 1.3F);
  painter.icon(Icon::flag, at, camera.scale() * 0.52F, holder == nobody ? palette::ink : palette::ivory);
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

void drawTag(const Painter& painter, const Camera& camera, Vec anchor, float offset, std::string_view text,
             std::string_view detail, Colour fill, const Table* pieces) {
  const Style main = detail.empty() ? sans(15, palette::ivory) : serif(19, palette::ivory);
  const Style small = sans(14, faded(palette::ivory, 0.9F));
  const float room = std::min(camera.view().width() - 36, 320.0F);
  const std::vector<std::string_view> lines = painter.wrapped(detail, small, room);
  float width = painter.widthOf(text, main);
  for (const std::string_view line : lines) width = std::max(width, painter.widthOf(line, small));
  const float height = detail.empty() ? 24 : 32 + (real(lines.size()) * 17);
  const auto placed = [&](float away) {
    return Rect::around(anchor + Vec{0, away + std::copysign(height / 2, away)}, width + 22, height);
  };
  const Rect bounds = camera.room().clippedTo(Clip::current()).inset(4);
  const auto fault = [&](float away) {
    const Rect place = placed(away);
    if (place.top < bounds.top || place.bottom > bounds.bottom) return SIZE_MAX;
    return pieces != nullptr ? piecesUnder(camera, *pieces, place.keptIn(bounds)) : 0;
  };
  const float farther = offset + std::copysign(camera.scale(), offset);
  Rect rect = placed(std::ranges::min({offset, -offset, farther, -farther}, {}, fault)).keptIn(bounds);
  if (!rect.clippedTo(camera.reserved).empty())
    rect = rect.moved({camera.reserved.left - 4 - rect.right, 0}).keptIn(bounds);
  Painter::box(rect, fill, detail.empty() ? 12 : 7, faded(palette::ivory, 0.7F));
  painter.text(rect.cutTop(detail.empty() ? 24 : 28, -2), text, main, Align::centre);
  for (const std::string_view line : lines) painter.text(rect.cutTop(17), line, small, Align::centre);
}

}  // namespace mettle
