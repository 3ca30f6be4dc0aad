#pragma once

#include "match/setup.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// A button for each kind of piece that could join the seat, cut from the top of the column: in a game of soldiers,
/// those are `kinds`, and `asCaptain` is a switch where there are captains. Once one is pressed, returns the forces
/// with that piece, as `Match::reinforce` takes them.
std::optional<AnyForces> drawReinforcements(Ui& ui, Rect& column, const Setup& setup, Seat seat,
                                            const brigandine::Classes& kinds, bool& asCaptain);

}  // namespace mettle::ui
