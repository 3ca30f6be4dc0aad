#include "content/made_up.hpp"

#include "content/armies.hpp"
#include "content/shipped.hpp"

namespace mettle::content {
namespace {

using namespace brigandine;

Banner madeUpBanner(const std::vector<std::string>& names, Random& random) {
  const std::string& name = random.pick(names);
  return {name, random.pick(valuesOf<Arms>)};
}

Soldier madeUpSoldier(const Class& kind, int points, Flattening flattening, Random& random) {
  const bool levy = kind.is(Trait::levy);
  Soldier soldier = newSoldier(kind, random.pick(levy ? suggestedNames().levies : suggestedNames().soldiers));
  if (levy) soldier.men = static_cast<std::uint8_t>(std::min(points / kind.points, random.between(2, 5)));
  const std::uint64_t seed = random.next();
  std::uint32_t thrown = 0;
  for (StatDie& stat : soldier.stats) {
    if (!levy) stat = rolledStat(seed, thrown, flattening);
  }
  if (kind.is(Trait::lucky)) soldier.luck = rolledStat(seed, thrown, flattening);
  return soldier;
}

bravado::Army madeUpArmy(const bravado::Era& era, std::size_t units, Random& random) {
  bravado::Army army{madeUpBanner(suggestedNames().armies, random), era};
  for (int left = random.oneIn(4) ? 2 : 3; left > 0; --left) {
    addCommander(army, random);
    if (random.oneIn(6)) army.commanders.back().rating = random.pick(valuesOf<bravado::Rating>);
  }

  // Now and then it is mostly of one type.
  const bravado::UnitType* usual = random.oneIn(5) ? &random.pick(era.types) : nullptr;
  for (std::size_t number = 1; number <= units; ++number) {
    const std::string& type = (usual != nullptr && !random.oneIn(4) ? *usual : random.pick(era.types)).name;
    army.units.push_back({concat("Unit ", number), type,
                          random.oneIn(4) ? random.pick(valuesOf<bravado::Quality>) : bravado::Quality::trained});
  }
  return army;
}

template <class Make>
auto pairOf(bool alike, Make make) {
  std::vector rosters{make()};
  rosters.push_back(alike ? rosters[0] : make());
  return rosters;
}

}  // namespace

Roster madeUpSquad(int budget, Random& random) {
  return filledUp({madeUpBanner(suggestedNames().squads, random), {static_cast<std::uint8_t>(budget)}}, random);
}

Roster madeUpBand(int budget, Random& random) {
  const warband::Options options{.terms = {.budget = static_cast<std::uint8_t>(budget)}};
  Roster band;
  while (warband::judgeWarband(band, store::shippedClasses(), options))
    band = warband::withCaptains(madeUpSquad(budget, random), store::shippedClasses());
  return band;
}

Roster filledUp(Roster squad, Random& random) {
  const int budget = squad.terms.budget;
  const Classes allowed = allowedBy(squad.terms, store::shippedClasses());
  for (int tries = 0; tries < 20 + (4 * budget); ++tries) {
    const int left = budget - pointsOf(squad, store::shippedClasses());
    const Class& kind = random.pick(allowed);
    if (kind.points > left) continue;
    const Soldier soldier = madeUpSoldier(kind, left, squad.terms.flattening, random);
    if (std::ranges::contains(squad.soldiers, soldier.name, &Soldier::name)) continue;
    squad.soldiers.push_back(soldier);
    if (judgeRoster(squad, store::shippedClasses(), squad.terms)) squad.soldiers.pop_back();
  }
  return squad;
}

Setup madeUpTrial(const Roster& squad, Random& random) {
  Setup setup = madeUpField(GameId::brigandine, Board::hex, random);
  Forces forces{{squad.terms}, {squad, madeUpSquad(pointsOf(squad, store::shippedClasses()), random)}};
  store::completeForces(forces.rosters, forces.classes);
  setup.players = {{0}, {1}};
  setup.forces = std::move(forces);
  return setup;
}

Setup madeUpTrial(const bravado::Army& army, Random& random) {
  Setup setup = madeUpField(GameId::bravado, Board::hex, random);
  bravado::Army other = mixedArmy(army.era, pointsBeyondCommandersOf(army), random);
  setup.players = {{0}, {1}};
  setup.forces = bravado::Forces{bravado::usualOptions, {army, std::move(other)}};
  return setup;
}

Setup madeUpGround(GameId game, Board board, int flags, Random& random) {
  Setup setup = madeUpField(game, board, random);
  setup.players = {{0}, {1}};

  // Each flag has a stretch of the middle to itself.
  const Map& map = setup.battlefield.field.map;
  const int stretch = (map.rows - 4) / std::max(flags, 1);
  std::vector<Cell>& objectives = setup.battlefield.goals.objectives;
  for (int tries = 0; tries < 40 && std::ssize(objectives) < flags; ++tries) {
    const int column = (map.columns / 2) - random.below(2);
    const Cell cell = Cell::at(column, 2 + (stretch * static_cast<int>(objectives.size())) + random.below(stretch));
    if (!isImpassable(map.at(cell))) objectives.push_back(cell);
  }
  return setup;
}

Setup madeUpBattle(GameId game, Board board, bool alike, Random& random, const bravado::Era* era) {
  // Without bids, most battles are simply fought out.
  const bool mayHaveFlags = factsOf(game).hasBids || random.oneIn(4);
  const int flags = mayHaveFlags ? random.below(4) : 0;
  Setup setup = madeUpGround(game, board, flags, random);

  Classes classes;
  const auto completed = [&](std::vector<Roster> rosters) {
    store::completeForces(rosters, classes);
    return rosters;
  };
  switch (game) {
    case GameId::brigandine: {
      const auto squads = completed(pairOf(alike, [&] { return madeUpSquad(usualBudget, random); }));
      setup.forces = Forces{{}, squads, classes};
      break;
    }
    case GameId::bravado: {
      if (era == nullptr) era = &random.pick(store::shippedEras());
      const auto armies = pairOf(alike, [&] { return madeUpArmy(*era, bravado::usualUnits, random); });
      setup.forces = bravado::Forces{bravado::usualOptions, armies};
      break;
    }
    case GameId::warband: {
      const auto bands = completed(pairOf(alike, [&] { return madeUpBand(warband::usualBudget, random); }));
      setup.forces = warband::Forces{{}, bands, classes};
      break;
    }
  }
  return setup;
}

}  // namespace mettle::content
