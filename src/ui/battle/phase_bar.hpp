#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// The phases as chevrons: ticked when past and parchment when current. A low row gets bars with no words.
void drawPhases(Ui& ui, Rect row, const Phases& phases);

/// Each seat's shield and its count of one marker, in order, with the seat that is being asked picked out.
/// Returns the same in words.
std::string drawScores(Ui& ui, Rect row, const Battle& battle, std::string_view title, std::span<const Seat> order,
                       Marker marker);

/// "You", "By link", "Computer: veteran"…
std::string whoPlaysSeat(const Battle& battle, Seat seat);
/// A player's shield and name over his pieces, cut from the top of the column.
void drawBanner(Ui& ui, Rect& column, const Battle& battle, Seat seat, std::string_view note);

/// The seats in the order that a list of forces shows them: the viewer, his allies, then the enemy.
std::vector<Seat> seatsFromViewer(const Battle& battle);

}  // namespace mettle::ui
