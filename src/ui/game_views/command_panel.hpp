#pragma once

// Bravado!'s forces on the battle screen: each commander's card and state.

#include "games/bravado/game.hpp"
#include "ui/game_views/command_desk.hpp"

namespace mettle::ui {

/// What the panels read.
struct UnitsOnShow {
  const Battle& battle;
  /// The battle as it has been shown so far.
  const bravado::UnitScene& scene;
  PieceId selected = nobody;
  const CommandDesk& desk;

  /// "Exhausted · 2 markers", "Grade B · formed"
  std::string stateOf(PieceId id) const;
  void draw(const Ui& ui, PieceId id, Vec centre, float radius, Token token) const;
};

/// These return the commander who was picked, if any.
PieceId drawCommands(Ui& ui, Rect& column, const UnitsOnShow& show);
PieceId drawCommandStrip(Ui& ui, Rect rect, const UnitsOnShow& show);

}  // namespace mettle::ui
