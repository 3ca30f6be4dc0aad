#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// The view for the battle's game. It must not outlive the battle.
std::unique_ptr<GameView> viewOf(Battle& battle);

std::unique_ptr<GameView> brigandineView(Battle& battle);
std::unique_ptr<GameView> bravadoView(Battle& battle);
std::unique_ptr<GameView> warbandView(Battle& battle);

}  // namespace mettle::ui
