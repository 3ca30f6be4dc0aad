#pragma once

#include "ui/battle/game_view.hpp"
#include "ui/battle_screen/dialog_state.hpp"

namespace mettle::ui {

/// The goals, standing orders, the way home, and conceding. Returns the dialog to draw next.
Dialog menuDialog(Ui& ui, App& app, Battle& battle, GameView& view);

}  // namespace mettle::ui
