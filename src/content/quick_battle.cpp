#include "content/quick_battle.hpp"

#include "content/armies.hpp"
#include "content/made_up.hpp"
#include "content/shipped.hpp"
#include "field/map_editing.hpp"
#include "games/bravado/grades.hpp"

namespace mettle::content {
namespace {

/// They have no riders or champions, one of whom can turn an easy battle into a hard one.
constexpr std::array<HordeRecipe, 3> quickHordes{{
    {"The Goblin Raiders", Arms::wolf,
     "goblin-scavenger goblin-shooter goblin-scavenger goblin-scavenger goblin-shooter orc"},
    {"The Orc Warband", Arms::boar, "goblin-scavenger goblin-shooter orc orc goblin-scavenger orc goblin-shooter orc"},
    {"The Kobold Warren", Arms::eagle, "kobold kobold giant-rat goblin-shooter"},
}};

/// The enemy's points, for a player who has so many.
int enemyPointsFor(int points, Difficulty difficulty) {
  return points * entryFor(difficulty, std::array{75, 100, 125}) / 100;
}

void tellApart(Banner& enemy, const Banner& own, const std::vector<std::string>& names, Random& random) {
  while (enemy.name == own.name) enemy.name = random.pick(names);
  if (enemy.arms == own.arms) enemy.arms = following(enemy.arms);
}

/// F2: on hexes a unit faces a corner of its cell, so only armies in the north and south can stand square.
void turnNorthAndSouth(Battlefield& battlefield) {
  battlefield.field.map = transposed(battlefield.field.map);
  for (Cell& flag : battlefield.goals.objectives) flag = Cell::at(flag.r, flag.column());
  for (Zone& zone : battlefield.zones) zone = {zone.row, zone.column, zone.rows, zone.columns};
  std::swap(battlefield.zones[0], battlefield.zones[1]);
}

/// Names the enemy's commanders and units as if they had joined the player's army, so that no name is in both.
void nameAfter(bravado::Army own, bravado::Army& enemy, Random& random) {
  for (bravado::Commander& commander : enemy.commanders) {
    addCommander(own, random);
    commander.name = own.commanders.back().name;
  }
  for (bravado::Unit& unit : enemy.units) {
    addUnit(own, *enemy.era.find(unit.type));
    unit.name = own.units.back().name;
  }
}

/// The player against the veteran.
Setup groundWithFlags(GameId game, Board board, Random& random) {
  const int flags = random.pick(std::array{1, 3, 3});
  Setup setup = madeUpGround(game, board, flags, random);
  setup.players[1].controller = Controller::veteran;

  const std::string_view aim = flags == 1 ? "hold the flag" : "hold more of the flags";
  setup.briefing = formatted("Break the enemy, or {} after {} turns.", aim, setup.battlefield.goals.limit);
  return setup;
}

}  // namespace

Sizing quickBattle(const brigandine::Roster& squad, Board board, Difficulty difficulty, std::uint32_t seed) {
  Random random(seed);
  const Setup field = madeUpField(GameId::brigandine, board, random);
  const HordeRecipe& horde = random.pick(quickHordes);
  const auto make = [=](int size) {
    return encounter(field, {{squad.terms}, {squad}}, hordeOf(horde, size, store::shippedMonsters()),
                     store::shippedClasses(), store::shippedMonsters());
  };
  return {make, {0.5 * pointsOf(squad, store::shippedClasses()), mostMonsters, 100, targetOf(difficulty)}};
}

Setup quickBattleOfArmies(const bravado::Army& army, Board board, Difficulty difficulty, std::uint32_t seed) {
  Random random(seed);
  Setup setup = groundWithFlags(GameId::bravado, board, random);
  turnNorthAndSouth(setup.battlefield);

  const int points = enemyPointsFor(pointsBeyondCommandersOf(army), difficulty);
  bravado::Army enemy = mixedArmy(army.era, points, random);

  // V19: a thirteenth unit is worth far more than its price, so an even enemy breaks at the same number if it can.
  const auto breakPointOf = [](const bravado::Army& either) {
    return bravado::breakPointOf(static_cast<int>(either.units.size()), 1);
  };
  for (int tries = 0; tries < 20 && difficulty == Difficulty::even && breakPointOf(enemy) != breakPointOf(army);
       ++tries)
    enemy = mixedArmy(army.era, points, random);

  tellApart(enemy.banner, army.banner, suggestedNames().armies, random);
  nameAfter(army, enemy, random);
  setup.forces = bravado::Forces{bravado::usualOptions, {army, std::move(enemy)}};
  return namedApart(std::move(setup));
}

Setup quickBattleOfBands(const brigandine::Roster& band, Board board, Difficulty difficulty, std::uint32_t seed) {
  // With fewer points a legal warband is hard to find, and with more it does not fit its zone.
  constexpr int fewestPoints = 15;
  constexpr int mostPoints = 72;
  Random random(seed);
  Setup setup = groundWithFlags(GameId::warband, board, random);

  const int points = enemyPointsFor(pointsOf(band, store::shippedClasses()), difficulty);
  brigandine::Roster enemy = madeUpBand(std::clamp(points, fewestPoints, mostPoints), random);
  tellApart(enemy.banner, band.banner, suggestedNames().squads, random);

  warband::Forces forces{{widest(band.terms, enemy.terms)},
                         {warband::withCaptains(band, store::shippedClasses()), enemy}};
  forces.options.fewestPieces = 2;
  store::completeForces(forces.rosters, forces.classes);
  setup.forces = std::move(forces);
  return namedApart(std::move(setup));
}

}  // namespace mettle::content
