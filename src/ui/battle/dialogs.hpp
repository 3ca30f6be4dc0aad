#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

// Each returns whether it was closed.

/// The briefing, the forces, standing orders, conceding and the way home.
bool menuDialog(Ui& ui, App& app, Battle& battle, GameView& view);
/// Who won and why, and what became of everyone.
bool resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view);

}  // namespace mettle::ui
