#include "analysis/composition.hpp"

#include "ai/march.hpp"
#include "field/map_editing.hpp"

namespace mettle {
namespace {

/// Each side's zones, the main one first.
using Zones = std::array<std::vector<Zone>, 2>;

Zones zonesFor(Start start, const Map& map) {
  const int depth = std::max(map.columns / 8, 3);
  const int inset = map.columns / 8;
  const int height = std::max(map.rows / 4, 3);

  const Zone west{inset, map.rows / 5, depth, map.rows - (2 * (map.rows / 5))};
  const Zone east{map.columns - inset - depth, west.row, depth, west.rows};
  const Zone northWest{1, 0, depth + 2, height};
  const Zone southWest{1, map.rows - height, depth + 2, height};
  const Zone southEast{map.columns - depth - 3, map.rows - height, depth + 2, height};

  switch (start) {
    case Start::line: break;
    case Start::corner: return {{{northWest}, {southEast}}};
    case Start::column: return {{{{0, std::clamp(roadRowAt(map, depth) - 1, 0, map.rows - 3), 2 * depth, 3}}, {east}}};
    case Start::split: return {{{northWest, southWest}, {east}}};
    case Start::surrounded: {
      const Zone middle{(map.columns / 2) - 2, (map.rows / 2) - 2, 5, 4};
      return {{{middle}, {{map.columns - depth, west.row, depth, west.rows}, {0, west.row, depth, west.rows}}}};
    }
  }
  return {{{west}, {east}}};
}

/// Cuts a way to the road from a zone that has none.
void joinToRoad(Field& field, const Zone& zone) {
  const Cell road = Cell::at(0, roadRowAt(field.map, 0));
  const auto isCutOff = [march = ai::March(field, {road.centre()})](Point at) {
    return march.from(at) >= ai::March::unreached;
  };
  const std::vector<Point> ground = zone.groundOn(field.map);
  const auto lost = std::ranges::find_if(ground, isCutOff);
  if (lost == ground.end()) return;

  const int column = cellAt(*lost).column();
  for (const Cell cell : cellsBetween(cellAt(*lost), Cell::at(column, roadRowAt(field.map, column)))) {
    if (isAlwaysImpassable(field.map.at(cell))) field.map.set(cell, Terrain::rough);
  }
}

}  // namespace

void makeRoom(Field& field, const Zone& zone) {
  for (const Cell cell : zone.cells()) {
    const Terrain terrain = field.map.at(cell);
    if (isImpassable(terrain)) field.map.set(cell, terrain == Terrain::water ? Terrain::ford : Terrain::open);
  }
  joinToRoad(field, zone);
}

int roadRowAt(const Map& map, int column) {
  for (int row = 0; row < map.rows; ++row) {
    if (isRoad(map.at(Cell::at(column, row)))) return row;
  }
  return map.rows / 2;
}

void compose(Battlefield& battlefield, std::uint64_t seed, Landscape landscape, Start start) {
  Map& map = battlefield.field.map;
  map = generatedMap(seed, landscape, map.columns, map.rows, map.columns / 4 - 1);

  Zones zones = zonesFor(start, map);

  // Whoever is behind a gatehouse keeps it. That is Red, unless Blue is besieged there.
  const bool walled = landscape.situation == Situation::gatehouse;
  const bool besieged = walled && start == Start::surrounded;
  if (besieged) zones[0][0] = {(map.columns / 2) + 2, (map.rows / 2) - 2, std::min(5, (map.columns / 2) - 5), 4};
  battlefield.story.starts.clear();
  for (const Side side : {Side{0}, Side{1}}) {
    battlefield.zones[side] = zones[side][0];
    for (const Zone& zone : zones[side]) {
      makeRoom(battlefield.field, zone);
      if (zone != zones[side][0]) battlefield.story.starts.push_back({side, zone});
    }
  }

  if (walled) battlefield.story.keeper = besieged ? 0 : 1;
  battlefield.goals.objectives.clear();
  if (landscape.situation != Situation::meeting)
    battlefield.goals.objectives.push_back(Cell::at((map.columns / 2) + (walled ? 3 : 0), map.rows / 2));
  battlefield.landmarks.clear();
}

}  // namespace mettle
