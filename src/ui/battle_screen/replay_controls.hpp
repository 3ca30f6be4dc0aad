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
  std::size_t lastStop() const { return stops_.size() - 1; }
  void jumpTo(Ui& ui, std::size_t stop) { goTo(ui, stop, false); }
  void playTo(Ui& ui, std::size_t stop) { goTo(ui, stop, true); }
  void goTo(Ui& ui, std::size_t stop, bool acted);
  void playOrPause(Ui& ui, std::size_t at);
  void stepOn(Ui& ui, std::size_t at);
  void drawSteps(Ui& ui, Rect row, std::size_t at);
  void drawBranching(Ui& ui, App& app, Rect rect);
  void branch(Ui& ui, App& app) const;

  Battle& battle_;
  std::vector<std::size_t> stops_;
  /// The stop at which each round begins.
  std::vector<std::size_t> rounds_;
  /// After how many events a branch would begin, and the table there.
  std::optional<std::uint32_t> branchesAt_;
  Table branchStart_;
  bool playing_ = false;
};

}  // namespace mettle::ui
