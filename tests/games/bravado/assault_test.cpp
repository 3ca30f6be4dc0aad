#include "field/straight.hpp"
#include "support/engagement.hpp"

using namespace mettle;
using namespace mettle::test;
using namespace mettle::bravado;

namespace {

constexpr PieceId charger = 2;
constexpr PieceId target = 5;

/// A field with thick woods, water and houses in its middle.
Field thicket(Board board, Random& random) {
  Field field = openField(board);
  field.map.forCellsNear(Cell::at(15, 10), 4, [&](Cell cell) {
    using enum Terrain;
    paint(field, cell.centre(), random.pick(std::array{woods, woods, woods, woods, hill, water, building, open}));
  });
  return field;
}

/// Whether a unit can walk from the open to a place from which it may charge; none if nothing could walk to the target.
std::optional<bool> canBeAssaulted(UnitScene scene) {
  const Field& field = scene.field();
  const Cell goal = cellAt(scene.piece(target).body.at);
  std::vector<Cell> reached{Cell::at(9, 10)};
  bool joined = false;

  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Cell here = reached[next];
    scene.suppose(charger, here.centre());
    if (!judgeCharge(scene, charger, target)) return true;

    const Course course = scene.course(charger, scene.allowance(charger), Contact::shunned);
    for (const Cell step : hexSteps) {
      const Cell cell = here + step;
      if (isImpassable(field.map.at(cell)) || stepsBetween(cell, Cell::at(15, 10)) > 6) continue;

      if (stepsBetween(cell, goal) == 1) {
        joined = true;
        // On tape it can stop just short of contact.
        const Point near = cell.centre() + withLength(here.centre() - cell.centre(), cellWidth / 6);
        scene.suppose(charger, field.snapped(near));
        if (!field.onHexes() && !course.judge({near}).refusal && !judgeCharge(scene, charger, target)) return true;
      } else if (!course.judge({cell.centre()}).refusal && !std::ranges::contains(reached, cell)) {
        reached.push_back(cell);
      }
    }
  }
  return joined ? std::optional(false) : std::nullopt;
}

}  // namespace

TEST_CASE("V11 a unit with woods all round it can be charged from 3″, though not from farther") {
  Field field = openField(Board::hex);
  field.map.forCellsNear(Cell::at(10, 4), 1, [&](Cell cell) { paint(field, cell.centre(), Terrain::woods); });
  Engagement battle({{"Dragoons", 8, 4}}, {{"Line infantry", 10, 4}}, {}, field);
  battle.activate();
  CHECK(battle.judge({Verb::charge, charger, target}) == "allowed");

  battle.put(charger, 7, 4);
  CHECK(battle.judge({Verb::charge, charger, target}) == "V14");
}

TEST_CASE("V11 on tape a charge from within 3″ aims aside to clear a corner") {
  Field field = openField(Board::tape);
  paint(field, Cell::at(11, 4).centre(), Terrain::water);
  UnitScene scene = Engagement({{"Line infantry", 4, 4}}, {{"Line infantry", 26, 4}}, {}, field).game.unitScene();
  int aimedAside = 0;

  // They stand on either side of the water, at each of twelve bearings.
  for (Length along = 0; along < cellWidth; along += 50) {
    const Point side{cellWidth - along, along};
    const Point water = Cell::at(11, 4).centre();
    scene.suppose(charger, water + withLength(side, 560));
    scene.suppose(target, water + withLength({-side.q - side.r, side.q}, 600));

    const Course course = scene.course(charger, scene.allowance(charger), Contact::stops);
    if (!course.judge(chargePath(course, scene.piece(target).body)).refusal) continue;

    CHECK(!judgeCharge(scene, charger, target));
    UnitScene after = scene;
    closeIn(after, charger, target);
    CHECK(after.inContact(charger, target));
    ++aimedAside;
  }
  CHECK(aimedAside > 0);
}

TEST_CASE("V11 on random maps no place that a unit can walk to is safe from assault") {
  Random random(7);
  int assaults = 0;

  for (int trial = 0; trial < 12; ++trial) {
    const Field field = thicket(bothBoards[trial % 2], random);
    UnitScene scene = Engagement({{"Line infantry", 4, 4}}, {{"Line infantry", 26, 4}}, {}, field).game.unitScene();

    field.map.forCellsNear(Cell::at(15, 10), 3, [&](Cell cell) {
      if (isImpassable(field.map.at(cell))) return;

      scene.suppose(target, cell.centre());
      const std::optional<bool> open = canBeAssaulted(scene);
      REQUIRE(open.value_or(true));
      assaults += static_cast<int>(open.has_value());
    });
  }
  CHECK(assaults > 250);
}
