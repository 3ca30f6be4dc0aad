#pragma once

#include "analysis/luck.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// What the battle screen shows next.
enum class Dialog : std::uint8_t {
  none,
  menu,
  concede,
  log,
  forces,
  result,
  share,
  privateLink,
  hint,
  targets,
  settings,
  shortcuts
};

/// What is told of a battle that is over.
struct Retrospect {
  Fortunes fortunes;
  std::vector<std::string> story;
};

/// The selected piece's attacks with their odds. Returns whether it is done with.
/// `known` keeps the odds from frame to frame, and must be empty when it opens.
bool targetsDialog(Ui& ui, const Battle& battle, GameView& view, std::vector<OddsTable>& known);

/// The goals, standing orders, the way home, and conceding.
Dialog menuDialog(Ui& ui, App& app, Battle& battle, GameView& view);
Dialog concedeDialog(Ui& ui, Battle& battle);
/// Who won and why, how the dice fell, and what became of everyone.
Dialog resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view, const Retrospect& told);

}  // namespace mettle::ui
