#include "ui/odds/match_up.hpp"

#include "games/brigandine/game.hpp"
#include "ui/odds/odds_tables.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

constexpr PieceId attackerId = 0;
constexpr PieceId defenderId = 1;

/// The two stand in the middle row of a long strip, the attacker near its left end.
Cell cellOnStrip(int fromAttacker) { return Cell::at(1 + fromAttacker, 2); }

int cellsApart(const MatchUp& matchUp) { return matchUp.attack == MatchUp::Attack::melee ? 1 : matchUp.range; }

Map stripFor(const MatchUp& matchUp) {
  constexpr int stripColumns = 72;
  constexpr int stripRows = 5;
  Map map = openMap(stripColumns, stripRows);

  const auto layGround = [&](PieceId id, Cell cell) {
    const MatchUp::Ground ground = matchUp.fighters[id].ground;
    map.cells[map.indexOf(cell)] = entryFor(ground, std::array{Terrain::open, Terrain::rough, Terrain::hedge});
  };

  // A charger's ground is where he ends.
  const int apart = cellsApart(matchUp);
  const int advance = matchUp.attack == MatchUp::Attack::charge ? apart - 1 : 0;
  layGround(attackerId, cellOnStrip(advance));
  layGround(defenderId, cellOnStrip(apart));
  return map;
}

void placeFighter(Combat& combat, PieceId id, const MatchUp::Fighter& fighter, Cell cell) {
  combat.suppose(id, cell.centre());
  combat.suppose(id, Marker::weary, static_cast<int>(fighter.weary));
  combat.suppose(id, Marker::damage, std::min<int>(fighter.damage, combat.startingHits(id) - 1));
}

Combat setOut(const MatchUp& matchUp) {
  std::vector<Roster> rosters;
  Classes classes;
  for (const MatchUp::Fighter& fighter : matchUp.fighters) {
    rosters.push_back(fighter.roster);
    classes.push_back(fighter.kind);
  }

  Map map = stripFor(matchUp);
  const Zone everywhere{0, 0, map.columns, map.rows};
  Combat combat({{std::move(map)}, {}, {everywhere, everywhere}},
                {rosters, std::array<Side, 2>{0, 1}, classes, matchUp.melee});

  placeFighter(combat, attackerId, matchUp.fighters[attackerId], cellOnStrip(0));
  placeFighter(combat, defenderId, matchUp.fighters[defenderId], cellOnStrip(cellsApart(matchUp)));
  combat.suppose(defenderId, Marker::tally, matchUp.tally);
  // A marker names a piece by its id plus one.
  combat.suppose(attackerId, Marker::lastFoe0, matchUp.laterRound ? defenderId + 1 : 0);
  return combat;
}

Shot shotIn(const MatchUp& matchUp, const Combat& combat) {
  Shot shot{attackerId, defenderId, 0, matchUp.fantasy};
  const Kit& kit = combat.soldier(attackerId).kit;
  if (!matchUp.grenade) {
    // He stands in for each of his fellows.
    const bool formsUnit =
        shootTogether(kit.inHand, kit.inHand) && combat.men(attackerId) == 1 && !isFantastic(combat, shot);
    for (int archer = 1; formsUnit && archer < matchUp.archers; ++archer) shot.fellows.push_back(attackerId);
    return shot;
  }

  for (int slot = 0; slot < kit.slots(); ++slot) {
    if (kit.slot(slot) == Item::grenade) shot.slot = slot;
  }
  return shot;
}

Objection judgeMatchUp(const MatchUp& matchUp, const Combat& combat) {
  if (matchUp.attack == MatchUp::Attack::shot) {
    const Shot shot = shotIn(matchUp, combat);
    if (const Objection objection = judgeMissile(combat, shot)) return objection;
    return judgeLineOfFire(combat, shot);
  }

  if (const Objection objection = judgeAttack(combat, attackerId, defenderId, matchUp.fantasy)) return objection;
  if (matchUp.attack == MatchUp::Attack::charge) return judgeCharge(combat, attackerId, defenderId);
  return std::nullopt;
}

OddsTable openAttack(const MatchUp& matchUp, Combat& combat) {
  switch (matchUp.attack) {
    case MatchUp::Attack::shot: return shotTable(combat, shotIn(matchUp, combat));
    case MatchUp::Attack::charge: combat.charge(attackerId, defenderId, matchUp.fantasy); break;
    case MatchUp::Attack::melee:
      combat.engage({.opener = attackerId, .other = defenderId, .fantasy = matchUp.fantasy, .ahead = matchUp.ahead});
      break;
  }

  return exchangeTable(combat, rout);
}

}  // namespace

MatchUp::Fighter::Fighter(const Class& of)
    : kind(of), roster{.terms = {maxBudget, true, true, true}, .soldiers = {newSoldier(of, of.name)}} {}

MatchUpOdds oddsOf(const MatchUp& matchUp) {
  Combat combat = setOut(matchUp);

  MatchUpOdds odds;
  odds.morale = moraleTable(combat, defenderId, formatted("{} checks morale", combat.soldier(defenderId).name));
  odds.refusal = judgeMatchUp(matchUp, combat);
  if (!odds.refusal) odds.attack = openAttack(matchUp, combat);
  return odds;
}

}  // namespace mettle::ui
