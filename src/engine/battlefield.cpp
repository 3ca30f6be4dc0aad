#include "engine/battlefield.hpp"

#include "engine/chart.hpp"

namespace mettle {

std::vector<Zone> Battlefield::zonesOf(Side side) const {
  std::vector<Zone> all{zones[side]};
  for (const SideZone& start : story.starts) {
    if (start.side == side) all.push_back(start.zone);
  }
  return all;
}

Map mapAtItsMostOpen(const Battlefield& battlefield) {
  Map map = battlefield.field.map;
  forEachEffect(battlefield.story, [&](const Effect& effect) {
    if (effect.then != Then::ground || isAlwaysImpassable(effect.terrain)) return;

    for (const Cell cell : effect.place.cells()) {
      if (isAlwaysImpassable(map.at(cell)) || isDoorway(effect.terrain)) map.set(cell, effect.terrain);
    }
  });
  return map;
}

Map mapAtStart(const Battlefield& battlefield) {
  const Plan& plan = battlefield.story.plan;
  const RoomId first = firstRoomOf(battlefield);
  return first == nobody ? battlefield.field.map : asCharted(battlefield.field.map, plan, chartAtStart(plan, first));
}

void completeDoors(Battlefield& battlefield) {
  // What is out of bounds is refused afterwards.
  if (!battlefield.story.isDelve() || failureOf([&] { checkBattlefield(battlefield); })) return;

  Plan& plan = battlefield.story.plan;
  const Map map = mapAtItsMostOpen(battlefield);
  const auto isWay = [&](Cell cell) {
    return !isAlwaysImpassable(map.at(cell)) && plan.roomAt(cell) == nobody && plan.roomsBeside(cell)[1] != nobody;
  };
  std::erase_if(plan.doors, [&](const Door& door) { return !isWay(door.cell); });

  for (std::size_t index = 0; index < map.cells.size() && plan.doors.size() < maxInPlan; ++index) {
    const Cell cell = map.cellOf(index);
    // A wide opening is one way.
    const auto isSameWay = [&](const Door& door) {
      return stepsBetween(door.cell, cell) <= 3 && plan.roomsBeside(door.cell) == plan.roomsBeside(cell);
    };
    if (isWay(cell) && std::ranges::none_of(plan.doors, isSameWay)) plan.doors.push_back({cell});
  }
}

void checkBattlefield(const Battlefield& battlefield) {
  const Map& map = battlefield.field.map;
  checkStory(battlefield.story, map);
  for (const Side side : {Side{0}, Side{1}}) {
    if (!battlefield.zones[side].liesOn(map))
      throw BadInput(concat(colourOfSide(side), "'s deployment zone (side ", side, ") lies off the map"));
  }
  for (const Landmark& landmark : battlefield.landmarks) {
    if (!map.contains(landmark.cell)) throw BadInput(concat("the place name \"", landmark.name, "\" lies off the map"));
  }
  const Goals& goals = battlefield.goals;
  require(goals.limit >= 1 && goals.limit <= maxLimit, "the limit must be from 1 to 99");
  for (const Cell objective : goals.objectives) {
    if (!map.contains(objective))
      throw BadInput(concat("the objective at [", objective.column(), ", ", objective.r, "] lies off the map"));
  }
  require(goals.survivor.value_or(0) <= 1, "the survivor must be side 0 or 1");
  if (goals.breakthrough) {
    require(goals.breakthrough->zone.liesOn(map), "the breakthrough zone lies off the map");
    require(goals.breakthrough->side <= 1, "the breakthrough must be for side 0 or 1");
    require(goals.breakthrough->pieces >= 1, "the breakthrough must ask for at least one piece");
  }
}

}  // namespace mettle
