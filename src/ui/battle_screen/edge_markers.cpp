#include "ui/battle_screen/edge_markers.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

struct EdgeMarker {
  Vec at;
  PieceId first;
  int count;
};

/// The point of the room that is nearest to a place, moved clear of the tools and the buttons.
Vec markerPlace(const MapView& map, Rect room, Vec place) {
  Vec at{std::clamp(place.x, room.left, room.right), std::clamp(place.y, room.top, room.bottom)};

  const Rect tools = map.camera().reserved.inset(-touchSize / 2);
  if (tools.contains(at)) at.y = tools.bottom;

  const Rect buttons = map.covered().inset(-touchSize / 2);
  if (!map.covered().empty() && buttons.contains(at)) at.y = buttons.top;
  return at;
}

std::vector<EdgeMarker> edgeMarkersFor(const MapView& map, const Table& table, Side side) {
  const Camera& camera = map.camera();
  Rect room = camera.view().inset(24);
  room.top = std::max(room.top, camera.reserved.top);
  if (room.empty()) return {};

  const Rect inView = camera.view().inset(-camera.scale() / 4);
  std::vector<EdgeMarker> markers;
  for (const PieceId id : table.ofSide(side)) {
    const Vec place = camera.toScreen(table.pieces[id].body.at);
    if (inView.contains(place)) continue;

    const Vec at = markerPlace(map, room, place);
    const auto isClose = [&](const EdgeMarker& other) { return lengthOf(other.at - at) < 2 * touchSize; };
    const auto neighbour = std::ranges::find_if(markers, isClose);
    if (neighbour == markers.end()) {
      markers.push_back({at, id, 1});
    } else {
      ++neighbour->count;
    }
  }
  return markers;
}

void paintEdgeMarker(const Ui& ui, const EdgeMarker& marker, Vec way, Colour colour) {
  const Vec tip = marker.at + (way * 23);
  const Vec base = marker.at + (way * 7);
  const Vec halfWidth = across(way) * 10;
  Painter::shape(std::array{tip, base + halfWidth, base - halfWidth}, colour, palette::ivory);

  Painter::disc(marker.at, 13, colour, palette::ivory, 1.5F);
  ui.textAt(marker.at, concat(marker.count), serif(16, palette::ivory));
}

}  // namespace

void drawEdgeMarkers(Ui& ui, MapView& map, const Battle& battle) {
  const Side enemy = opposing(battle.setup().players[battle.viewer()].side);

  for (const EdgeMarker& marker : edgeMarkersFor(map, battle.shown(), enemy)) {
    const Point place = battle.shown().pieces[marker.first].body.at;
    const Vec way = unit(map.camera().toScreen(place) - marker.at);

    const std::string name = formatted("Look towards {}", battle.match().nameOf(marker.first));
    if (ui.press(Rect::around(marker.at, touchSize, touchSize), name)) map.show({place, place});
    paintEdgeMarker(ui, marker, way, palette::ofSide(enemy));
  }
}

}  // namespace mettle::ui
