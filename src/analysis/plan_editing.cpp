#include "analysis/plan_editing.hpp"

#include <algorithm>

#include "field/map_editing.hpp"

namespace mettle {

namespace {

bool isInOrBesideRoom(const Plan& plan, Cell cell) {
  return std::ranges::any_of(plan.rooms, [&](const Room& room) { return room.zone.grown().contains(cell); });
}

/// The largest part of a block that lies to one side of another.
Zone clearOf(const Zone& zone, const Zone& other) {
  const int east = other.column + other.columns;
  const int south = other.row + other.rows;
  const std::array parts{Zone{zone.column, zone.row, other.column - zone.column, zone.rows},
                         Zone{zone.column, zone.row, zone.columns, other.row - zone.row},
                         Zone{east, zone.row, zone.column + zone.columns - east, zone.rows},
                         Zone{zone.column, south, zone.columns, zone.row + zone.rows - south}};
  return std::ranges::max(parts, {}, [](const Zone& part) { return part.columns * part.rows; });
}

}  // namespace

void digRoom(Battlefield& battlefield, Zone floor) {
  Plan& plan = battlefield.story.plan;
  for (const Room& room : plan.rooms) {
    if (floor.overlaps(room.zone.grown())) floor = clearOf(floor, room.zone.grown());
    if (floor.columns <= 0 || floor.rows <= 0) return;
  }
  if (plan.rooms.size() == maxInPlan) return;

  Map& map = battlefield.field.map;
  for (const Cell cell : floor.grown().cells()) {
    if (!isInOrBesideRoom(plan, cell) || map.at(cell) == Terrain::rock) map.set(cell, Terrain::wall);
  }
  fill(map, floor, Terrain::floor);

  const auto isTaken = [&](const std::string& name) { return placeNamed(plan.rooms, name) < plan.rooms.size(); };
  plan.rooms.push_back({unusedName("A room", maxNameLength, isTaken), floor});
}

void fillInRoom(Battlefield& battlefield, RoomId room) {
  Plan& plan = battlefield.story.plan;
  const Zone built = plan.rooms[room].zone.grown();
  plan.rooms.erase(plan.rooms.begin() + room);

  for (const Cell cell : built.cells())
    battlefield.field.map.set(cell, isInOrBesideRoom(plan, cell) ? Terrain::wall : Terrain::rock);
  completeDoors(battlefield);
}

void cutDoor(Battlefield& battlefield, Cell near) {
  const Plan& plan = battlefield.story.plan;
  std::vector<Cell> places;
  battlefield.field.map.forCellsNear(near, 1, [&](Cell cell) {
    if (plan.roomAt(cell) == nobody && plan.roomsBeside(cell)[1] != nobody) places.push_back(cell);
  });
  if (places.empty()) return;

  battlefield.field.map.set(std::ranges::contains(places, near) ? near : places[0], Terrain::door);
  completeDoors(battlefield);
}

}  // namespace mettle
