#include "games/brigandine/delve_fights.hpp"

#include <algorithm>

#include "engine/deployment.hpp"
#include "games/brigandine/delve_moves.hpp"
#include "games/brigandine/delve_party.hpp"

namespace mettle::brigandine {

namespace {

constexpr int longestLull = 2;
/// Those within earshot come when this round ends.
constexpr int roundOfHelp = 2;
/// Nobody sleeps through this level of alarm.
constexpr int wakingAlarm = 3;

void putOnTable(SoldierScene& troops, PieceId id, Point near, Presence how = Presence::onField) {
  const std::optional<Point> place = freePlaceNear(troops.field(), troops.table(), id, near, true);
  if (!place) return;

  troops.happen(Moved{id, Gait::placed, {*place}});
  troops.mark(id, Marker::lurking, 0);
  troops.happen(Left{id, how});
}

bool isAsleep(const Scene& scene, RoomId room) {
  return scene.plan().rooms[room].asleep && !scene.chart().has(Gauge::warned, room) &&
         alarmLevel(scene.chart()) < wakingAlarm;
}

/// By the door that is farthest from the party's first man, or else the farthest corner.
Point wanderersEntrance(const SoldierScene& troops) {
  const RoomId here = troops.chart()[Gauge::room];
  std::vector<Cell> places;
  for (const DoorId door : knownDoorsHere(troops)) places.push_back(thresholdOf(troops, door, here));
  if (places.empty()) places = troops.partysRoom().zone.cells();

  const Point party = troops.piece(partyOf(troops)[0]).body.at;
  return std::ranges::max(places, {}, [&](Cell cell) { return norm(cell.centre() - party); }).centre();
}

void callHelp(SoldierScene& troops) {
  const RoomId here = troops.chart()[Gauge::room];
  for (const DoorId door : knownDoorsHere(troops)) {
    const RoomId next = troops.plan().beyond(door, here);
    if (isShut(troops, door) || isAsleep(troops, next)) continue;

    for (const PieceId id : monstersIn(troops, next)) putOnTable(troops, id, troops.plan().doors[door].cell.centre());
  }
}

/// Whether the monsters that are left have the room to themselves.
bool haveHeld(const SoldierScene& troops) {
  const auto isInRoom = [&](PieceId id) { return troops.partysRoom().zone.contains(cellAt(troops.piece(id).body.at)); };
  return !troops.table().ofSide(1).empty() && std::ranges::none_of(troops.table().ofSide(0), isInRoom);
}

void dismissMonsters(SoldierScene& troops, bool held) {
  const RoomId here = troops.chart()[Gauge::room];
  if (!held && !troops.table().ofSide(1).empty()) makeNoise(troops, noiseInLevel);

  for (const PieceId id : troops.table().ofSide(1)) {
    troops.happen(Left{id, held ? Presence::absent : Presence::fled});
    if (held) troops.mark(id, Marker::lurking, here + 1);
  }
  for (PieceId id = 0; id < troops.table().pieces.size(); ++id) {
    if (troops.piece(id).side == 1 && troops.piece(id).lost()) troops.mark(id, Marker::past);
  }

  if (held) troops.gauge(Gauge::spied, here, 1);
  troops.gauge(Gauge::warned, here, 1);
}

bool hasRun(const Piece& piece) { return piece.presence == Presence::fled || piece.presence == Presence::withdrawn; }

/// Those who ran rejoin the rest.
void rally(SoldierScene& troops) {
  for (PieceId id = 0; id < troops.table().pieces.size(); ++id) {
    const Piece& piece = troops.piece(id);
    if (piece.side == 0 && hasRun(piece) && troops.hitsLeft(id) > 0) putOnTable(troops, id, piece.body.at);
  }
}

void fetchArrows(SoldierScene& troops) {
  for (const PieceId id : troops.table().ofSide(0)) {
    const Kit& kit = troops.soldier(id).kit;
    for (int slot = 0; slot < kit.slots(); ++slot) {
      if (armOf(kit.slot(slot)).family != Family::gunpowder) troops.mark(id, nth(Marker::used0, slot), 0);
    }
  }
}

void clearFightMarkers(Scene& scene) {
  using enum Marker;
  scene.clear({done,     moved,       shot,          fought,      tally,         drew,     movedFirst,
               brokeOff, attackSpent, mustCheck,     wavering,    crossbowEmpty, gunEmpty, fired,
               aimingAt, aimingWith,  aimingFantasy, attacksMade, blowsOwed,     struckAt});
  scene.clear({foe0,      foe1,     foe2,   lastFoe0, lastFoe1, lastFoe2, charged,    routed,   fightRun, weary,
               surprised, stillRun, stakes, taunted,  goadedBy, driven,   initiative, bloodied, atBay,    handled});
  scene.clear({anointed, heartened, hallowed, exposed});
}

}  // namespace

void meetOccupants(SoldierScene& troops, RoomId room) {
  const Chart& chart = troops.chart();
  const bool isStolenOn = chart.has(Gauge::spied, room) && !chart.has(Gauge::warned, room);
  const bool surprised = isStolenOn || isAsleep(troops, room);

  for (const PieceId id : monstersIn(troops, room)) {
    putOnTable(troops, id, troops.piece(id).body.at);
    if (surprised) troops.mark(id, Marker::surprised);
  }

  for (PieceId id = 0; id < troops.table().pieces.size(); ++id) {
    const Actor* part = troops.partOf(id);
    const bool isHeldHere = part != nullptr && part->side == 0 && part->at && !troops.story().holdsBack(*part) &&
                            troops.plan().rooms[room].zone.contains(*part->at);
    if (isHeldHere && !troops.piece(id).known()) putOnTable(troops, id, part->at->centre(), Presence::captive);
  }
}

void bringWanderers(SoldierScene& troops) {
  std::vector<int> bands;
  for (const Actor& actor : troops.story().cast) {
    if (actor.band > 0 && !std::ranges::contains(bands, actor.band)) bands.push_back(actor.band);
  }
  if (bands.empty()) return;

  const std::size_t turn = troops.chart()[Gauge::wanderings];
  const Point entrance = wanderersEntrance(troops);
  troops.gauge(Gauge::wanderings, static_cast<int>(turn) + 1);

  // When every band has been met, others like them follow.
  for (PieceId id = 0; id < troops.table().pieces.size(); ++id) {
    const Actor* part = troops.partOf(id);
    const bool isFree = !troops.piece(id).present() && !troops.piece(id).has(Marker::lurking);
    if (part == nullptr || part->side == 0 || part->band != bands[turn % bands.size()] || !isFree) continue;

    troops.mark(id, Marker::damage, 0);
    troops.mark(id, Marker::past, 0);
    putOnTable(troops, id, entrance);
  }
}

void prepareForFight(SoldierScene& troops) {
  troops.gauge(Gauge::fights, troops.chart()[Gauge::fights] + 1);
  troops.gauge(Gauge::lull, 0);
  if (!isTired(troops.chart())) return;

  for (const PieceId id : troops.table().ofSide(0)) troops.mark(id, Marker::weary);
}

void closeFightRound(SoldierScene& troops) {
  const auto hasAttacked = [](const Piece& piece) { return piece.has(Marker::shot) || piece.has(Marker::fought); };
  for (const PieceId id : troops.table().ofSide(1))
    troops.mark(id, Marker::exposed, static_cast<int>(hasAttacked(troops.piece(id))));

  const bool wasQuiet = std::ranges::none_of(troops.table().pieces, hasAttacked);
  const bool isEndless = troops.table().round == troops.limit();
  troops.gauge(Gauge::lull, isEndless ? longestLull : (wasQuiet ? troops.chart()[Gauge::lull] + 1 : 0));
  if (troops.table().round == roundOfHelp && troops.keepsSecrets() && !isFightOver(troops)) callHelp(troops);
}

bool isFightOver(const SoldierScene& troops) {
  const Table& table = troops.table();
  return table.ofSide(0).empty() || table.ofSide(1).empty() || troops.chart()[Gauge::lull] >= longestLull;
}

void endFight(SoldierScene& troops) {
  const bool held = haveHeld(troops);
  const auto isAlive = [](const Piece& piece) { return piece.side == 0 && (piece.present() || hasRun(piece)); };

  // The computer imagines no further than this.
  if (!troops.keepsSecrets() || (held && std::ranges::none_of(troops.table().pieces, isAlive))) {
    troops.happen(Ended{{Ending::lastStanding, static_cast<Side>(held ? 1 : 0)}});
    return;
  }

  troops.settle();
  dismissMonsters(troops, held);
  clearFightMarkers(troops);
  troops.happen(Began{});
  rally(troops);
  if (troops.table().ofSide(0).empty()) return;

  recoverLight(troops);
  makeNoise(troops, 1);
  passRound(troops);

  const RoomId room = held ? refugeOf(troops) : troops.chart()[Gauge::room];
  if (room == nobody) {
    leaveDelve(troops);
    return;
  }
  if (held) setFootIn(troops, room);
  if (!held) fetchArrows(troops);
  gatherParty(troops, hearthOf(troops, room));
}

}  // namespace mettle::brigandine
