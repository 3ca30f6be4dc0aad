#pragma once

// Bravado!'s part of the tracker, and the bid.

#include "games/bravado/game.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// What the panels read.
struct ClashOnShow {
  const Battle& battle;
  /// The battle as it has been shown so far.
  const bravado::Clash& clash;
  PieceId selected = nobody;
  /// Whether the viewer's own secrets may be on the screen.
  bool alone = false;

  /// "Exhausted · 2 markers", "Grade B · formed"
  std::string stateOf(PieceId id) const;
  void draw(const Ui& ui, PieceId id, Vec centre, float radius, Token token) const;
};

/// These return the commander who was picked, if any.
PieceId drawCommands(Ui& ui, Rect& column, const ClashOnShow& show);
PieceId drawCommandStrip(Ui& ui, Rect rect, const ClashOnShow& show);

/// V3: six dice, with each commander's risk under each. Returns the one that was pressed.
std::optional<int> drawBidDice(Ui& ui, Rect rect, const ClashOnShow& show, int chosen);
/// V3: everyone's die turning over at once.
void drawReveal(Ui& ui, Rect map, const Battle& battle, const Revealed& revealed, float progress);

}  // namespace mettle::ui
