#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// What the numbers typed so far come to.
struct TypedDice {
  Faces faces;
  /// The sides of the die that is to be thrown next, or 0 if all are in.
  int nextSides = 0;
  /// Whether that is the same die again, because it exploded.
  bool again = false;
  std::string problem;
};

/// The dialog that asks the players what they threw.
class RealDice {
 public:
  /// It opens by itself for each roll, and can be put aside to look at the table.
  void open() { aside_ = false; }
  void draw(Ui& ui, Battle& battle, const GameView& view);

 private:
  void drawEntry(Ui& ui, Rect& column, Throw dice, const TypedDice& reading);
  void drawKeypad(Ui& ui, Rect& column, Throw dice, const TypedDice& reading);

  Battle::Seen seen_;
  RollWords words_;
  std::string typed_;
  bool aside_ = false;
};

}  // namespace mettle::ui
