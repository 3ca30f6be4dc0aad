#include "engine/battlefield.hpp"

namespace mettle {

std::vector<Zone> Battlefield::zonesOf(Side side) const {
  std::vector<Zone> all{zones[side]};
  for (const SideZone& start : story.starts) {
    if (start.side == side) all.push_back(start.zone);
  }
  return all;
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
