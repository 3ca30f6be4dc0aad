#pragma once

// Orders for all of a player's pieces at once.

#include "core/gradual.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

struct GeneralAdvance {
  Choice choice;
  /// Whom it would bring within an enemy's reach, as a sentence; empty if nobody.
  std::string risk;
};

/// Every piece that can still move, and has no shot from where it stands, goes as far towards the enemy as it can, as
/// one step that can be undone. None if no piece would. It is worked out a piece at a time, and the match must not
/// change meanwhile.
Gradual<std::optional<GeneralAdvance>> advanceAll(Battle& battle);
/// Bravado!: a whole activation in one press. This commander is picked if none has been, his units advance, all who can
/// then fire do, and he follows them. None in another game, in a lesson, or if he cannot give orders.
std::optional<Choice> advanceAndFire(Battle& battle, PieceId commander);
/// Makes this bid again and again, until the player has the initiative or the turn ends. If all his commanders have
/// acted, it yields for him too. None in a lesson, or where another person would have to bid in between.
std::optional<Choice> standingBid(Battle& battle, const Action& bid);
/// Bravado!: the move that keeps a commander with his units, if he should make one.
std::optional<Action> followingMove(const Match& match);
/// Every piece takes its obvious shot or blow.
Choice attackAll(Battle& battle);
/// Whether more than one piece has such an attack.
bool hasSeveralAttacks(const Match& match);
/// Whether none of the pieces of the player who is being asked has anything more that it could do.
bool nothingIsLeft(const Match& match);

}  // namespace mettle::ui
