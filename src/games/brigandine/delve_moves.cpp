#include "games/brigandine/delve_moves.hpp"

#include <algorithm>

#include "engine/deployment.hpp"
#include "engine/storyteller.hpp"
#include "games/brigandine/delve_party.hpp"

namespace mettle::brigandine {

namespace {

/// D8: time alone adds a point of noise in so many rounds.
constexpr int roundsToBeNoticed = 5;

}  // namespace

void gatherParty(SoldierScene& troops, Cell at, const Path& way) {
  const Party party = partyOf(troops);
  Table drawnUp = troops.table();
  for (const PieceId id : party) drawnUp.pieces[id].presence = Presence::absent;

  Gait gait = Gait::marched;
  for (const PieceId id : party) {
    Piece& piece = drawnUp.pieces[id];
    const Point place = freePlaceNear(troops.field(), drawnUp, id, at.centre(), true).value_or(piece.body.at);
    piece.presence = Presence::onField;
    if (std::exchange(piece.body.at, place) == place) continue;

    Path path = way;
    path.push_back(place);
    troops.happen(Moved::along(id, std::exchange(gait, Gait::followed), path));
  }
}

void setFootIn(SoldierScene& troops, RoomId room) {
  troops.gauge(Gauge::mapped, room, 1);
  troops.gauge(Gauge::entered, room, 1);
  troops.gauge(Gauge::cameFrom, troops.chart()[Gauge::room]);
  troops.gauge(Gauge::room, room);
}

Cell hearthOf(const Scene& scene, RoomId room) {
  const Zone& zone = scene.plan().rooms[room].zone;
  return std::ranges::min(zone.cells(), {}, [&](Cell cell) {
    const Terrain terrain = scene.field().map.at(cell);
    return std::tuple(isImpassable(terrain), isBroken(terrain) || isRoad(terrain), norm(cell.centre() - zone.middle()));
  });
}

void handLight(SoldierScene& troops, PieceId id) {
  const PieceId before = troops.chart()[Gauge::bearer];
  if (before != id && troops.onField(before)) troops.mark(before, Marker::inHand, 0);

  troops.gauge(Gauge::bearer, id);
  troops.gauge(Gauge::lightColumn, 0);
  troops.gauge(Gauge::lightRow, 0);
  troops.mark(id, Marker::inHand, slotBesideLight(troops, id));
}

void recoverLight(SoldierScene& troops) {
  const PieceId bearer = troops.chart()[Gauge::bearer];
  if (!troops.table().ofSide(0).empty()) handLight(troops, troops.onField(bearer) ? bearer : likeliestBearer(troops));
}

void makeNoise(Scene& scene, int noise) {
  scene.gauge(Gauge::alarm, std::min(scene.chart()[Gauge::alarm] + noise, highestAlarm * noiseInLevel));
}

void relight(Scene& scene) {
  const Chart& chart = scene.chart();
  const Gauge fuel = chart.has(Gauge::flasks) ? Gauge::flasks : Gauge::torches;
  if (chart.has(Gauge::flame) || !chart.has(fuel)) return;

  scene.gauge(fuel, chart[fuel] - 1);
  scene.gauge(Gauge::torchlight, static_cast<int>(fuel == Gauge::torches));
  scene.gauge(Gauge::flame, fuel == Gauge::torches ? roundsInTorch : roundsInFlask);
}

void passRound(Scene& scene) {
  const Chart& chart = scene.chart();
  scene.gauge(Gauge::time, chart[Gauge::time] + 1);
  // D3: a torch's smoke tires the party twice as fast.
  scene.gauge(Gauge::strain, chart[Gauge::strain] + (chart.has(Gauge::torchlight) ? 2 : 1));
  if (chart[Gauge::time] % roundsToBeNoticed == 0) makeNoise(scene, 1);

  scene.gauge(Gauge::flame, chart[Gauge::flame] - 1);
  relight(scene);
}

void leaveDelve(SoldierScene& troops) {
  for (const PieceId id : partyOf(troops)) troops.happen(Left{id, Presence::withdrawn});
  unfoldStory(troops);
  if (!troops.table().over()) troops.happen(Ended{{Ending::withdrew, 1}});
}

}  // namespace mettle::brigandine
