#include "campaign/foes.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

constexpr std::array<Peril, dragonDanger> perils{{
    {"goblins",
     "The Goblin Marches",
     {"The Goblin Raiders", Arms::wolf, "goblin-scavenger goblin-shooter goblin-scavenger giant-rat kobold"},
     "warg-rider",
     "The Goblin King",
     3},
    {"orcs",
     "The Orc Hills",
     {"The Orc Warband", Arms::boar, "goblin-shooter orc goblin-scavenger orc warg-rider"},
     "orc-champion",
     "The Orc Warlord",
     4},
    {"ogres",
     "The Ogre Fells",
     {"The Fell Folk", Arms::boar, "orc cynocephalus hunting-ape orc orc-champion ogre"},
     "ogre",
     "The Ogre Chief",
     4},
    {"trolls",
     "The Troll Fens",
     {"The Fen Brood", Arms::wolf, "orc hunting-ape warg orc-champion orc troll"},
     "troll",
     "The Old Troll",
     4},
    {"a dragon",
     "The Dragon's Waste",
     {"The Dragon's Host", Arms::eagle, "kobold cynocephalus-knight warg orc-champion giant ogre"},
     "red-dragon",
     "The Red Dragon",
     4},
}};

/// Since the dead stay dead, a battle is sized by who comes back as well as by who wins.
constexpr std::array safetyOf{0.94, 0.87, 0.75};

void setErrand(Setup& setup, const Stop& stop, Random& random) {
  Goals& goals = setup.battlefield.goals;
  const Map& map = setup.battlefield.field.map;
  Forces& forces = std::get<Forces>(setup.forces);
  if (stop.mission == Mission::chief) goals.quarry = forces.rosters.back().soldiers.back().name;
  if (stop.mission == Mission::ambush) forces.options.surprised = random.oneIn(2) ? 0 : 1;
  if (stop.mission == Mission::ambush) setup.battlefield.zones[0].column = 8;
  if (stop.mission == Mission::holdOut) goals = {.limit = 6, .survivor = 0};
  if (stop.mission == Mission::breakthrough) {
    std::size_t pieces = 0;
    for (const Roster& squad : std::span(forces.rosters).first(forces.rosters.size() - 1))
      pieces += squad.soldiers.size();
    goals = {.limit = 10,
             .breakthrough = Breakthrough{0, {map.columns - 2, 0, 2, map.rows}, static_cast<int>(pieces + 1) / 2},
             .survivor = 1};
  }
  for (int third = 0; stop.mission == Mission::flags && third < 3; ++third) {
    const int column = (map.columns / 2) - random.below(2);
    const Cell cell = Cell::at(column, (third * map.rows / 3) + random.between(2, 4));
    goals.limit = 8;
    if (!isImpassable(map.at(cell))) goals.objectives.push_back(cell);
  }
}

}  // namespace

const Peril& perilOf(int danger) { return perils[static_cast<std::size_t>(danger - 1)]; }

std::string nameOfStop(const Stop& stop) {
  Random random(stop.seed);
  if (stop.kind == StopKind::battle) return fieldName(stop.country, random);
  const std::string_view camp = stop.country == Country::forest ? " Glade" : " Hollow";
  return concat(ownerOfPlace(random),
                stop.kind == StopKind::camp ? camp : (stop.kind == StopKind::lair ? " Lair" : " Cross"));
}

Setup battleHere(const Company& company, int foes, const Lore& lore) {
  const Stop& stop = *company.expedition->here();
  const Peril& peril = perilOf(company.expedition->danger);
  Random random(stop.seed);
  Setup field = madeUpField(GameId::brigandine, company.board, random, stop.country);
  field.title = nameOfStop(stop);
  const bool lair = stop.kind == StopKind::lair;
  Roster horde = hordeOf(peril.horde, foes - static_cast<int>(lair), lore.monsters);
  if (lair)
    horde.soldiers.push_back(newSoldier(classNamed(lore.monsters, peril.master), std::string(peril.mastersName)));
  Setup setup = encounter(std::move(field), partyOf(company), std::move(horde), lore.classes, lore.monsters);
  setErrand(setup, stop, random);
  if (lair && company.expedition->danger == dragonDanger) {
    // Whole and awake, it would beat even three heroes nineteen times in twenty.
    Forces& forces = std::get<Forces>(setup.forces);
    forces.options.surprised = 1;
    forces.rosters.back().soldiers.back().wear.damage = 1;
  }
  setup.players.back().controller = company.monsters;
  setup.playMode = company.playMode;
  return setup;
}

Sizing sizingHere(const Company& company, const Lore& lore) {
  Company fit = company;
  for (Member& member : fit.members) {
    member.soldier.wear = {};
    member.deeds.clear();
  }
  const Expedition& road = *company.expedition;
  const int squads = static_cast<int>(partyOf(company).rosters.size());
  const double share =
      road.here()->kind == StopKind::lair ? 0.6 : 0.8 + (0.2 * static_cast<int>(road.here()->difficulty));
  return {[fit = std::move(fit), lore](int foes) { return battleHere(fit, foes, lore); },
          {share * perilOf(road.danger).perSquad * squads, std::min(mostMonsters, 4 + (6 * squads)), 20,
           entryFor(road.here()->difficulty, safetyOf), &Forecast::safety}};
}

}  // namespace mettle::campaign
