#include "games/bravado/unit_scene.hpp"

#include "engine/deployment.hpp"
#include "games/bravado/grades.hpp"

namespace mettle::bravado {
namespace {

UnitType commanderIn(const Era& era) {
  return {.name = "commander", .move = era.commanderMove, .longRange = era.commandRange};
}

/// F1
Battlefield measured(Battlefield battlefield, Scale scale) {
  battlefield.field.inch = cellWidth / 3;
  battlefield.field.scale = scale;
  return battlefield;
}

}  // namespace

Length fireRange(const Field& field, Body firer, Body target) {
  return field.range(firer, target) - (field.onHexes() ? cellWidth : 0);
}

Objection judgeSides(const Forces& forces, std::span<const Side> sides) {
  std::array<std::size_t, 2> commanders{};
  for (std::size_t seat = 0; seat < sides.size(); ++seat)
    commanders[sides[seat]] += forces.rosters[seat].commanders.size();
  return judgeCommanders(std::ranges::min(commanders));
}

UnitScene::UnitScene(Battlefield ground, const Forces& forces, std::span<const Side> sides)
    : Scene(measured(std::move(ground), forces.options.scale), true) {
  require(forces.rosters.size() == sides.size(), "each player needs one army");
  require(!judgeSides(forces, sides), "a side needs at least two commanders");
  Roll roll{forces.options};
  Table table;
  for (const Army& army : forces.rosters) {
    checkArmy(army);
    if (army.units.empty() || army.commanders.empty())
      throw BadInput(concat(army.banner.name, ": an army needs a commander and a unit"));
    table.seats.push_back({});
  }
  const auto add = [&](Seat seat, Entry entry, bool commander, const Actor* actor) {
    const bool breaksDoors = entry.type.kind == Kind::artillery || entry.type.kind == Kind::vehicle;
    if (commander) roll.commanders.push_back(static_cast<PieceId>(table.pieces.size()));
    enrol(table, newPiece(seat, sides[seat], entry, commander, actor), entry.name, actor, breaksDoors);
    roll.pieces.push_back(std::move(entry));
  };
  const auto addArrival = [&](Seat seat, int arrival) {
    const Army& army = forces.rosters[seat];
    const auto part = [&](const std::string& name) {
      return arrival == 0 ? story().partOf(name, sides[seat]) : nullptr;
    };
    for (const auto& [name, rating] : army.commanders) {
      if (arrival == 0) add(seat, {.name = name, .type = commanderIn(army.era), .rating = rating}, true, part(name));
    }

    int latest = 0;
    for (const Latecomer& late : army.lateCommanders) {
      latest = std::max<int>(latest, late.arrival);
      if (late.arrival == arrival) add(seat, {late.name, commanderIn(army.era)}, true, nullptr);
    }
    for (const Unit& unit : army.units) {
      latest = std::max<int>(latest, unit.arrival);
      if (unit.arrival == arrival)
        add(seat, {unit.name, *army.era.find(unit.type), unit.quality}, false, part(unit.name));
    }
    return latest;
  };
  const auto addExtra = [&](Seat seat, const Actor& extra) {
    const Era& era = forces.rosters[seat].era;
    const UnitType* type = era.find(extra.kind);
    if (type == nullptr && !extra.leads) throw BadInput(concat(era.name, " has no unit type \"", extra.kind, '"'));

    add(seat, {extra.name, extra.leads ? commanderIn(era) : *type}, extra.leads, &extra);
  };
  inOrderOfArrival(sides, addArrival, addExtra);
  roll_ = std::make_shared<const Roll>(std::move(roll));
  setOut(table, 0);
}

Piece UnitScene::newPiece(Seat seat, Side side, const Entry& entry, bool commander, const Actor* actor) const {
  // F3
  Piece piece{
      .body = {{}, commander ? field().inch / 2 : cellWidth / 2}, .seat = seat, .side = side, .commander = commander};
  const auto markIf = [&](Marker marker, bool applies) { piece.markers.set(marker, static_cast<int>(applies)); };
  markIf(Marker::poor, entry.rating == Rating::poor);
  markIf(Marker::brilliant, entry.rating == Rating::brilliant);
  if (commander) return piece;

  piece.facing = field().facingTowards(forwardOf(battlefield(), side));

  // V20
  const bool attacks = battlefield().goals.survivor == opposing(side);
  const bool inPosition = actor != nullptr && actor->at && !story().holdsBack(*actor) && !attacks;
  markIf(Marker::settled, entry.type.is(UnitTrait::limbers) || (inPosition && entry.type.settles()));
  if (actor == nullptr) return piece;

  const Grade grade = std::min(static_cast<Grade>(actor->hurt), Grade::C);
  piece.markers.set(Marker::grade, static_cast<int>(grade));
  markIf(Marker::scarred, grade == Grade::C);
  return piece;
}

int UnitScene::fireReach(PieceId id) const {
  const UnitType& type = typeOf(id);
  if (piece(id).has(Marker::settled)) return type.longRange;
  if (type.is(UnitTrait::limbers)) return 0;
  return type.is(UnitTrait::dismounts) ? type.shortRange : type.longRange;
}

int UnitScene::liftFor(PieceId unit) const {
  if (offMap() || typeOf(unit).kind != Kind::foot) return 0;

  int fastest = 0;
  for (const PieceId other : table().ofSide(piece(unit).side)) {
    const bool carries = typeOf(other).is(UnitTrait::transport) && gradeOf(other) < Grade::D;
    if (carries && isInLiftRange(field(), piece(other).body, piece(unit).body))
      fastest = std::max<int>(fastest, typeOf(other).move);
  }
  return fastest > typeOf(unit).move ? fastest : 0;
}

Bounded<PieceId, maxPieces> UnitScene::inCommandOf(PieceId commander) const {
  const Piece& leader = piece(commander);
  return table().where([&](const Piece& unit) {
    return !unit.commander && unit.seat == leader.seat &&
           field().within(leader.body, unit.body, commandRange(commander));
  });
}

Objection UnitScene::judgeFitness(PieceId unit, Verb order) const {
  const Piece& self = piece(unit);
  if (options().oneOrder && (self.has(Marker::moved) || self.has(Marker::shot) || self.has(Marker::fought))) {
    return Refusal{"V10", "One order a turn: this unit has already moved, fired or fought."};
  }
  return judgeGrade(unit, order);
}

Objection UnitScene::judgeGrade(PieceId unit, Verb order) const {
  if (order != Verb::form && gradeOf(unit) == Grade::D)
    return Refusal{"V16", "At grade D a unit takes no order but Form."};
  return {};
}

Bounded<PieceId, maxPieces> UnitScene::commandableBy(PieceId commander) const {
  Bounded<PieceId, maxPieces> units;
  for (const PieceId unit : table().ofSeat(piece(commander).seat)) {
    const bool fit = !piece(unit).commander && !judgeFitness(unit, Verb::form);
    if (fit && inCommand(unit, commander, commandRange(commander))) units.push_back(unit);
  }
  return units;
}

PieceId UnitScene::unitJoinedBy(PieceId commander) const {
  for (const PieceId unit : table().ofSide(piece(commander).side)) {
    if (!offMap() && carries(unit, commander)) return unit;
  }
  return nobody;
}

Bounded<PieceId, maxPieces> UnitScene::standingCommanders(Side side) const {
  Bounded<PieceId, maxPieces> standing;
  for (const PieceId id : roll_->commanders) {
    if (piece(id).side == side && piece(id).present() && piece(id).standing()) standing.push_back(id);
  }
  return standing;
}

bool UnitScene::led(PieceId unit) const {
  const auto commanders = standingCommanders(piece(unit).side);
  const auto isWithIt = [&](PieceId commander) { return carries(unit, commander); };
  return !commanders.empty() && holds({FactKind::led, unit}, [&] { return std::ranges::any_of(commanders, isWithIt); });
}

bool UnitScene::flanked(PieceId unit, PieceId other) const {
  return holds({FactKind::flanked, unit, other},
               [&] { return !inFrontArc(piece(unit).facing, piece(other).body.at - piece(unit).body.at); });
}

Mover UnitScene::moverOf(PieceId id, Length distance, Contact contact) const {
  return {piece(id).body, distance, contact, typeOf(id).is(UnitTrait::light) && typeOf(id).kind == Kind::foot};
}

Course UnitScene::course(PieceId id, Length distance, Contact contact) const {
  return courseFor(id, moverOf(id, distance, contact));
}

Courses UnitScene::moveCourses(PieceId unit) const {
  Courses courses{course(unit, allowance(unit), Contact::shunned)};
  Mover road = courses[0].mover();
  road.allowance = allowance(unit) * 3 / 2;
  road.roadOnly = true;
  if (isRoad(field().terrainAt(road.body.at))) courses.push_back(courseFor(unit, road));
  Mover march = courses[0].mover();
  march.allowance = allowance(unit) * 2;
  march.keepOff = field().inches(12);
  if (std::ranges::all_of(table().enemiesOf(unit), [&](PieceId enemy) { return range(unit, enemy) > march.keepOff; })) {
    courses.push_back(courseFor(unit, march));
  }

  if (const int lift = piece(unit).markers[Marker::riding]; lift > 0)
    courses.push_back(courseFor(unit, {piece(unit).body, field().inches(lift), Contact::shunned}));
  return courses;
}

Losses UnitScene::losses(Side side) const {
  Losses grades;
  for (PieceId id = 0; id < table().pieces.size(); ++id) {
    if (!piece(id).countsFor(side)) continue;
    grades.of += static_cast<int>(Grade::E);
    grades.lost += static_cast<int>(gradeOf(id));
  }
  return grades;
}

void UnitScene::turnTowards(PieceId id, PieceId other) {
  if (offMap()) return;

  const Point facing = field().facingTowards(piece(other).body.at - piece(id).body.at);
  if (facing != piece(id).facing) happen(Turned{id, facing});
}

void UnitScene::turnToNearestEnemy(PieceId id) {
  const auto enemies = table().enemiesOf(id);
  if (enemies.empty()) return;

  const auto distance = [&](PieceId enemy) { return norm(piece(enemy).body.at - piece(id).body.at); };
  turnTowards(id, std::ranges::min(enemies, {}, distance));
}

void UnitScene::form(PieceId unit) {
  mark(unit, Marker::formed);
  if (typeOf(unit).settles()) mark(unit, Marker::settled);
}

void UnitScene::march(PieceId unit, Gait gait, const Path& path) {
  happen(Moved::along(unit, gait, path));
  mark(unit, Marker::moved);
  mark(unit, Marker::formed, 0);
  mark(unit, Marker::settled, 0);
}

void UnitScene::overrunCommanders(PieceId unit) {
  if (offMap()) return;

  const auto refuges = table().enemiesOf(unit);
  const auto overrun = table().where([&](const Piece& other) {
    return other.commander && other.side != piece(unit).side && field().inContact(other.body, piece(unit).body);
  });
  for (const PieceId commander : overrun) {
    if (unitJoinedBy(commander) != nobody || refuges.empty()) continue;
    const PieceId nearest = std::ranges::min(refuges, {}, [&](PieceId refuge) { return range(commander, refuge); });
    happen(Moved{commander, Gait::fellBack, {piece(nearest).body.at}});
  }
}

void UnitScene::remove(PieceId unit) {
  happen(Left{unit, Presence::defeated});

  for (const PieceId commander : standingCommanders(piece(unit).side)) {
    if (holds({FactKind::attached, commander, unit}, [&] { return carries(unit, commander); }))
      mark(commander, Marker::exhausted);
  }
}

void UnitScene::shake(PieceId unit, int grades) {
  if (!dropGrades(*this, unit, grades)) remove(unit);
}

std::optional<Path> UnitScene::wayBack(PieceId unit, PieceId enemy) const {
  return retreat(unit, moverOf(unit, field().inches(6), Contact::ignored), enemy);
}

void UnitScene::fallBackFrom(PieceId unit, PieceId enemy) {
  const std::optional<Path> path = wayBack(unit, enemy);
  if (!path) {
    remove(unit);
    return;
  }

  const auto commanders = table().where([&](const Piece& other) {
    return !offMap() && other.commander && other.side == piece(unit).side &&
           field().covers(piece(unit).body, other.body.at);
  });
  march(unit, Gait::fellBack, *path);
  for (const PieceId commander : commanders) happen(Moved{commander, Gait::placed, {piece(unit).body.at}});
  overrunCommanders(unit);
}

void UnitScene::endTurnOf(Side side) {
  using enum Marker;
  for (const PieceId unit : table().ofSide(side)) {
    recover(*this, unit, piece(unit).has(moved), [&] { return led(unit); });
    for (const Marker marker : {moved, shot, fought, formed}) mark(unit, marker, 0);
  }
}

}  // namespace mettle::bravado
