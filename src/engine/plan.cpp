#include "engine/plan.hpp"

#include <algorithm>

#include "core/refusal.hpp"
#include "core/sorting.hpp"

namespace mettle {

RoomId Plan::roomAt(Cell cell) const {
  const auto found = std::ranges::find_if(rooms, [&](const Room& room) { return room.zone.contains(cell); });
  return found == rooms.end() ? nobody : static_cast<RoomId>(found - rooms.begin());
}

std::array<RoomId, 2> Plan::roomsBeside(Cell cell) const {
  std::array<RoomId, 2> beside{nobody, nobody};
  for (const Cell step : hexSteps) {
    const RoomId room = roomAt(cell + step);
    if (beside[0] == nobody) beside[0] = room;
    if (beside[1] == nobody && room != beside[0]) beside[1] = room;
  }
  sortBy(beside);
  return beside;
}

RoomId Plan::beyond(DoorId door, RoomId room) const {
  if (!rooms[room].zone.grown().contains(doors[door].cell)) return nobody;

  const auto [first, second] = roomsBeside(doors[door].cell);
  if (first == room) return second;
  return second == room ? first : nobody;
}

void checkPlan(const Plan& plan, const Map& map) {
  require(std::max({plan.rooms.size(), plan.doors.size(), plan.finds.size()}) <= maxInPlan,
          "a delve has at most 48 rooms, 48 doors and 48 finds");
  require(plan.flasks <= mostSupplies && plan.rations <= mostSupplies, "a party has at most 20 flasks and 20 rations");

  for (const Room& room : plan.rooms)
    checkNamed(room.name, [&] { require(room.zone.liesOn(map), "it lies off the map"); });
  for (const Door& door : plan.doors) require(map.contains(door.cell), "a door lies off the map");
  for (const Find& find : plan.finds)
    checkNamed(find.name, [&] { require(map.contains(find.cell), "it lies off the map"); });
}

}  // namespace mettle
