#pragma once

// Orders for all of a player's pieces at once.

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// Every piece that can still move goes as far towards the enemy as it can, as one step that can be undone.
std::optional<Choice> advanceAll(Battle& battle);
/// Every piece takes its obvious shot or blow.
Choice attackAll(Battle& battle);
/// Whether more than one piece has such an attack.
bool hasSeveralAttacks(const Match& match);

}  // namespace mettle::ui
