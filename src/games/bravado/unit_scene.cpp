#include "games/bravado/unit_scene.hpp"

#include "engine/deployment.hpp"
#include "field/straight.hpp"
#include "games/bravado/grades.hpp"

namespace mettle::bravado {
namespace {

/// F1
Battlefield measured(Battlefield battlefield, Scale scale) {
  battlefield.field.inch = cellWidth / 3;
  battlefield.field.scale = scale;
  return battlefield;
}

}  // namespace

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
  inOrderOfArrival(sides.size(), [&](Seat seat, int arrival) {
    const Army& army = forces.rosters[seat];
    const auto add = [&](Entry entry, bool commander) {
      // F3
      const Point facing = commander ? Point{} : field().facingTowards(forwardOf(battlefield(), sides[seat]));
      enrol(table, {{{}, commander ? field().inch / 2 : cellWidth / 2}, seat, sides[seat], {}, {}, facing, commander},
            entry.name);
      roll.pieces.push_back(std::move(entry));
    };
    for (const std::string& name : std::span(army.commanders).first(arrival == 0 ? army.commanders.size() : 0)) {
      add({name, {.name = "commander", .move = army.era.commanderMove, .longRange = army.era.commandRange}}, true);
    }
    for (const Unit& unit : army.units) {
      if (unit.arrival == arrival) add({unit.name, *army.era.find(unit.type), unit.quality}, false);
    }
    return static_cast<int>(std::ranges::max_element(army.units, {}, &Unit::arrival)->arrival);
  });
  roll_ = std::make_shared<const Roll>(std::move(roll));
  setOut(table, 0);
}

Bounded<PieceId, maxPieces> UnitScene::inCommandOf(PieceId commander) const {
  const Piece& leader = piece(commander);
  return table().where([&](const Piece& unit) {
    return !unit.commander && unit.seat == leader.seat &&
           (battlefield().offMap || field().within(leader.body, unit.body, commandRange(commander)));
  });
}

Objection UnitScene::judgeFitness(PieceId unit, Verb order) const {
  const Piece& self = piece(unit);
  if (options().oneOrder && (self.has(Marker::moved) || self.has(Marker::shot) || self.has(Marker::fought))) {
    return Refusal{"V10", "One order a turn: this unit has already moved, fired or fought."};
  }
  if (order != Verb::form && gradeOf(unit) == Grade::D)
    return Refusal{"V16", "At grade D a unit takes no order but Form."};
  return {};
}

Bounded<PieceId, maxPieces> UnitScene::commandableBy(PieceId commander) const {
  Bounded<PieceId, maxPieces> units;
  std::ranges::copy_if(inCommandOf(commander), std::back_inserter(units),
                       [&](PieceId unit) { return !judgeFitness(unit, Verb::form); });
  return units;
}

PieceId UnitScene::unitJoinedBy(PieceId commander) const {
  for (const PieceId unit : table().ofSide(piece(commander).side)) {
    if (field().covers(piece(unit).body, piece(commander).body.at)) return unit;
  }
  return nobody;
}

Bounded<PieceId, maxPieces> UnitScene::attachedTo(PieceId unit) const {
  return table().where([&](const Piece& other) {
    return other.commander && other.side == piece(unit).side && field().covers(piece(unit).body, other.body.at);
  });
}

bool UnitScene::led(PieceId unit) const {
  return std::ranges::any_of(attachedTo(unit),
                             [&](PieceId commander) { return !piece(commander).has(Marker::exhausted); });
}

Course UnitScene::course(PieceId id, Length distance, Contact contact) const {
  return courseFor(id, {piece(id).body, distance, contact, typeOf(id).light && typeOf(id).kind == Kind::foot});
}

Courses UnitScene::moveCourses(PieceId unit) const {
  Courses courses{course(unit, allowance(unit), Contact::shunned)};
  Mover road = courses[0].mover();
  road.allowance = allowance(unit) * 3 / 2;
  road.roadOnly = true;
  if (field().terrainAt(road.body.at) == Terrain::road) courses.push_back(courseFor(unit, road));
  Mover march = courses[0].mover();
  march.allowance = allowance(unit) * 2;
  march.keepOff = field().inches(12);
  if (std::ranges::all_of(table().enemiesOf(unit), [&](PieceId enemy) { return range(unit, enemy) > march.keepOff; })) {
    courses.push_back(courseFor(unit, march));
  }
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

void UnitScene::turn(PieceId id, Point direction) {
  if (const Point facing = field().facingTowards(direction); facing != piece(id).facing) happen(Turned{id, facing});
}

void UnitScene::turnToNearestEnemy(PieceId id) {
  const auto enemies = table().enemiesOf(id);
  if (enemies.empty()) return;
  const auto offset = [&](PieceId enemy) { return piece(enemy).body.at - piece(id).body.at; };
  turn(id, offset(std::ranges::min(enemies, {}, [&](PieceId enemy) { return norm(offset(enemy)); })));
}

void UnitScene::march(PieceId unit, Gait gait, const Path& path) {
  happen(Moved{unit, gait, path});
  mark(unit, Marker::moved);
  mark(unit, Marker::formed, 0);
}

void UnitScene::overrunCommanders(PieceId unit) {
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
  const auto commanders = attachedTo(unit);
  happen(Left{unit, Presence::defeated});
  for (const PieceId commander : commanders) mark(commander, Marker::exhausted);
}

void UnitScene::shake(PieceId unit, int grades) {
  if (!dropGrades(*this, unit, grades)) remove(unit);
}

void UnitScene::fallBackFrom(PieceId unit, PieceId enemy) {
  const std::optional<Path> path = fallBack(course(unit, field().inches(6), Contact::ignored), piece(enemy).body.at);
  if (!path) {
    remove(unit);
    return;
  }
  const auto commanders = attachedTo(unit);
  march(unit, Gait::fellBack, *path);
  for (const PieceId commander : commanders) happen(Moved{commander, Gait::placed, {piece(unit).body.at}});
  overrunCommanders(unit);
}

void UnitScene::endTurnOf(Side side) {
  using enum Marker;
  for (const PieceId unit : table().ofSide(side)) {
    recover(*this, unit, led(unit), !piece(unit).has(moved));
    for (const Marker marker : {moved, shot, fought, formed}) mark(unit, marker, 0);
  }
}

}  // namespace mettle::bravado
