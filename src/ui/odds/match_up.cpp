#include "ui/odds/match_up.hpp"

#include "games/brigandine/game.hpp"
#include "ui/odds/odds_tables.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

constexpr int columns = 72;
constexpr int ownRow = 2;

Combat setOut(const MatchUp& matchUp) {
  const int apart = matchUp.attack == MatchUp::Attack::melee ? 1 : matchUp.range;
  const std::array cells{Cell::at(1, ownRow), Cell::at(1 + apart, ownRow)};
  Map map = openMap(columns, (2 * ownRow) + 1);
  std::vector<Roster> rosters;
  Classes classes;
  for (std::size_t i = 0; i < 2; ++i) {
    const MatchUp::Fighter& fighter = matchUp.fighters[i];
    // A charger's ground is where he ends.
    const Cell cell = i == 0 && matchUp.attack == MatchUp::Attack::charge ? Cell::at(apart, ownRow) : cells[i];
    map.cells[map.indexOf(cell)] = entryFor(fighter.ground, std::array{Terrain::open, Terrain::rough, Terrain::hedge});
    rosters.push_back(fighter.roster);
    classes.push_back(fighter.kind);
  }
  const Zone everywhere{0, 0, map.columns, map.rows};
  Combat combat({{std::move(map)}, {}, {everywhere, everywhere}},
                {rosters, std::array<Side, 2>{0, 1}, classes, matchUp.manToMan});
  for (PieceId id = 0; id < 2; ++id) {
    combat.suppose(id, cells[id].centre());
    combat.suppose(id, Marker::weary, static_cast<int>(matchUp.fighters[id].weary));
    combat.suppose(id, Marker::damage, std::min<int>(matchUp.fighters[id].damage, combat.startingHits(id) - 1));
  }
  combat.suppose(1, Marker::tally, matchUp.tally);
  combat.suppose(0, Marker::lastFoe0, matchUp.laterRound ? 2 : 0);
  return combat;
}

}  // namespace

MatchUp::Fighter::Fighter(const Class& of)
    : kind(of), roster{.terms = {maxBudget, true, true, true}, .soldiers = {newSoldier(of, of.name)}} {}

MatchUpOdds oddsOf(const MatchUp& matchUp) {
  Combat combat = setOut(matchUp);
  MatchUpOdds odds{.morale = moraleTable(combat, 1, concat(combat.soldier(1).name, " checks morale"))};
  if (matchUp.attack == MatchUp::Attack::shot) {
    Shot shot{0, 1, 0, matchUp.fantasy};
    for (int slot = 0; matchUp.grenade && slot < combat.soldier(0).kit.slots(); ++slot) {
      if (combat.soldier(0).kit.slot(slot) == Item::grenade) shot.slot = slot;
    }
    odds.refusal = judgeMissile(combat, shot);
    if (!odds.refusal) odds.refusal = judgeLineOfFire(combat, shot);
    if (!odds.refusal) odds.attack = shotTable(combat, shot);
    return odds;
  }
  const bool charging = matchUp.attack == MatchUp::Attack::charge;
  odds.refusal = judgeAttack(combat, 0, 1, matchUp.fantasy);
  if (!odds.refusal && charging) odds.refusal = judgeCharge(combat, 0, 1);
  if (odds.refusal) return odds;
  charging ? combat.charge(0, 1, matchUp.fantasy)
           : combat.engage({.opener = 0, .other = 1, .fantasy = matchUp.fantasy, .ahead = matchUp.ahead});
  odds.attack = exchangeTable(combat, rout);
  return odds;
}

}  // namespace mettle::ui
