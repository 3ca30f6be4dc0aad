#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// The question, with its gold button, its lesser one and Undo.
void drawDecision(Ui& ui, Rect rect, bool inOneRow, const Decision& asked, Battle& battle);
/// Lesser choices, in the bottom right corner of the room. Returns what they cover.
Rect drawExtras(Ui& ui, Rect room, const std::vector<Choice>& extras);

}  // namespace mettle::ui
