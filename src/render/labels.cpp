#include "render/labels.hpp"

namespace mettle {
namespace {

/// How many pieces a label here would lie on. To be under a card is worse than any number of them.
std::size_t crowdingOf(const Camera& camera, const Table* pieces, Rect rect) {
  if (camera.covers(rect)) return maxPieces + 1;
  if (pieces == nullptr) return 0;

  const Rect near = rect.inset(-camera.scale() * 0.5F);
  return pieces->where([&](const Piece& piece) { return near.contains(camera.toScreen(piece.body.at)); }).size();
}

/// The first of the least crowded.
Rect freest(const Camera& camera, const Table* pieces, std::span<const Rect> places) {
  Rect best = places[0];
  std::size_t least = SIZE_MAX;

  for (const Rect place : places) {
    const std::size_t crowding = crowdingOf(camera, pieces, place);
    if (crowding == 0) return place;
    if (crowding >= least) continue;

    least = crowding;
    best = place;
  }
  return best;
}

/// Down the left edge of the room, and then down the right.
std::vector<Rect> placesAlongSides(Rect room, float width, float height) {
  constexpr int stride = 48;
  std::vector<Rect> places;

  for (const float left : {room.left, room.right - width}) {
    for (int down = 0; room.top + real(down) + height <= room.bottom; down += stride)
      places.push_back(Rect::at({left, room.top + real(down)}, width, height));
  }
  return places;
}

/// Above and below the anchor and on each side, in widening rings.
std::vector<Rect> placesRound(Vec anchor, float offset, Vec size, float stride, Rect bounds) {
  constexpr int rings = 5;
  std::vector<Rect> places;

  for (int ring = 0; ring < rings; ++ring) {
    const float away = std::abs(offset) + (real(ring) * stride);
    const Vec upOrDown{0, std::copysign(away + (size.y / 2), offset)};
    const Vec aside{away + (size.x / 2), 0};

    for (const Vec shift : {upOrDown, upOrDown * -1, aside, aside * -1}) {
      const Rect place = Rect::around(anchor + shift, size.x, size.y).keptIn(bounds);
      if (!place.contains(anchor)) places.push_back(place);
    }
  }

  places.push_back(Rect::around(anchor, size.x, size.y).keptIn(bounds));
  return places;
}

}  // namespace

void drawLegend(const Painter& painter, const Camera& camera, const Legend& legend, const Table& table) {
  constexpr float pitch = 27;
  const Style font = sans(14, palette::ink);
  const auto widthOf = [&](const std::string& text) { return painter.widthOf(text, font) + 42; };

  float width = 0;
  for (const auto& [shade, text] : legend) width = std::max(width, widthOf(text));

  const std::vector<Rect> places = placesAlongSides(camera.room().inset(12), width, pitch * real(legend.size()));
  const bool wouldHideTooMuch = width > camera.room().width() * 0.7F;
  if (legend.empty() || places.empty() || wouldHideTooMuch) return;

  Rect column = freest(camera, &table, places);
  if (crowdingOf(camera, &table, column) > 0) return;

  for (const auto& [shade, text] : legend) {
    Rect pill = column.cutTop(pitch - 3, 3).cutLeft(widthOf(text));
    Painter::box(pill, faded(palette::parchment, 0.94F), 6, palette::fadedInk);
    drawSwatch(painter, pill.cutLeft(32).middle(), shade);
    painter.text(pill, text, font);
  }
}

void drawLandmarks(const Painter& painter, const Camera& camera, const std::vector<Landmark>& landmarks,
                   const Table* pieces, bool inTheDark) {
  if (camera.scale() < 18) return;

  const Style font = capitals(inTheDark ? palette::text : rgb(0x4A3822), Face::serif);
  for (const Landmark& landmark : landmarks) {
    const Vec home = camera.toScreen(landmark.cell.centre());
    if (!camera.room().contains(home)) continue;

    const Rect usual = Rect::around(home, painter.widthOf(landmark.name, font) + 8, 16).keptIn(camera.room());
    std::vector<Rect> places;
    for (const Vec cells : {Vec{0, 0}, Vec{0, -0.9F}, Vec{0, 0.9F}, Vec{-1.5F, 0}, Vec{1.5F, 0}})
      places.push_back(usual.moved(cells * camera.scale()).keptIn(camera.room()));

    const Rect place = freest(camera, pieces, places);
    if (crowdingOf(camera, pieces, place) > 0) continue;

    for (const Vec halo : Painter::polygon(place.middle(), 1.6F, 8))
      painter.textAt(halo, landmark.name,
                     capitals(faded(inTheDark ? palette::ground : palette::parchment, 0.6F), Face::serif));
    painter.textAt(place.middle(), landmark.name, font);
  }
}

void drawTag(const Painter& painter, const Camera& camera, Vec anchor, float offset, std::string_view text,
             std::string_view detail, Colour fill, const Table* pieces) {
  const Style main = detail.empty() ? sans(15, palette::ivory) : serif(19, palette::ivory);
  const Style small = sans(14, faded(palette::ivory, 0.9F));
  const Rect bounds = camera.room().clippedTo(Clip::current()).inset(4);

  const float widest = bounds.width() - 22;
  const std::vector<std::string_view> lines = painter.wrapped(detail, small, std::min(widest, 260.0F));
  float width = std::min(widest, painter.widthOf(text, main));
  for (const std::string_view line : lines) width = std::max(width, painter.widthOf(line, small));
  const float height = detail.empty() ? 24 : 32 + (real(lines.size()) * 17);

  Rect rect = freest(camera, pieces, placesRound(anchor, offset, {width + 22, height}, camera.scale() * 0.6F, bounds));
  // One that has had to stand off is tied to its piece.
  const Vec nearest = nearestIn(rect, anchor);
  const float clearance = std::abs(offset) - 10;
  if (clearance > 0 && lengthOf(nearest - anchor) > std::abs(offset) + 8) {
    const Vec end = anchor + (unit(nearest - anchor) * clearance);
    Painter::line(nearest, end, palette::ivory, 4);
    Painter::line(nearest, end, fill, 2);
  }

  Painter::box(rect, fill, detail.empty() ? 12 : 7, faded(palette::ivory, 0.7F));
  painter.text(rect.cutTop(detail.empty() ? 24 : 28, -2), text, main, Align::centre);
  for (const std::string_view line : lines) painter.text(rect.cutTop(17), line, small, Align::centre);
}

}  // namespace mettle
