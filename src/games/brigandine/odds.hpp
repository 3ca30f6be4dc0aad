#pragma once

#include <span>
#include <vector>

#include "engine/event.hpp"
#include "games/brigandine/arithmetic.hpp"

namespace mettle::brigandine {

/// The exact chance of each amount of damage, from none to all the hits that the target has left.
struct Odds {
  std::vector<double> damage;

  double ofDefeat() const { return damage.back(); }
  double ofAnyDamage() const { return 1 - damage.front(); }
  double expected() const;
};

/// No defensive action.
inline constexpr Throw noDefence{Die::d6, 0, true};

/// B22, B23
Odds skirmishOdds(Throw attack, int need, Throw defence, Toughness target);
/// B23: the same, once the attack's dice are on the table.
Odds skirmishOdds(const Faces& attack, int need, Throw defence, Toughness target);
/// B13: from the chance of each number of hits.
Odds oddsOfHits(std::span<const double> hits, Toughness target);
/// For so many tries that each score one hit with the same chance.
Odds oddsOfTries(int tries, double chance, Toughness target);
/// B26, B27: the chance that a blow reaches its number, with a DEF die taken from it. A d0 takes nothing.
double chanceOfBlow(const Check& blow, Throw parry = {Die::d0});

/// B20, B21: all the rolls of one piece's shot together.
Odds missileOdds(std::span<const Check> rolls, Toughness target);

}  // namespace mettle::brigandine
