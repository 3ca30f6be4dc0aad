// The battle screen's smaller dialogs.
#pragma once

#include "ui/battle/game_view.hpp"
#include "ui/battle_screen/dialog_state.hpp"

namespace mettle::ui {

/// The selected piece's attacks with their odds. Returns whether it is done with.
/// `known` keeps the odds from frame to frame, and must be empty when it opens.
bool targetsDialog(Ui& ui, const Battle& battle, GameView& view, std::vector<OddsTable>& known);

/// Returns the dialog to draw next.
/// Where both sides are at this screen it asks which, and keeps that in `chosen`.
Dialog concedeDialog(Ui& ui, Battle& battle, std::optional<Side>& chosen);

}  // namespace mettle::ui
