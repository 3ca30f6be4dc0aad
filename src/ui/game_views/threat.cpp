#include "ui/game_views/threat.hpp"

#include "ai/soldier_advice.hpp"
#include "field/straight.hpp"

namespace mettle::ui {

using namespace brigandine;

Threat::Threat(const SoldierScene& troops, PieceId id) : piece(id) {
  const Field& field = troops.field();
  const Kit& kit = troops.soldier(id).kit;
  const Reaches ordinary({troops.moveCourse(id)});
  reach = regionOf(ordinary);
  if (!judgeCharger(troops, id)) charge = chargeBand(troops, id, ordinary);
  Item longest = troops.inHand(id);
  for (int slot = 0; slot < kit.slots() && !armOf(troops.inHand(id)).isMissile(); ++slot) {
    if (armOf(kit.slot(slot)).range > armOf(longest).range) longest = kit.slot(slot);
  }
  const Length inches = field.inches(armOf(longest).range);
  reachLabel = concat("½mv ", field.label(troops.halfMove(id)));
  if (inches == 0) return;
  rangeLabel = concat(capitalised(wordsFor(longest)), ' ', field.label(inches), ", in sight");
  // Where the centre of a man's base would be in range and sight.
  const Body body = troops.piece(id).body;
  range = regionWhere(field, body.at, inches + (2 * cellWidth), cellWidth / 2, [&](Point at) {
    return field.holds({at}) && field.within(body, {at}, inches) && field.sees(body.at, at);
  });
}

Region chargeBand(const SoldierScene& troops, PieceId id, const Reaches& ordinary) {
  const Course course = chargeCourse(troops, id);
  const Field& field = troops.field();
  const Point home = troops.piece(id).body.at;
  const Length near = troops.halfMove(id);
  return regionWhere(field, home, course.span() + cellWidth, cellWidth / 2, [&](Point at) {
    if (at == home || !field.holds({at, 0}) || !field.within({home, 0}, {at, 0}, course.span())) return false;
    if (field.within({home, 0}, {at, 0}, near) && ordinary.contains(at)) return false;
    return !course.judge(straightPath(course, at)).refusal;
  });
}

std::vector<Danger> dangersTo(SoldierScene troops, PieceId id) {
  std::vector<Danger> dangers;
  for (const PieceId enemy : troops.table().enemiesOf(id)) {
    Danger worst{enemy};
    const auto consider = [&](std::string_view deed, const Odds& odds) {
      if (odds.ofAnyDamage() > worst.chanceToHurt) worst = {enemy, deed, odds.ofAnyDamage()};
    };
    for (int slot = 0; slot < troops.soldier(enemy).kit.slots(); ++slot) {
      const Shot shot{enemy, id, slot};
      if (!judgeMissile(troops, shot) && !judgeLineOfFire(troops, shot)) consider("shoots", oddsOf(troops, shot));
    }
    const bool touching = troops.inContact(enemy, id);
    if (const bool charges = !touching && !judgeCharge(troops, enemy, id);
        touching || charges || troops.range(enemy, id) <= troops.halfMove(enemy)) {
      troops.suppose(enemy, Marker::inHand, ai::steelFor(troops, enemy, id));
      consider(charges ? "charges" : "strikes", unopposedOdds(troops, enemy, id, fantasyIsBest(troops, enemy, id)));
    }
    if (!worst.deed.empty()) dangers.push_back(worst);
  }
  std::ranges::sort(dangers, {}, [](const Danger& danger) { return std::pair(-danger.chanceToHurt, danger.enemy); });
  return dangers;
}

}  // namespace mettle::ui
