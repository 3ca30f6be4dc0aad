#include "engine/chart.hpp"

#include <algorithm>

#include "core/refusal.hpp"
#include "field/map_editing.hpp"

namespace mettle {

std::vector<Gauged> Chart::readings() const {
  std::vector<Gauged> all;
  for (const Gauge gauge : valuesOf<Gauge>) {
    for (std::uint8_t index = 0; index < countOf(gauge); ++index) {
      if (has(gauge, index)) all.push_back({gauge, index, (*this)[gauge, index]});
    }
  }
  return all;
}

bool Chart::showsTheSame(const Chart& other) const {
  return std::ranges::all_of(std::array{Gauge::mapped, Gauge::found}, [&](Gauge gauge) {
    const std::size_t first = slotOf(gauge, 0);
    return std::equal(&values_[first], &values_[first + maxInPlan], &other.values_[first]);
  });
}

Chart chartAtStart(const Plan& plan, RoomId first) {
  Chart chart;
  chart.set({Gauge::room, 0, first});
  chart.set({Gauge::cameFrom, 0, first});
  chart.set({Gauge::mapped, first, 1});
  chart.set({Gauge::entered, first, 1});

  chart.set({Gauge::flame, 0, roundsInFlask});
  chart.set({Gauge::flasks, 0, plan.flasks});
  chart.set({Gauge::rations, 0, plan.rations});
  return chart;
}

bool isCharted(const Plan& plan, const Chart& chart, Cell cell) {
  for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
    if (chart.has(Gauge::mapped, room) && plan.rooms[room].zone.grown().contains(cell)) return true;
  }
  return false;
}

Map asCharted(const Map& map, const Plan& plan, const Chart& chart) {
  Map charted{map.columns, map.rows, std::vector(map.cells.size(), Terrain::rock), Theme::underground};
  for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
    if (!chart.has(Gauge::mapped, room)) continue;
    for (const Cell cell : plan.rooms[room].zone.grown().cells()) charted.set(cell, map.at(cell));
  }

  for (std::size_t door = 0; door < plan.doors.size(); ++door) {
    const Cell cell = plan.doors[door].cell;
    if (!plan.doors[door].secret || chart.has(Gauge::found, door) || !isCharted(plan, chart, cell)) continue;

    // It passes for whatever it is set in.
    const auto isWall = [&](Cell step) { return charted.at(cell + step) == Terrain::wall; };
    const Terrain disguise = std::ranges::any_of(hexSteps, isWall) ? Terrain::wall : Terrain::rock;
    for (const Cell leaf : isDoorway(map.at(cell)) ? leavesOf(map, cell) : std::vector{cell})
      charted.set(leaf, disguise);
  }
  return charted;
}

void checkGauged(const Gauged& gauged, const Plan& plan) {
  const Gauge gauge = gauged.gauge;
  std::size_t listed = plan.rooms.size();
  if (gauge >= Gauge::found) listed = gauge >= Gauge::find ? plan.finds.size() : plan.doors.size();
  require(gauged.index < listed, "there is no such room, door or find");

  if (gauge == Gauge::room || gauge == Gauge::cameFrom)
    require(gauged.value < plan.rooms.size(), "the party is in no room of the plan");
  if (gauge == Gauge::dropped) require(gauged.value <= plan.rooms.size(), "a find is in no room of the plan");
}

void checkChart(const Chart& chart, const Plan& plan) {
  for (const Gauged& gauged : chart.readings()) checkGauged(gauged, plan);
  require(plan.rooms.empty() || chart.has(Gauge::mapped, chart[Gauge::room]), "the party's room is not on its map");
}

}  // namespace mettle
