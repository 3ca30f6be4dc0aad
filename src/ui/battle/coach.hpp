#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// A guided first battle: one idea at a time, chosen by what the player is asked and has already done.
class Coach {
 public:
  /// Cut from the top of the room.
  void draw(Ui& ui, Rect& room, Battle& battle, const GameView& view);

 private:
  std::string_view title_ = "Watch";
  std::string text_ = "The dice decide who goes first.";
};

}  // namespace mettle::ui
