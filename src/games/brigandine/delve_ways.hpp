#pragma once

#include "engine/scene.hpp"

// D2, D6: the doors of a delve as the party knows them, who is behind them, and the ways between rooms.
namespace mettle::brigandine {

/// Whether it is on the map, in the wall of a room that the party has entered.
bool isKnownDoor(const Scene& scene, DoorId door);
/// Those of the room that the party is in.
std::vector<DoorId> knownDoorsHere(const Scene& scene);
bool isShut(const Scene& scene, DoorId door);
/// What keeps it shut against someone in this room.
Fastening fasteningFrom(const Scene& scene, DoorId door, RoomId room);
/// The room of the two that a door's bar can be lifted from.
RoomId barredFrom(const Battlefield& battlefield, DoorId door);

/// The monsters that wait in a room. Unless the party has spied on it, that is a secret.
Bounded<PieceId, maxPieces> monstersIn(const Scene& scene, RoomId room);
/// Whether the party has been there, and left no enemy in it.
bool isQuiet(const Scene& scene, RoomId room);

/// A way over known ground.
struct Route {
  /// In the order that they are passed.
  std::vector<DoorId> doors;
  /// In cells.
  int paces = 0;
};

/// D3: groping in the dark, the party takes four times as long.
inline int pacesOf(const Scene& scene, const Route& route) {
  return route.paces * (scene.chart().has(Gauge::flame) ? 1 : 4);
}

/// The shortest from the party's room to each other, through quiet rooms and doors that are not fastened.
std::vector<std::optional<Route>> routesOf(const Scene& scene);

/// Of a door's rooms, the one that the party would come at it from; `nobody` if it can get to neither.
RoomId nearSideOf(const Scene& scene, const std::vector<std::optional<Route>>& routes, DoorId door);

/// The cell of a room that is beside a door, or nearest to it.
Cell thresholdOf(const Scene& scene, DoorId door, RoomId room);

/// D9: where those who leave a fight gather; `nobody` if there is no quiet room behind them.
RoomId refugeOf(const Scene& scene);

}  // namespace mettle::brigandine
