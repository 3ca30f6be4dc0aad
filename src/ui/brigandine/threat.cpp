#include "ui/brigandine/threat.hpp"

#include "ai/soldier_advice.hpp"
#include "field/straight.hpp"

namespace mettle::ui {

using namespace brigandine;

Threat::Threat(const Fray& fray, PieceId id) : piece(id) {
  const Field& field = fray.field();
  const Kit& kit = fray.soldier(id).kit;
  const Reaches ordinary({fray.moveCourse(id)});
  reach = regionOf(ordinary);
  if (!judgeCharger(fray, id)) charge = chargeBand(fray, id, ordinary);
  Item longest = fray.inHand(id);
  for (int slot = 0; slot < kit.slots() && !armOf(fray.inHand(id)).isMissile(); ++slot) {
    if (armOf(kit.slot(slot)).range > armOf(longest).range) longest = kit.slot(slot);
  }
  const Length inches = field.inches(armOf(longest).range);
  reachLabel = concat("½mv ", field.label(fray.halfMove(id)));
  if (inches == 0) return;
  rangeLabel = concat(capitalised(wordsFor(longest)), ' ', field.label(inches), ", in sight");
  // Where the centre of a man's base would be in range and sight.
  const Body body = fray.piece(id).body;
  range = regionWhere(field, body.at, inches + (2 * cellWidth), cellWidth / 2, [&](Point at) {
    return field.holds({at}) && field.within(body, {at}, inches) && field.sees(body.at, at);
  });
}

Region chargeBand(const Fray& fray, PieceId id, const Reaches& ordinary) {
  const Course course = chargeCourse(fray, id);
  const Field& field = fray.field();
  const Point home = fray.piece(id).body.at;
  const Length near = fray.halfMove(id);
  return regionWhere(field, home, course.span() + cellWidth, cellWidth / 2, [&](Point at) {
    if (at == home || !field.holds({at, 0}) || !field.within({home, 0}, {at, 0}, course.span())) return false;
    if (field.within({home, 0}, {at, 0}, near) && ordinary.contains(at)) return false;
    return !course.judge(straightPath(course, at)).refusal;
  });
}

std::vector<Danger> dangersTo(Fray fray, PieceId id) {
  std::vector<Danger> dangers;
  for (const PieceId enemy : fray.table().enemiesOf(id)) {
    Danger worst{enemy};
    const auto consider = [&](std::string_view deed, const Odds& odds) {
      if (odds.ofAnyDamage() > worst.chanceToHurt) worst = {enemy, deed, odds.ofAnyDamage()};
    };
    for (int slot = 0; slot < fray.soldier(enemy).kit.slots(); ++slot) {
      const Shot shot{enemy, id, slot};
      if (!judgeMissile(fray, shot) && !judgeLineOfFire(fray, shot)) consider("shoots", oddsOf(fray, shot));
    }
    const bool touching = fray.inContact(enemy, id);
    if (const bool charges = !touching && !judgeCharge(fray, enemy, id);
        touching || charges || fray.range(enemy, id) <= fray.halfMove(enemy)) {
      fray.suppose(enemy, Marker::inHand, ai::steelFor(fray, enemy, id));
      consider(charges ? "charges" : "strikes", unopposedOdds(fray, enemy, id, fantasyIsBest(fray, enemy, id)));
    }
    if (!worst.deed.empty()) dangers.push_back(worst);
  }
  std::ranges::sort(dangers, {}, [](const Danger& danger) { return std::pair(-danger.chanceToHurt, danger.enemy); });
  return dangers;
}

}  // namespace mettle::ui
