#include "games/brigandine/delve_party.hpp"

#include <algorithm>

#include "core/sorting.hpp"

namespace mettle::brigandine {

Party partyOf(const SoldierScene& troops) {
  Party party = troops.table().ofSide(0);
  // Until the players say otherwise, the toughest go first.
  sortBy(party, [&](PieceId id) {
    const Piece& piece = troops.piece(id);
    return std::tuple(-piece.markers[Marker::van], piece.has(Marker::ward), troops.isUnit(id), -troops.startingHits(id),
                      id);
  });
  return party;
}

Party woundedOf(const SoldierScene& troops) {
  Party wounded;
  for (const PieceId id : troops.table().ofSide(0)) {
    if (troops.piece(id).has(Marker::damage) && !troops.isUnit(id)) wounded.push_back(id);
  }
  return wounded;
}

std::optional<Light> lightOf(const Table& table) {
  const Chart& chart = table.progress.chart;
  if (!chart.has(Gauge::flame)) return std::nullopt;

  Light light{table.pieces[chart[Gauge::bearer]].body.at, (chart.has(Gauge::torchlight) ? 4 : 6) * cellWidth};
  if (chart.has(Gauge::lightColumn))
    light.at = Cell::at(chart[Gauge::lightColumn] - 1, chart[Gauge::lightRow]).centre();
  return light;
}

int lightLeft(const Chart& chart) {
  return chart[Gauge::flame] + (chart[Gauge::flasks] * roundsInFlask) + (chart[Gauge::torches] * roundsInTorch);
}

bool isLit(const Scene& scene, PieceId id) {
  const std::optional<Light> light = lightOf(scene.table());
  const Body body = scene.piece(id).body;
  return light && scene.field().within({light->at, 0}, body, light->reach) && scene.field().sees(light->at, body.at);
}

int slotBesideLight(const SoldierScene& troops, PieceId id) {
  const Kit& kit = troops.soldier(id).kit;
  const int held = troops.piece(id).markers[Marker::inHand];
  if (needsOneHand(kit.slot(held))) return held;

  for (int slot = 0; slot < kit.slots(); ++slot) {
    if (goesInHand(kit.slot(slot)) && needsOneHand(kit.slot(slot)) && !troops.shattered(id, slot)) return slot;
  }
  return held;
}

PieceId likeliestBearer(const SoldierScene& troops) {
  return std::ranges::min(partyOf(troops), {}, [&](PieceId id) {
    const Kit& kit = troops.soldier(id).kit;
    const bool givesUpNothing = needsOneHand(kit.inHand) && kit.count(Item::shield) == 0;
    return std::tuple(troops.classOf(id).is(Trait::hound), !givesUpNothing, troops.sheet(id).points);
  });
}

Load loadOf(const SoldierScene& troops) {
  const Chart& chart = troops.chart();
  Load load{chart[Gauge::flasks] + chart[Gauge::torches] + chart[Gauge::rations]};
  for (FindId id = 0; id < troops.plan().finds.size(); ++id) {
    if (chart.stateOf(id) == FindState::carried) load.filled += troops.plan().finds[id].bulk;
  }

  for (const PieceId id : troops.table().ofSide(0)) {
    const Class& kind = troops.classOf(id);
    const int slots = kind.is(Trait::small) ? 3 : 5;
    if (!kind.is(Trait::hound)) load.of += std::max(0, slots - static_cast<int>(troops.soldier(id).kit.carried.size()));
  }
  return load;
}

int worthCarried(const Scene& scene) {
  int worth = 0;
  for (FindId id = 0; id < scene.plan().finds.size(); ++id) {
    if (scene.chart().stateOf(id) == FindState::carried) worth += scene.plan().finds[id].worth;
  }
  return worth;
}

FindId keyCarried(const Scene& scene) {
  for (FindId id = 0; id < scene.plan().finds.size(); ++id) {
    if (scene.plan().finds[id].stuff == Stuff::key && scene.chart().stateOf(id) == FindState::carried) return id;
  }
  return nobody;
}

RoomId roomShowing(const Scene& scene, FindId id) {
  const Chart& chart = scene.chart();
  const Find& find = scene.plan().finds[id];
  const bool isInView = chart.stateOf(id) == (find.hidden ? FindState::uncovered : FindState::untouched);
  if (!isInView && chart.stateOf(id) != FindState::uncovered) return nobody;
  if (chart.has(Gauge::dropped, id)) return static_cast<RoomId>(chart[Gauge::dropped, id] - 1);

  const RoomId room = scene.plan().roomAt(find.cell);
  return room != nobody && chart.has(Gauge::mapped, room) ? room : nobody;
}

}  // namespace mettle::brigandine
