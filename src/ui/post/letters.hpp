#pragma once

// A battle by link, as its players meet it.

#include "store/turn.hpp"
#include "ui/app.hpp"

namespace mettle::ui {

/// Said once at each end, with the invitation.
inline constexpr std::string_view whatLinksCannotPrevent =
    "Bids and pluck stay secret, and a changed bid, die or move is caught. With no server, nothing can stop a player "
    "from trying a move on a copy to see the dice before committing to it, or from walking away.";

/// Names the battle, the move and who is to act.
std::string lineFor(const Match& match);
/// The tick box that leaves a player's attacks to his standing orders. Returns whether it changed.
bool delegationToggle(Ui& ui, Rect& column, bool& delegates);

/// Continues the battle that a move belongs to, or joins it, or explains why not.
void receiveMove(Ui& ui, App& app, store::Turn turn);
/// `key` is where the invitation is kept until it is taken up.
std::unique_ptr<Screen> invitationScreen(store::Turn invitation, std::string key);

}  // namespace mettle::ui
