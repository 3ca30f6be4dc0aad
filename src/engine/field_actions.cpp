#include "engine/field_actions.hpp"

namespace mettle {
namespace {

constexpr Refusal notBeside{"F15", "It must stand beside that first."};

Cell doorOf(const Action& action) { return cellAt(action.path.back()); }

bool isBesideAny(const Scene& scene, PieceId id, const std::vector<Cell>& leaves) {
  return std::ranges::any_of(leaves,
                             [&](Cell leaf) { return scene.field().beside(scene.piece(id).body, leaf.centre()); });
}

bool isHeldAgainst(const Scene& scene, PieceId id, const std::vector<Cell>& leaves) {
  const auto holds = [&](PieceId enemy) {
    return !scene.piece(enemy).has(Marker::ward) && isBesideAny(scene, enemy, leaves);
  };
  return !scene.offMap() && std::ranges::any_of(scene.table().enemiesOf(id), holds);
}

bool isAnyoneIn(const Scene& scene, const std::vector<Cell>& leaves) {
  if (scene.offMap()) return false;

  Field shut = scene.field();
  for (const Cell leaf : leaves) shut.map.set(leaf, Terrain::door);

  const auto isInTheWay = [&](const Piece& piece) { return piece.inSight() && shut.judgeGround(piece.body); };
  return std::ranges::any_of(scene.table().pieces, isInTheWay);
}

/// D9: whether it is a door of a delve that is fastened, or leads to somewhere new.
bool isForExplorers(const Scene& scene, const std::vector<Cell>& leaves) {
  const Plan& plan = scene.plan();
  for (DoorId id = 0; id < plan.doors.size(); ++id) {
    if (std::ranges::contains(leaves, plan.doors[id].cell) && !scene.chart().has(Gauge::unfastened, id)) return true;
  }
  return false;
}

Objection judgeDoorAction(const Scene& scene, const Action& action) {
  const Piece& self = scene.piece(action.piece);
  const Terrain terrain = action.path.size() == 1 ? scene.field().map.at(doorOf(action)) : Terrain::open;
  if (action.verb == Verb::shut && !isOpenDoor(terrain)) return Refusal{"F15", "There is no open door there."};
  if (action.verb != Verb::shut && !isShutDoor(terrain)) return Refusal{"F15", "There is no shut door there."};

  const std::vector<Cell> leaves = leavesOf(scene.field().map, doorOf(action));
  if (!scene.offMap() && !isBesideAny(scene, action.piece, leaves)) return notBeside;
  if (isForExplorers(scene, leaves))
    return Refusal{"D9", "There is no time in a fight for a door that the party has not been through."};
  if (action.verb == Verb::batter) return self.has(Marker::ward) ? wardsDoNotFight : Objection{};

  if (self.has(Marker::handled)) return Refusal{"F15", "A piece opens or shuts one door in a phase."};
  if (isGate(terrain) && scene.story().keeper == opposing(self.side))
    return Refusal{"F15", "The enemy has the bar of this gate. It can only be battered down."};
  if (isHeldAgainst(scene, action.piece, leaves)) return Refusal{"F15", "An enemy is holding it."};
  if (action.verb == Verb::shut && isAnyoneIn(scene, leaves)) return Refusal{"F15", "Someone stands in the way."};
  return {};
}

Objection judgeTaking(const Scene& scene, const Action& action) {
  const Piece& self = scene.piece(action.piece);
  const auto& prizes = scene.table().progress.prizes;
  if (action.value >= prizes.size() || prizes[action.value].bearer != nobody)
    return Refusal{"F17", "That is not there to be picked up."};

  if (scene.story().prizes[action.value].side == opposing(self.side))
    return Refusal{"F17", "That is for the other side to take."};
  if (self.has(Marker::laden)) return Refusal{"F17", "A piece carries one prize."};
  return scene.offMap() || scene.field().beside(self.body, prizes[action.value].at) ? Objection{} : notBeside;
}

Objection judgeRelease(const Scene& scene, const Action& action) {
  const Piece& self = scene.piece(action.piece);
  const bool isPrisoner = action.target < scene.table().pieces.size() &&
                          scene.piece(action.target).presence == Presence::captive &&
                          scene.piece(action.target).side == self.side;
  if (!isPrisoner) return Refusal{"F17", "That is no friend who is held prisoner."};

  // A wide base is reached at its edge.
  const Body prisoner = scene.piece(action.target).body;
  const Body reach{self.body.at, self.body.radius + prisoner.radius - (cellWidth / 2)};
  return scene.offMap() || scene.field().beside(reach, prisoner.at) ? Objection{} : notBeside;
}

Objection judgeWithdrawal(const Scene& scene, PieceId id) {
  const Piece& self = scene.piece(id);
  if (scene.story().isDelve()) {
    const bool isOut = self.side == 0 && !scene.partysRoom().zone.contains(cellAt(self.body.at));
    return isOut ? Objection{} : Refusal{"D9", "A soldier withdraws from a doorway, or from beyond one."};
  }

  const auto isUnderfoot = [&](const SideZone& exit) {
    return exit.side == self.side &&
           (scene.offMap() || exit.zone.contains(scene.field().map.clamped(cellAt(self.body.at))));
  };
  return std::ranges::any_of(scene.story().exits, isUnderfoot)
             ? Objection{}
             : Refusal{"F17", "A piece withdraws only from its side's way out."};
}

/// One cell of each door that the piece might reach: off the map, that is any.
std::vector<Cell> doorsNear(const Scene& scene, PieceId id) {
  const Map& map = scene.field().map;
  std::vector<Cell> doors;
  std::vector<Cell> counted;

  map.forCellsNear(cellAt(scene.piece(id).body.at), scene.offMap() ? maxColumns + maxRows : 2, [&](Cell cell) {
    if (!isDoorway(map.at(cell)) || std::ranges::contains(counted, cell)) return;

    const std::vector<Cell> leaves = leavesOf(map, cell);
    counted.insert(counted.end(), leaves.begin(), leaves.end());
    doors.push_back(std::ranges::min(leaves, {}, [&](Cell leaf) { return map.indexOf(leaf); }));
  });
  return doors;
}

void swingDoor(Scene& scene, const Action& action) {
  const bool gate = isGate(scene.field().map.at(doorOf(action)));
  const Terrain opened = gate ? Terrain::openGate : Terrain::openDoor;
  const Terrain shut = gate ? Terrain::gate : Terrain::door;

  scene.mark(action.piece, Marker::handled);
  setDoor(scene, doorOf(action), action.verb == Verb::open ? opened : shut, action.piece);
}

}  // namespace

void setDoor(Scene& scene, Cell door, Terrain terrain, PieceId by) {
  for (const Cell leaf : leavesOf(scene.field().map, door))
    scene.happen(Reshaped{Patch::of(Zone::between(leaf, leaf), terrain), by});
}

Objection judgeFieldAction(const Scene& scene, const Action& action) {
  if (scene.piece(action.piece).commander) return Refusal{"V18", "A commander leaves that to the units."};
  if (scene.engaged(action.piece)) return Refusal{"F17", "A piece in contact with an enemy has no hand free."};

  switch (action.verb) {
    case Verb::take: return judgeTaking(scene, action);
    case Verb::release: return judgeRelease(scene, action);
    case Verb::withdraw: return judgeWithdrawal(scene, action.piece);
    case Verb::aid: return Refusal{"B37", "This game has no songs or blessings."};
    default: return judgeDoorAction(scene, action);
  }
}

std::vector<Action> fieldActionsOf(const Scene& scene, PieceId id) {
  std::vector<Action> actions;
  const auto offer = [&](const Action& action) {
    const bool allowed = !judgeFieldAction(scene, action);
    if (allowed) actions.push_back(action);
    return allowed;
  };

  for (PieceId other = 0; other < scene.table().pieces.size(); ++other) {
    if (scene.piece(other).presence == Presence::captive) offer({Verb::release, id, other});
  }
  for (std::size_t prize = 0; prize < scene.story().prizes.size(); ++prize)
    offer({.verb = Verb::take, .piece = id, .value = static_cast<std::uint8_t>(prize)});

  if (scene.story().letsOut(scene.piece(id).side) || scene.story().isDelve()) offer({Verb::withdraw, id});

  for (const Cell door : doorsNear(scene, id)) {
    const auto at = [&](Verb verb) { return Action{.verb = verb, .piece = id, .path = {door.centre()}}; };
    offer(at(Verb::shut));
    if (!offer(at(Verb::open)) || scene.offMap()) offer(at(Verb::batter));
  }

  return actions;
}

void takeFieldAction(Scene& scene, const Action& action) {
  switch (action.verb) {
    case Verb::batter: scene.happen(Battering{action.piece, doorOf(action)}); break;
    case Verb::take:
      scene.happen(Carried{action.value, {.bearer = action.piece}});
      scene.mark(action.piece, Marker::laden);
      break;
    case Verb::release: scene.happen(Left{action.target, Presence::onField}); break;
    case Verb::withdraw: scene.happen(Left{action.piece, Presence::withdrawn}); break;
    default: swingDoor(scene, action);
  }
}

Check batteringCheck(const Scene& scene, const Battering& blow) {
  const int usual = isGate(scene.field().map.at(blow.cell)) ? 9 : 7;
  const int bonus = scene.isStout(blow.piece) ? 2 : 0;
  return {Test::batter, twoD6, static_cast<std::int8_t>(usual - bonus)};
}

void rollBattering(Scene& scene, const Battering& blow, const Faces& faces) {
  const Check check = batteringCheck(scene, blow);
  const bool breaks = total(faces) >= check.need;
  scene.happen(
      Rolled{scene.piece(blow.piece).seat, blow.piece, nobody, check, faces, static_cast<std::uint8_t>(breaks)});

  if (breaks && isShutDoor(scene.field().map.at(blow.cell))) setDoor(scene, blow.cell, Terrain::brokenDoor, blow.piece);
}

void dropPrizes(Scene& scene) {
  for (std::size_t prize = 0; prize < scene.story().prizes.size(); ++prize) {
    const PieceId bearer = scene.table().progress.prizes[prize].bearer;
    if (bearer == nobody || !scene.piece(bearer).lost()) continue;

    scene.happen(Carried{static_cast<std::uint8_t>(prize), {scene.piece(bearer).body.at}});
    scene.mark(bearer, Marker::laden, 0);
  }
}

}  // namespace mettle
