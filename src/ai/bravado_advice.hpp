#pragma once

// Judgements that the computer makes for itself, and that the interface offers to a player as his default.

#include "field/reach.hpp"
#include "games/bravado/game.hpp"

namespace mettle::ai {

/// A grade counts for more the nearer it brings a unit to breaking its side.
double gradeWorth(const bravado::UnitScene& troops, PieceId unit);
/// Places worth weighing for a commander: the reach's lattice, and each of his side's units.
std::vector<Point> stationsIn(const bravado::Game& game, PieceId commander, const Reaches& reach);
/// What a shot or charge is worth, in grades expected to be gained over the enemy.
double worthOf(const bravado::Game& game, const Action& attack);
/// Whether the scenario has made this side the defender, who wins by lasting, and it would win as things stand.
bool standsOnDefence(const bravado::UnitScene& troops, Side side);
/// V20: what a Form order would add to the chance of its best shot, by unlimbering or dismounting it.
double gainFromSettling(const bravado::UnitScene& troops, PieceId unit);
/// V20: whether a unit in this place would be near enough to give or to have a lift that is of use.
bool sharesLift(const bravado::UnitScene& troops, PieceId unit, Point place);
/// A unit's best shot or charge, however poor.
std::optional<Action> bestAttack(const bravado::Game& game, PieceId unit);
}  // namespace mettle::ai
