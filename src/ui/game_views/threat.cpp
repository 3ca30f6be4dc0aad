#include "ui/game_views/threat.hpp"

#include "ai/soldier_advice.hpp"
#include "core/sorting.hpp"
#include "field/straight.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// The missile weapon in his hand, or else whatever he carries that has the longest range.
Item weaponForRange(const SoldierScene& scene, PieceId id) {
  Item longest = scene.inHand(id);
  if (armOf(longest).isMissile()) return longest;

  const Kit& kit = scene.soldier(id).kit;
  for (int slot = 0; slot < kit.slots(); ++slot) {
    if (armOf(kit.slot(slot)).range > armOf(longest).range) longest = kit.slot(slot);
  }
  return longest;
}

/// Where the centre of a man's base would be in range and sight.
Gradual<Region> regionUnderFire(const Field& field, Body shooter, Length range) {
  return regionWhere(field, shooter.at, range + (2 * cellWidth), cellWidth / 2, [=, &field](Point at) {
    return field.holds({at}) && field.within(shooter, {at}, range) && field.sees(shooter.at, at);
  });
}

/// It has no deed if the enemy can do no harm. He is left holding the weapon that he would strike with.
Danger dangerFrom(SoldierScene& scene, PieceId enemy, PieceId id) {
  Danger worst{enemy};
  const auto consider = [&](std::string_view deed, const Odds& odds) {
    if (odds.ofAnyDamage() > worst.chanceToHurt) worst = {enemy, deed, odds.ofAnyDamage()};
  };

  for (int slot = 0; slot < scene.soldier(enemy).kit.slots(); ++slot) {
    const Shot shot{enemy, id, slot};
    if (!judgeMissile(scene, shot) && !judgeLineOfFire(scene, shot)) consider("shoots", oddsOf(scene, shot));
  }

  const bool touching = scene.inContact(enemy, id);
  const bool charges = !touching && !judgeCharge(scene, enemy, id);
  const bool withinMove = scene.range(enemy, id) <= scene.halfMove(enemy);
  if (touching || charges || withinMove) {
    scene.suppose(enemy, Marker::inHand, ai::steelFor(scene, enemy, id));
    const Odds odds = unopposedOdds(scene, enemy, id, fantasyIsBest(scene, enemy, id));
    consider(charges ? "charges" : "strikes", odds);
  }
  return worst;
}

}  // namespace

Threat::Threat(const SoldierScene& scene, PieceId id) : piece(id) {
  const Field& field = scene.field();

  const Reaches ordinary({scene.moveCourse(id)});
  reach = regionOf(ordinary);
  reachLabel = concat("½mv ", field.label(scene.halfMove(id)));
  if (!judgeCharger(scene, id)) charge = chargeBand(scene, id, ordinary);

  const Item weapon = weaponForRange(scene, id);
  const Length distance = field.inches(armOf(weapon).range);
  if (distance == 0) return;

  range = regionUnderFire(field, scene.piece(id).body, distance);
  rangeLabel = formatted("{} {}, in sight", capitalised(wordsFor(weapon)), field.label(distance));
}

Gradual<Region> chargeBand(const SoldierScene& scene, PieceId id, const Reaches& ordinary) {
  if (scene.piece(id).has(Marker::ward)) return {};

  const Course course = chargeCourse(scene, id);
  const Field& field = scene.field();
  const Point home = scene.piece(id).body.at;
  const Length halfMove = scene.halfMove(id);

  // A rider's band is far wider, and is seen from farther off.
  const Length pitch = course.span() > 14 * cellWidth ? cellWidth : cellWidth / 2;

  return regionWhere(field, home, course.span() + cellWidth, pitch, [=, &field](Point at) {
    if (at == home || !field.holds({at, 0})) return false;
    if (!field.within({home, 0}, {at, 0}, course.span())) return false;

    const bool byOrdinaryMove = field.within({home, 0}, {at, 0}, halfMove) && ordinary.contains(at);
    return !byOrdinaryMove && !course.judge(straightPath(course, at)).refusal;
  });
}

std::vector<Danger> dangersTo(SoldierScene scene, PieceId id) {
  std::vector<Danger> dangers;
  for (const PieceId enemy : scene.table().enemiesOf(id)) {
    const Danger danger = dangerFrom(scene, enemy, id);
    if (danger.chanceToHurt > 0) dangers.push_back(danger);
  }

  sortBy(dangers, [](const Danger& danger) { return std::pair(-danger.chanceToHurt, danger.enemy); });
  return dangers;
}

}  // namespace mettle::ui
