#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

// Each returns whether it was closed.

/// The goals, standing orders, the way home, and conceding, which is `conceding` until it is confirmed.
bool menuDialog(Ui& ui, App& app, Battle& battle, GameView& view, bool& conceding);
/// Who won and why, and what became of everyone.
bool resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view);

}  // namespace mettle::ui
