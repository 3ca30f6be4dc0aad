#include "render/furniture.hpp"

#include "core/random.hpp"
#include "core/sorting.hpp"
#include "render/sketch.hpp"

namespace mettle {

namespace {

constexpr Colour staveWood = rgb(0xC08A4E);
constexpr Colour oldWood = rgb(0x94653A);
constexpr Colour dressedStone = rgb(0xD8CDB4);
constexpr Colour blackIron = rgb(0x4A4640);
constexpr Colour sacking = rgb(0xD9BE85);

// Each is drawn from above, in cells, about the middle of its own. Its back is towards the top.

void sketchBarrels(const Sketch& sketch, Random& random) {
  const std::array places{Vec{-0.2F, -0.18F}, Vec{0.26F, -0.1F}, Vec{-0.02F, 0.26F}};
  for (const Vec at : std::span(places).first(random.oneIn(2) ? 3 : 2)) {
    sketch.disc(at, 0.24F, oldWood);
    sketch.disc(at, 0.17F, staveWood);
    for (const float x : {-0.055F, 0.055F}) sketch.line({at + Vec{x, -0.15F}, at + Vec{x, 0.15F}}, oldWood);
  }
}

void sketchCrates(const Sketch& sketch, Random& random) {
  for (const Vec at : {Vec{-0.22F, -0.12F}, Vec{0.26F, 0.08F}}) {
    const Sketch crate = sketch.at(at, real(random.between(-3, 3)) / 10);
    crate.box({}, 0.46F, 0.46F, oldWood);
    crate.box({}, 0.32F, 0.32F, staveWood);
    crate.line({{-0.16F, -0.16F}, {0.16F, 0.16F}});
  }
}

void sketchSacks(const Sketch& sketch, Random& random) {
  for (const Vec at : {Vec{-0.2F, -0.1F}, Vec{0.2F, -0.08F}, Vec{0, 0.16F}}) {
    const Sketch sack = sketch.at(at, real(random.below(60)) / 10);
    sack.shape({{0.18F, 0}, {0.36F, -0.08F}, {0.36F, 0.08F}}, sacking);
    sack.oval({}, {0.25F, 0.17F}, sacking);
  }
}

void sketchBones(const Sketch& sketch, Random& random) {
  for (int count = 0; count < 3; ++count) {
    const Sketch bone = sketch.at({real(random.between(-2, 3)) / 10, real(count - 1) / 6}, real(random.below(30)) / 10);
    bone.box({}, 0.36F, 0.06F, palette::ivory);
    for (const float end : {-0.18F, 0.18F}) bone.oval({end, 0}, {0.04F, 0.06F}, palette::ivory);
  }

  const Sketch skull = sketch.at({-0.24F, -0.18F}, real(random.between(-8, 8)) / 10);
  skull.box({0, 0.11F}, 0.14F, 0.1F, palette::ivory);
  skull.disc({}, 0.13F, palette::ivory);
  for (const float eye : {-0.05F, 0.05F}) skull.unlined().disc({eye, 0.01F}, 0.035F, palette::ink);
}

void sketchTomb(const Sketch& sketch, Random& random) {
  sketch.box({0, 0.15F}, 0.56F, 1.15F, rgb(0x6B6252));
  const Sketch lid = sketch.at({0.03F, 0.15F}, real(random.between(-2, 2)) / 12);
  lid.box({}, 0.54F, 1.12F, dressedStone);
  lid.shape({{-0.16F, -0.24F}, {0.16F, -0.24F}, {0.08F, 0.44F}, {-0.08F, 0.44F}}, palette::parchment);
  lid.disc({0, -0.35F}, 0.11F, palette::parchment);
  lid.line({{-0.13F, 0}, {0, -0.1F}, {0.13F, 0}});
}

void sketchTable(const Sketch& sketch, Random& random) {
  sketch.box({0, 0.4F}, 0.9F, 0.14F, oldWood);
  sketch.box({}, 1.15F, 0.52F, staveWood);
  for (const float plank : {-0.09F, 0.09F}) sketch.line({{-0.55F, plank}, {0.55F, plank}}, oldWood);
  sketch.disc({0.3F, 0.02F}, 0.1F, dressedStone);
  sketch.at({-0.22F, 0}, real(random.between(-4, 4)) / 10).box({}, 0.26F, 0.2F, palette::ivory);
}

void sketchBed(const Sketch& sketch, Random& random) {
  const Sketch bed = sketch.at({0, 0.1F}, real(random.between(-2, 2)) / 10);
  bed.box({}, 0.54F, 0.98F, sacking);
  bed.oval({0, -0.33F}, {0.19F, 0.1F}, palette::ivory);
  bed.box({0, 0.17F}, 0.58F, 0.62F, random.oneIn(2) ? rgb(0xA8624A) : rgb(0x8A8F66));
}

void sketchMushrooms(const Sketch& sketch, Random& random) {
  for (const Vec at : {Vec{-0.2F, -0.15F}, Vec{0.22F, 0}, Vec{-0.08F, 0.24F}}) {
    const float radius = real(random.between(12, 23)) / 100;
    sketch.disc(at, radius, random.oneIn(2) ? rgb(0xC8583C) : sacking);
    for (const float angle : {0.5F, 2.6F, 4.7F})
      sketch.unlined().disc(at + (heading(angle) * (radius / 2)), radius / 5, palette::ivory);
  }
}

void sketchUrns(const Sketch& sketch, Random& random) {
  for (const Vec at : {Vec{-0.22F, -0.1F}, Vec{0.22F, 0.02F}}) {
    sketch.disc(at, real(random.between(17, 22)) / 100, rgb(0xC9824E));
    sketch.disc(at, 0.08F, blackIron);
  }
}

void sketchStairs(const Sketch& sketch, Random& /*random*/) {
  constexpr int steps = 7;
  for (int step = 0; step < steps; ++step) {
    const float share = real(step) / steps;
    sketch.box({0, 0.95F - (share * 1.5F)}, 1.35F - (share * 0.5F), 0.22F, blend(dressedStone, blackIron, share));
  }
}

void sketchWheel(const Sketch& sketch, Random& /*random*/) {
  const Sketch hub = sketch.at({0, 0.3F});
  for (int link = 0; link < 4; ++link) hub.oval({0.4F, -0.2F - (real(link) * 0.17F)}, {0.05F, 0.1F}, blackIron);
  hub.disc({}, 0.52F, blackIron);
  hub.disc({}, 0.42F, oldWood);
  for (int bar = 0; bar < 3; ++bar) hub.at({}, 0.3F + (real(bar) * fullTurn / 6)).box({}, 1.55F, 0.1F, staveWood);
  hub.disc({}, 0.14F, blackIron);
}

void sketchBoat(const Sketch& sketch, Random& /*random*/) {
  const Sketch boat = sketch.at({0, 0.1F}, 0.15F);
  boat.shape({{-0.8F, -0.2F}, {0, -0.34F}, {0.55F, -0.22F}, {0.95F, 0}, {0.55F, 0.22F}, {0, 0.34F}, {-0.8F, 0.2F}},
             staveWood);
  boat.shape({{-0.7F, -0.13F}, {0, -0.24F}, {0.72F, 0}, {0, 0.24F}, {-0.7F, 0.13F}}, oldWood);
  for (const float thwart : {-0.35F, 0.15F}) boat.box({thwart, 0}, 0.12F, 0.48F, staveWood);
  boat.at({-0.1F, 0.3F}, 0.6F).box({}, 0.06F, 0.9F, staveWood);
}

void sketchHearth(const Sketch& sketch, Random& /*random*/) {
  const Sketch fire = sketch.at({0, 0.15F});
  fire.unlined().disc({}, 0.48F, rgb(0xE58A3A));
  for (int stone = 0; stone < 10; ++stone)
    fire.at({}, real(stone) * fullTurn / 10).oval({0.5F, 0}, {0.1F, 0.15F}, dressedStone);
  fire.disc({}, 0.3F, blackIron);
  fire.disc({}, 0.21F, rgb(0x9A9C62));
}

void sketchChair(const Sketch& sketch, Random& /*random*/) {
  sketch.box({0, 0.15F}, 1.2F, 1.1F, dressedStone);
  sketch.box({0, 0.05F}, 0.56F, 0.56F, rgb(0xA5402F));
  for (const float arm : {-0.32F, 0.32F}) sketch.box({arm, 0.05F}, 0.12F, 0.6F, staveWood);
  sketch.box({0, -0.27F}, 0.8F, 0.16F, staveWood);
}

struct FurnitureLook {
  void (*sketch)(const Sketch&, Random&);
  /// In a room that has space for them.
  int count;
  /// The cells that it keeps clear round itself.
  int margin;
};

FurnitureLook lookOf(Furniture kind) {
  using Look = FurnitureLook;
  return entryFor(kind, std::array{Look{sketchBarrels, 4, 0}, Look{sketchCrates, 3, 0}, Look{sketchSacks, 3, 0},
                                   Look{sketchBones, 4, 0}, Look{sketchTomb, 6, 1}, Look{sketchTable, 2, 1},
                                   Look{sketchBed, 4, 1}, Look{sketchMushrooms, 6, 0}, Look{sketchUrns, 3, 0},
                                   Look{sketchStairs, 1, 1}, Look{sketchWheel, 1, 1}, Look{sketchBoat, 1, 1},
                                   Look{sketchHearth, 1, 1}, Look{sketchChair, 1, 1}});
}

Random streamOf(Cell cell) {
  return Random(static_cast<std::uint64_t>(cell.column()), static_cast<std::uint64_t>(cell.r));
}

bool isInWayOfPlay(const Plan& plan, Cell cell) {
  const auto isBeside = [&](const Door& door) { return !door.secret && stepsBetween(door.cell, cell) <= 1; };
  const auto liesThere = [&](const Find& find) { return !find.hidden && find.cell == cell; };
  return std::ranges::any_of(plan.doors, isBeside) || std::ranges::any_of(plan.finds, liesThere);
}

bool isAtEnd(int place, int first, int count) { return place == first || place == first + count - 1; }

/// Rows are staggered, so a cell at a side wall may lie half in it.
Spot spotIn(const Zone& zone, Cell cell) {
  Spot spot = spotOf(cell.centre());
  const double left = spotOf(Cell::at(zone.column, 1).centre()).x;
  spot.x = std::clamp(spot.x, left, std::max(left, left + zone.columns - 1.5));
  return spot;
}

/// With its back to the nearest wall.
float angleIn(const Zone& zone, Cell cell) {
  if (cell.r == zone.row) return 0;
  if (cell.r == zone.row + zone.rows - 1) return fullTurn / 2;
  if (!isAtEnd(cell.column(), zone.column, zone.columns)) return 0;
  return cell.column() == zone.column ? -fullTurn / 4 : fullTurn / 4;
}

}  // namespace

std::vector<Furnishing> furnish(const Plan& plan, RoomId room, const Map& map) {
  const Zone& zone = plan.rooms[room].zone;
  std::vector<Cell> free = zone.cells();
  std::erase_if(free, [&](Cell cell) { return isBarrier(map.at(cell)) || isInWayOfPlay(plan, cell); });

  // Water first, then the walls, then the corners and the middle.
  sortBy(free, [&](Cell cell) {
    const bool isByOneWall = isAtEnd(cell.column(), zone.column, zone.columns) != isAtEnd(cell.r, zone.row, zone.rows);
    return std::tuple(map.at(cell) != Terrain::water, !isByOneWall, streamOf(cell).next());
  });

  std::vector<Furnishing> placed;
  for (const Furniture kind : plan.rooms[room].furniture) {
    const FurnitureLook look = lookOf(kind);
    const auto suits = [&](Cell cell) {
      const auto crowds = [&](const Furnishing& other) {
        return stepsBetween(other.cell, cell) <= std::max(look.margin, lookOf(other.kind).margin);
      };
      return (kind == Furniture::boat || !isImpassable(map.at(cell))) && std::ranges::none_of(placed, crowds);
    };

    for (int count = 0; count < look.count; ++count) {
      if (const auto cell = std::ranges::find_if(free, suits); cell != free.end()) placed.push_back({kind, *cell});
    }
  }
  return placed;
}

void drawFurniture(const Camera& camera, const Plan& plan, RoomId room, const Map& map) {
  const Zone& zone = plan.rooms[room].zone;
  const float span = camera.scale() * real(std::max(zone.columns, zone.rows) + 1);
  if (!Rect::around(camera.toScreen(zone.middle()), span, span).overlaps(camera.view())) return;

  for (const auto& [kind, cell] : furnish(plan, room, map)) {
    const Vec place = camera.toScreen(spotIn(zone, cell));
    if (!camera.view().inset(-1.5F * camera.scale()).contains(place)) continue;

    Random random = streamOf(cell);
    const float angle = map.at(cell) == Terrain::water ? 0 : angleIn(zone, cell);
    lookOf(kind).sketch(Sketch(place, camera.scale(), 0.028F, angle), random);
  }
}

}  // namespace mettle
