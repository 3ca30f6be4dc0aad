#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// The question, with its gold button, its lesser one and Undo.
void drawDecision(Ui& ui, Rect rect, bool inOneRow, const Decision& asked, Battle& battle);
/// Lesser choices, in the bottom right corner of the room. Returns what they cover.
Rect drawExtras(Ui& ui, Rect room, const std::vector<Choice>& extras);

/// Every piece that can still move goes as far towards the enemy as it can, as one step that can be undone.
std::optional<Choice> advanceAll(Battle& battle);
/// Every piece takes its obvious shot or blow.
Choice attackAll(Battle& battle);
/// Whether more than one piece has such an attack.
bool hasSeveralAttacks(const Match& match);

}  // namespace mettle::ui
