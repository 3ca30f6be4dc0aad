#pragma once

#include "ui/battle/battle.hpp"

namespace mettle::ui {

/// Steps and scrubs through a battle, and branches a new one from it.
class ReplayControls {
 public:
  /// Takes the battle back to its start.
  explicit ReplayControls(Battle& battle);
  void draw(Ui& ui, App& app, Rect rect);

 private:
  void branch(Ui& ui, App& app) const;

  Battle& battle_;
  std::vector<std::size_t> stops_;
  /// The stop at which each round begins.
  std::vector<std::size_t> rounds_;
  bool playing_ = false;
};

}  // namespace mettle::ui
