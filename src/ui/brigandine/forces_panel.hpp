#pragma once

// Brigandine's part of the tracker: initiative, and each piece's card and state.

#include "games/brigandine/game.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// What the panels read.
struct FrayOnShow {
  const Battle& battle;
  /// The battle as it has been shown so far.
  const brigandine::Fray& fray;
  /// The game itself, which may be further on.
  const brigandine::Game& game;
  PieceId selected = nobody;
  PieceId inspected = nobody;

  /// Whether it is the turn of this piece's player, and the piece has yet to act.
  bool toAct(PieceId id) const {
    return battle.ready() && fray.piece(id).seat == game.prompt().seat && game.canAct(id);
  }
  /// "Ready", "Moved", "Wavering"…
  std::string stateOf(PieceId id) const;
  Token tokenOf(PieceId id) const;
};

void drawInitiative(Ui& ui, Rect row, const FrayOnShow& show);
/// These return the piece that was picked, if any. `room` is the height that there is without scrolling.
PieceId drawSquads(Ui& ui, Rect& column, float room, const FrayOnShow& show);
PieceId drawSelectedSoldier(Ui& ui, Rect rect, const FrayOnShow& show);

}  // namespace mettle::ui
