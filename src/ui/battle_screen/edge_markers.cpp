#include "ui/battle_screen/edge_markers.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

struct EdgeMarker {
  Vec at;
  PieceId first;
  int count;
};

/// The point of the room that is nearest to a place, moved up or down until it is clear of the cards.
Vec markerPlace(const Camera& camera, Rect room, Vec place) {
  Vec at = nearestIn(room, place);

  for (const Rect cover : camera.stage().covers) {
    const Rect card = cover.inset(-touchSize / 2);
    if (card.contains(at)) at.y = card.middle().y < room.middle().y ? card.bottom : card.top;
  }
  return at;
}

std::vector<EdgeMarker> edgeMarkersFor(const MapView& map, const Table& table, Side side) {
  const Camera& camera = map.camera();
  const Rect room = camera.room().inset(24);
  if (room.empty()) return {};

  const Rect inView = camera.room().inset(-camera.scale() / 4);
  std::vector<EdgeMarker> markers;
  for (const PieceId id : table.ofSide(side)) {
    const Vec place = camera.toScreen(table.pieces[id].body.at);
    if (inView.contains(place)) continue;

    const Vec at = markerPlace(camera, room, place);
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
