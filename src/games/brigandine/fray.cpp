#include "games/brigandine/fray.hpp"

#include "field/straight.hpp"

namespace mettle::brigandine {
namespace {

Marker usedMarker(int slot) { return static_cast<Marker>(static_cast<int>(Marker::used0) + slot); }

}  // namespace

Fray::Fray(Battlefield battlefield, const Forces& forces, std::span<const Side> sides) : Scene(std::move(battlefield)) {
  require(forces.rosters.size() == sides.size(), "each player needs one roster");
  std::ranges::for_each(forces.classes, checkClass);
  std::vector<Fighter> fighters;
  Table table;
  for (const Roster& roster : forces.rosters) {
    checkRoster(roster, forces.classes);
    const auto seat = static_cast<Seat>(table.seats.size());
    table.seats.push_back({});
    for (const Soldier& soldier : roster.soldiers) {
      const Class& soldierClass = classNamed(forces.classes, soldier.classId);
      fighters.push_back({soldier, soldierClass, sheetOf(soldier, soldierClass).def});
      // F3
      const Length radius = soldier.kit.mounted || soldier.men > 1 ? cellWidth * 3 / 4 : cellWidth / 2;
      enrol(table, {.body = {{}, radius}, .seat = seat, .side = sides[seat]}, soldier.name);
    }
  }
  fighters_ = std::make_shared<const std::vector<Fighter>>(std::move(fighters));
  setOut(table, cellWidth / 5);
}

int Fray::men(PieceId id) const {
  if (!classOf(id).is(Trait::levy)) return 1;
  return std::max(1, hitsLeft(id) + piece(id).markers[Marker::parting]);
}

std::optional<int> Fray::shotsLeft(PieceId id, int slot) const {
  const int shots = armOf(soldier(id).kit.slot(slot)).shots;
  if (shots == 0) return std::nullopt;
  return std::max(0, shots - piece(id).markers[usedMarker(slot)]);
}

Losses Fray::losses(Side side) const {
  Losses losses;
  for (PieceId id = 0; id < table().pieces.size(); ++id) {
    if (piece(id).side != side) continue;
    losses.of += startingHits(id);
    losses.lost += startingHits(id) - (piece(id).present() ? hitsLeft(id) : 0);
  }
  return losses;
}

void Fray::spendShot(PieceId id, int slot) {
  if (shotsLeft(id, slot)) mark(id, usedMarker(slot), piece(id).markers[usedMarker(slot)] + 1);
}

void Fray::inflict(PieceId target, PieceId by, int hits, bool simultaneous) {
  if (hits == 0 || hitsLeft(target) == 0) return;
  const int damage = toughness(target).damageFrom(hits);
  happen(Hit{target, by, static_cast<std::uint8_t>(hits), static_cast<std::uint8_t>(damage)});
  if (damage == 0) return;
  if (hitsLeft(target) == 0 || classOf(target).is(Trait::levy)) markSeat(piece(target).seat, Marker::bloodied);
  if (simultaneous) {
    mark(target, Marker::parting, piece(target).markers[Marker::parting] + damage);
  } else if (hitsLeft(target) == 0) {
    happen(Left{target, Presence::defeated});
  }
}

void Fray::settle() {
  for (const PieceId id : table().onField()) {
    if (hitsLeft(id) == 0) happen(Left{id, Presence::defeated});
  }
  clear({Marker::parting});
}

void Fray::fallBackFrom(PieceId id, PieceId enemy) {
  const Course course = courseFor(id, {piece(id).body, halfMove(id), Contact::ignored});
  const std::optional<Path> path = fallBack(course, piece(enemy).body.at);
  if (!path) {
    happen(Left{id, Presence::fled});
    markSeat(piece(id).seat, Marker::bloodied);
    return;
  }
  happen(Moved{id, Gait::fellBack, *path});
  mark(id, Marker::moved);
}

void Fray::restore(const Table& table) {
  restorePieces(table);
  for (PieceId id = 0; id < table.pieces.size(); ++id) {
    const Markers& markers = piece(id).markers;
    const int slots = soldier(id).kit.slots();
    require(hitsLeft(id) >= 0, "a piece has more damage than hits");
    require(markers[Marker::parting] <= markers[Marker::damage], "a piece has more parting damage than damage");
    require(!piece(id).present() || hitsLeft(id) > 0 || markers[Marker::parting] > 0,
            "a defeated piece is still on the field");
    require(markers[Marker::inHand] < slots && markers[Marker::aimingWith] < slots, "a piece uses kit that it lacks");
    require(std::cmp_less_equal(markers[Marker::aimingAt], table.pieces.size()),
            "a piece aims at one that is not there");
  }
}

}  // namespace mettle::brigandine
