#pragma once

// B22 to B29: which dice an attack in melee throws, and what may be done about it. Nothing here knows the order of
// play.

#include "games/brigandine/blow_tables.hpp"
#include "games/brigandine/fantasy.hpp"

namespace mettle::brigandine {

enum class Melee : std::uint8_t { skirmish, blows, fantasy };

/// B28
enum class StandingOrder : std::uint8_t { best, always, never, ask };
constexpr std::string_view namesOf(StandingOrder) { return "best always never ask"; }

/// B24, B29: how this attack is fought, when its player wishes for Fantasy Combat or does not.
Melee meleeOf(const SoldierScene& troops, PieceId attacker, PieceId target, bool fantasy);
/// Whether the attack can be made, leaving aside contact and whose turn it is.
Objection judgeAttack(const SoldierScene& troops, PieceId attacker, PieceId target, bool fantasy);
/// The same for an attack from where the two stand.
Objection judgeMelee(const SoldierScene& troops, PieceId attacker, PieceId target, bool fantasy);
/// B6, B10: whether the attacker counts as a rider, and whether the target does.
std::pair<bool, bool> ridersIn(const SoldierScene& troops, PieceId attacker, PieceId target);

/// B22
Check skirmishCheck(const SoldierScene& troops, PieceId attacker, PieceId target);
/// B23: whether it has an attack to give up, if it is lower in initiative.
bool canDefend(const SoldierScene& troops, PieceId defender);
/// B36: whether a defence costs it nothing.
bool defendsFreely(const SoldierScene& troops, PieceId attacker, PieceId defender);
Check defenceCheck(const SoldierScene& troops, PieceId defender);
/// B23, B28: whether defending against these dice saves more than the defender's own attack would do.
bool defendingIsBest(const SoldierScene& troops, PieceId attacker, PieceId defender, const Faces& attack);

/// B24: whether the first has the weapon's advantage over the second.
bool hasAdvantage(const SoldierScene& troops, PieceId first, PieceId second);
/// B25: the blows of one attack, before any is given up.
int blowsOf(const SoldierScene& troops, PieceId attacker, PieceId target);
/// B26
Check blowCheck(const SoldierScene& troops, PieceId attacker, PieceId target);
/// B27: what a parry would come to; `none` if the defender cannot make one.
Guard guardOf(const SoldierScene& troops, PieceId attacker, PieceId defender);
Check parryCheck(const SoldierScene& troops, PieceId defender);
Check crushCheck(const SoldierScene& troops, PieceId attacker);
/// B27: the chance of each number of hits that a blow scores, up to as many as can matter.
std::vector<double> hitsOfBlow(const SoldierScene& troops, PieceId attacker, PieceId target, bool parried);
/// B27, B28: whether a parry saves more than it costs, with this many blows of the attack to come.
bool parryingIsBest(const SoldierScene& troops, PieceId attacker, PieceId defender, int blows);

/// The odds of all that the attacker has left of a round's attacks, if the target does nothing about them.
Odds unopposedOdds(const SoldierScene& troops, PieceId attacker, PieceId target, bool fantasy);
/// B29: whether Fantasy Combat is open to the attacker, and promises more damage than his ordinary attacks.
bool fantasyIsBest(const SoldierScene& troops, PieceId attacker, PieceId target);

}  // namespace mettle::brigandine
