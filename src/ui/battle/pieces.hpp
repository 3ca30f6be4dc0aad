#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// Marks where pieces have been lost since a person last acted.
void drawFallen(Ui& ui, const Camera& camera, const Battle& battle);
/// Draws the pieces, and acts out the event being shown: a move, a shot, a hit, a fall.
/// Returns the piece that was pressed through the mirror, if any.
PieceId drawPieces(Ui& ui, const Camera& camera, const Battle& battle, const GameView& view);

/// Where a piece is, even in the middle of its move.
Point placeShown(const Camera& camera, const Battle& battle, PieceId id);

/// Where the event being shown takes place.
std::optional<Sight> placeOfAction(const Battle& battle);

}  // namespace mettle::ui
