#pragma once

#include "ui/battle/lessons.hpp"

namespace mettle::ui {

/// A guided first battle: one idea at a time, chosen by what the player is asked and has already done.
class Coach {
 public:
  /// Cut from the top of the room.
  void draw(Ui& ui, Rect& room, Battle& battle, const GameView& view);

 private:
  /// It stays on show while the player waits.
  Lesson lesson_{"Watch", "The dice decide who goes first."};
  /// It only grows, so that the map does not shift with each lesson.
  float height_ = 0;
};

}  // namespace mettle::ui
