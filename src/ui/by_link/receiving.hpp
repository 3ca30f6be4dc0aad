#pragma once

// A battle by link, as its players meet it.

#include "exchange/link_moves.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// Whether a player can leave his attacks to his standing orders.
bool offersDelegation(GameId game);
/// The tick box that leaves a player's attacks to his standing orders. Returns whether it changed.
bool delegationToggle(Ui& ui, Rect& column, bool& delegates);

/// Continues the battle that a move belongs to, or joins it, or explains why not.
void receiveMove(Ui& ui, App& app, store::LinkMove linkMove);
/// `key` is where the invitation is kept until it is taken up.
std::unique_ptr<Screen> invitationScreen(store::LinkMove invitation, std::string key);

}  // namespace mettle::ui
