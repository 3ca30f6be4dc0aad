#pragma once

#include "engine/chart.hpp"
#include "store/schema_field.hpp"

// How a delve's plan is stored, and how it stands.
namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, Room& room) {
  archive(member("name", room.name), room.zone, optionally("text", room.text).upTo(maxRoomText),
          optionally("clue", room.clue).upTo(maxRoomText), optionally("trap", room.trap),
          optionally("asleep", room.asleep), optionally("way-out", room.wayOut),
          optionally("furniture", room.furniture));
}

template <class Archive>
void serialize(Archive& archive, Door& door) {
  archive(member("cell", door.cell), optionally("fastening", door.fastening), optionally("secret", door.secret));
}

template <class Archive>
void serialize(Archive& archive, Find& find) {
  archive(member("name", find.name), member("cell", find.cell), optionally("is", find.stuff),
          optionally("worth", find.worth), optionally("slots", find.bulk, 1), optionally("hidden", find.hidden));
}

template <class Archive>
void serialize(Archive& archive, Plan& plan) {
  archive(optionally("rooms", plan.rooms).upTo(maxInPlan).oneToALine());
  if (plan.rooms.empty()) return;

  archive(optionally("doors", plan.doors).upTo(maxInPlan).oneToALine(),
          optionally("finds", plan.finds).upTo(maxInPlan).oneToALine(),
          optionally("flasks", plan.flasks, Plan{}.flasks), optionally("rations", plan.rations, Plan{}.rations));
}

template <class Archive>
void serialize(Archive& archive, Gauged& gauged) {
  archive(member("gauge", gauged.gauge), optionally("of", gauged.index), optionally("is", gauged.value));
  require(gauged.index < Chart::countOf(gauged.gauge), "there is no such room, door or find");
}

/// Only the gauges that are not at 0 are stored.
template <class Archive>
void transferChart(Archive& archive, Chart& chart) {
  std::vector<Gauged> readings = chart.readings();
  archive(optionally("delve", readings).upTo(sizeof(Chart)).oneToALine());
  if (archive.loading) {
    for (const Gauged& gauged : readings) chart.set(gauged);
  }
}

}  // namespace mettle::store
