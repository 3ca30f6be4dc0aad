// How a listing is drawn.
#include "ui/kit/widgets.hpp"
#include "ui/library/listing.hpp"

namespace mettle::ui {
namespace {

void drawSmallMap(Rect rect, const Listing& listing) {
  const Map& map = *listing.map;
  const float columns = real(map.columns) + 0.5F;
  const float scale = std::min(rect.width() / columns, rect.height() / real(map.rows * rowHeight));
  const Vec cell = Vec{1, real(rowHeight)} * scale;
  rect = Rect::around(rect.middle(), cell.x * columns, cell.y * real(map.rows));
  const auto placeOf = [&](Spot spot) { return rect.min() + (cell / 2) + (Vec{real(spot.x), real(spot.y)} * scale); };

  Painter::box(rect, colourOf(Terrain::open));
  for (int row = 0; row < map.rows; ++row) {
    for (int column = 0; column < map.columns; ++column) {
      const Cell here = Cell::at(column, row);
      if (map.at(here) != Terrain::open)
        Painter::box(Rect::around(placeOf(spotOf(here.centre())), cell.x, cell.y), colourOf(map.at(here)));
    }
  }

  for (const auto& [spot, side] : listing.pieces)
    Painter::disc(placeOf(spot), 2.6F, palette::ofSide(side), palette::rimOfSide(side), 0.6F);
}

std::string ageOf(const Listing& listing) {
  if (listing.savedAt == 0) return {};

  const std::int64_t elapsed = (App::clock() - listing.savedAt) / 60'000;
  const auto minutes = static_cast<int>(std::clamp<std::int64_t>(elapsed, 0, INT32_MAX));
  constexpr std::array<std::pair<int, std::string_view>, 5> spans{
      {{525'960, "year"}, {43'830, "month"}, {1440, "day"}, {60, "hour"}, {1, "minute"}}};

  for (const auto& [length, noun] : spans) {
    if (minutes >= length) return formatted("{} ago", counted(minutes / length, noun));
  }
  return "just now";
}

Colour standingColourOf(const Listing& listing) {
  if (!listing.readable) return onPanel.harm;
  return listing.yourMove ? palette::gold : palette::text;
}

}  // namespace

Colour colourOf(Terrain terrain) {
  switch (terrain) {
    case Terrain::open: return rgb(0xE6DDB4);
    case Terrain::woods: return rgb(0x6F8F5E);
    case Terrain::hill: return rgb(0xD2B678);
    case Terrain::building: return rgb(0xB5613F);
    case Terrain::road: return rgb(0xAE8B5A);
    case Terrain::water: return rgb(0x709EA5);
    case Terrain::ford: return rgb(0xB4D0CA);
    case Terrain::hedge: return rgb(0x47623D);
    case Terrain::wall: return rgb(0x6E665A);
    case Terrain::floor: return rgb(0xE4DCC8);
    case Terrain::door:
    case Terrain::openDoor: return rgb(0xD9954A);
    case Terrain::gate:
    case Terrain::openGate:
    case Terrain::brokenDoor: return rgb(0x8A5630);
    case Terrain::cliff: return rgb(0x4E566C);
    case Terrain::rock: return rgb(0x22262B);
    case Terrain::earthwork: return rgb(0x94703F);
    case Terrain::bridge: return rgb(0xC49C62);
    case Terrain::house: return rgb(0xE0B95E);
    case Terrain::rough: break;
  }
  return rgb(0xB0A590);
}

bool drawListing(Ui& ui, Rect row, const Listing& listing, Role role) {
  const std::string when = joined({listing.kind, ageOf(listing)}, " · ");
  const bool pressed = ui.press(row, listing.title, {role, formatted("{}. {}", listing.standing, when)}).clicked;
  if (row.clippedTo(Clip::current()).empty()) return pressed;

  Rect inner = row.inset(8, 10);
  const Rect picture = inner.cutLeft(ui.narrow() ? 84 : 108, 12);
  if (listing.map) {
    drawSmallMap(picture, listing);
  } else {
    drawShield(ui, picture.middle(), 44, listing.readable ? palette::blue : palette::hairline, listing.icon);
  }

  ui.text(inner.cutTop(26), listing.title, serif(20, palette::text));
  ui.text(inner.cutTop(21), listing.standing, sans(15, standingColourOf(listing)));
  ui.text(inner, when, sans(14, palette::muted));
  return pressed;
}

}  // namespace mettle::ui
