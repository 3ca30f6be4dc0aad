#include "engine/battlefield.hpp"

namespace mettle {

void checkBattlefield(const Battlefield& battlefield) {
  const Map& map = battlefield.field.map;
  const auto fits = [&](const Zone& zone) {
    return zone.column >= 0 && zone.row >= 0 && zone.columns > 0 && zone.rows > 0 &&
           zone.columns <= map.columns - zone.column && zone.rows <= map.rows - zone.row;
  };
  for (const Side side : {Side{0}, Side{1}}) {
    if (!fits(battlefield.zones[side]))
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
    require(fits(goals.breakthrough->zone), "the breakthrough zone lies off the map");
    require(goals.breakthrough->side <= 1, "the breakthrough must be for side 0 or 1");
    require(goals.breakthrough->pieces >= 1, "the breakthrough must ask for at least one piece");
  }
}

}  // namespace mettle
