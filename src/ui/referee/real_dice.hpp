#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// The dialog that asks the players what they threw.
class RealDice {
 public:
  /// It opens by itself for each roll, and can be put aside to look at the table.
  void open() { aside_ = false; }
  void draw(Ui& ui, Battle& battle, const GameView& view);

 private:
  Battle::Seen seen_;
  RollWords words_;
  std::string typed_;
  bool aside_ = false;
};

}  // namespace mettle::ui
