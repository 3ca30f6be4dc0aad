#pragma once

#include "analysis/luck.hpp"
#include "ui/battle/game_view.hpp"
#include "ui/battle_screen/dialog_state.hpp"

namespace mettle::ui {

/// What is told of a battle that is over.
struct Retrospect {
  Fortunes fortunes;
  std::vector<std::string> story;
  /// F19
  std::optional<Setup> sequel;
  /// The text of the trigger that ended it, if one did.
  std::string lastTale;
};

Retrospect retrospectOf(const Match& match);

/// Who won and why, how the dice fell, and what became of everyone. Returns the dialog to draw next.
Dialog resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view, const Retrospect& told);

}  // namespace mettle::ui
