#pragma once

// Bravado!'s forces on the battle screen: each commander's card and state.

#include "games/bravado/game.hpp"
#include "ui/forces/unit_stand.hpp"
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
  /// A unit's figures and their order.
  Stand standOf(PieceId id, Vec facing) const;
  void draw(const Ui& ui, PieceId id, const Pose& pose, Token token, bool awaitsOrder = false) const;
};

/// Returns the commander who was picked, if any.
PieceId drawCommands(Ui& ui, Rect& column, const UnitsOnShow& show);

}  // namespace mettle::ui
