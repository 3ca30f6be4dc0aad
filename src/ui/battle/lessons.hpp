#pragma once

// What the coach says in a guided first battle.

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

struct Lesson {
  std::string_view title;
  std::string text;
};

/// The one idea that suits what the player is being asked and has already done; none if the game has no lessons.
std::optional<Lesson> lessonFor(const Match& match, const GameView& view);

}  // namespace mettle::ui
