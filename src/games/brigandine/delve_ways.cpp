#include "games/brigandine/delve_ways.hpp"

#include <algorithm>

namespace mettle::brigandine {

namespace {

Terrain terrainOfDoor(const Scene& scene, DoorId door) { return scene.field().map.at(scene.plan().doors[door].cell); }

/// Whether the party can walk through it from this room to a quiet one.
bool leadsOn(const Scene& scene, DoorId door, RoomId room) {
  const RoomId next = scene.plan().beyond(door, room);
  return next != nobody && isKnownDoor(scene, door) && isQuiet(scene, next) &&
         fasteningFrom(scene, door, room) == Fastening::none;
}

}  // namespace

bool isKnownDoor(const Scene& scene, DoorId door) {
  const auto [first, second] = scene.plan().roomsBeside(scene.plan().doors[door].cell);
  return second != nobody && !isAlwaysImpassable(terrainOfDoor(scene, door)) &&
         (scene.chart().has(Gauge::entered, first) || scene.chart().has(Gauge::entered, second));
}

std::vector<DoorId> knownDoorsHere(const Scene& scene) {
  std::vector<DoorId> doors;
  for (DoorId door = 0; door < scene.plan().doors.size(); ++door) {
    if (scene.plan().beyond(door, scene.chart()[Gauge::room]) != nobody && isKnownDoor(scene, door))
      doors.push_back(door);
  }
  return doors;
}

bool isShut(const Scene& scene, DoorId door) { return isShutDoor(terrainOfDoor(scene, door)); }

Fastening fasteningFrom(const Scene& scene, DoorId door, RoomId room) {
  if (!isShut(scene, door) || scene.chart().has(Gauge::unfastened, door)) return Fastening::none;

  const Fastening fastening = scene.plan().doors[door].fastening;
  return fastening == Fastening::barred && barredFrom(scene.battlefield(), door) == room ? Fastening::none : fastening;
}

RoomId barredFrom(const Battlefield& battlefield, DoorId door) {
  const Plan& plan = battlefield.story.plan;
  const auto [first, second] = plan.roomsBeside(plan.doors[door].cell);

  // The bar is in whichever is come to last, by doors that have none.
  std::vector<RoomId> reached{firstRoomOf(battlefield)};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    if (reached[next] == first) return second;
    if (reached[next] == second) return first;

    for (DoorId other = 0; other < plan.doors.size(); ++other) {
      const RoomId room = plan.doors[other].fastening == Fastening::barred ? nobody : plan.beyond(other, reached[next]);
      if (room != nobody && !std::ranges::contains(reached, room)) reached.push_back(room);
    }
  }
  return second;
}

Bounded<PieceId, maxPieces> monstersIn(const Scene& scene, RoomId room) {
  Bounded<PieceId, maxPieces> monsters;
  for (PieceId id = 0; id < scene.table().pieces.size(); ++id) {
    const Piece& piece = scene.piece(id);
    if (piece.side == 0 || piece.known()) continue;

    const Actor* part = scene.partOf(id);
    const bool livesThere = part != nullptr && part->at && part->band == 0 &&
                            scene.plan().rooms[room].zone.contains(*part->at) && !scene.story().holdsBack(*part);
    if (piece.has(Marker::lurking) ? piece.named(Marker::lurking) == room : livesThere) monsters.push_back(id);
  }
  return monsters;
}

bool isQuiet(const Scene& scene, RoomId room) {
  const auto holdsIt = [&](const Piece& piece) { return !piece.known() && piece.named(Marker::lurking) == room; };
  return scene.chart().has(Gauge::entered, room) && std::ranges::none_of(scene.table().pieces, holdsIt);
}

std::vector<std::optional<Route>> routesOf(const Scene& scene) {
  const Plan& plan = scene.plan();
  const auto middleOf = [&](RoomId room) { return cellAt(plan.rooms[room].zone.middle()); };

  std::vector<std::optional<Route>> routes(plan.rooms.size());
  std::vector<RoomId> waiting{scene.chart()[Gauge::room]};
  routes[waiting[0]].emplace();

  for (std::size_t next = 0; next < waiting.size(); ++next) {
    const RoomId room = waiting[next];
    for (DoorId door = 0; door < plan.doors.size(); ++door) {
      if (!leadsOn(scene, door, room)) continue;

      const RoomId other = plan.beyond(door, room);
      const Cell cell = plan.doors[door].cell;
      Route route = *routes[room];
      route.doors.push_back(door);
      route.paces += stepsBetween(middleOf(room), cell) + stepsBetween(cell, middleOf(other));
      if (routes[other] && routes[other]->paces <= route.paces) continue;

      routes[other] = std::move(route);
      waiting.push_back(other);
    }
  }
  return routes;
}

RoomId nearSideOf(const Scene& scene, const std::vector<std::optional<Route>>& routes, DoorId door) {
  if (!isKnownDoor(scene, door)) return nobody;

  const auto sides = scene.plan().roomsBeside(scene.plan().doors[door].cell);
  const RoomId near =
      std::ranges::min(sides, {}, [&](RoomId room) { return routes[room] ? routes[room]->paces : INT32_MAX; });
  return routes[near] ? near : nobody;
}

Cell thresholdOf(const Scene& scene, DoorId door, RoomId room) {
  const Point at = scene.plan().doors[door].cell.centre();
  return std::ranges::min(scene.plan().rooms[room].zone.cells(), {}, [&](Cell cell) {
    return std::pair(isImpassable(scene.field().map.at(cell)), norm(cell.centre() - at));
  });
}

RoomId refugeOf(const Scene& scene) {
  const RoomId here = scene.chart()[Gauge::room];
  RoomId refuge = nobody;
  for (DoorId door = 0; door < scene.plan().doors.size(); ++door) {
    if (leadsOn(scene, door, here) && refuge != scene.chart()[Gauge::cameFrom])
      refuge = scene.plan().beyond(door, here);
  }
  return refuge;
}

}  // namespace mettle::brigandine
