#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// The question, with its gold button, its lesser one and Undo.
void drawDecision(Ui& ui, Rect rect, bool inOneRow, const Decision& asked, Battle& battle);
/// Lesser choices, from the bottom of the rail up, and when that is full in the bottom right corner of the map.
/// Returns what they cover of the map.
Rect drawExtras(Ui& ui, Rect rail, Rect map, const std::vector<Choice>& extras);

}  // namespace mettle::ui
