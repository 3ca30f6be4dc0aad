#include "render/doors.hpp"

#include "field/zone.hpp"
#include "render/painter.hpp"
#include "render/sketch.hpp"

namespace mettle {
namespace {

constexpr Colour doorWood = rgb(0xD9954A);
constexpr Colour gateWood = rgb(0x8A5630);

void drawPlank(Vec from, Vec to, float thickness, Colour wood) {
  const Vec side = across(unit(to - from)) * (thickness / 2);
  Painter::convex(std::array{from - side, to - side, to + side, from + side}, wood, palette::ink,
                  std::max(1.0F, thickness / 7));
}

/// A gate is thicker than a door, and bound with iron.
void drawShut(Vec from, Vec to, float cell, bool gate) {
  const float thickness = cell * (gate ? 0.38F : 0.24F);
  drawPlank(from, to, thickness, gate ? gateWood : doorWood);

  const Vec side = across(unit(to - from)) * (thickness / 2);
  for (const float share : {0.25F, 0.5F, 0.75F}) {
    const Vec at = mix(from, to, share);
    if (gate || share == 0.5F)
      Painter::line(at - side, at + side, palette::ink, std::max(1.0F, cell * (gate ? 0.06F : 0.03F)));
  }
}

/// Both leaves swing out to one side.
void drawOpen(Vec from, Vec to, float cell, bool gate) {
  const Vec inwards = (to - from) * 0.1F;
  const Vec out = across(unit(to - from)) * (cell * 0.55F);
  const float thickness = cell * (gate ? 0.17F : 0.12F);

  drawPlank(from, from + out + inwards, thickness, gate ? gateWood : doorWood);
  drawPlank(to, to + out - inwards, thickness, gate ? gateWood : doorWood);
}

void drawBroken(Vec from, Vec to, float cell) {
  const Vec out = across(unit(to - from)) * cell;
  drawPlank(from, mix(from, to, 0.22F) + (out * 0.2F), cell * 0.14F, gateWood);
  drawPlank(to, mix(from, to, 0.85F) - (out * 0.25F), cell * 0.14F, gateWood);
  drawPlank(mix(from, to, 0.3F) - (out * 0.3F), mix(from, to, 0.62F) - (out * 0.12F), cell * 0.08F, doorWood);
  drawPlank(mix(from, to, 0.45F) + (out * 0.38F), mix(from, to, 0.75F) + (out * 0.18F), cell * 0.08F, doorWood);
}

/// A painted bridge follows a road, and there is none underground. Rows are staggered, but these decks line up.
void drawDecks(const Camera& camera, const Map& map) {
  for (const Cell cell : Zone{0, 0, map.columns, map.rows}.cells()) {
    if (map.at(cell) != Terrain::bridge) continue;

    Spot spot = spotOf(cell.centre());
    spot.x += cell.r % 2 == 0 ? 0.25 : -0.25;
    const Sketch deck(camera.toScreen(spot), camera.scale(), 0.025F,
                      real(indexOf(camera.stage().rotation)) * fullTurn / 4);
    for (const float plank : {-0.43F, -0.215F, 0.0F, 0.215F, 0.43F}) deck.box({0, plank}, 1, 0.215F, rgb(0xC9A06A));
  }
}

}  // namespace

Map asPainted(Map map) {
  std::ranges::replace_if(map.cells, isDoorway, Terrain::door);
  if (map.theme == Theme::underground) std::ranges::replace(map.cells, Terrain::bridge, Terrain::water);
  return map;
}

void drawDoors(const Camera& camera, const Map& map, const std::vector<DoorSpan>& doors) {
  if (map.theme == Theme::underground) drawDecks(camera, map);

  for (const DoorSpan& door : doors) {
    const Terrain terrain = map.at(door.cell);
    const Vec from = camera.toScreen(door.line[0]);
    const Vec to = camera.toScreen(door.line[1]);

    if (isShutDoor(terrain)) {
      drawShut(from, to, camera.scale(), isGate(terrain));
    } else if (isOpenDoor(terrain)) {
      drawOpen(from, to, camera.scale(), isGate(terrain));
    } else {
      drawBroken(from, to, camera.scale());
    }
  }
}

}  // namespace mettle
