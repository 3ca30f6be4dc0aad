#pragma once

#include "ui/battle/field_choices.hpp"
#include "ui/battle/game_view.hpp"
#include "ui/battle/group_orders.hpp"

namespace mettle::ui {

/// Saves a player presses in any game. It adds the orders for all his pieces at once, gives the gold button to the
/// sensible step, and ends a phase that has nothing left in it.
class Prompter {
 public:
  /// The view's decision, with those added. The battle must be ready, and on a map.
  Decision decision(Battle& battle, GameView& view);
  /// Whether that decision should now be taken for the player. He has a moment first, in which to undo his last order.
  bool shouldFinish(Ui& ui, const Decision& asked) const;

  /// Does a step of what the next decision will need, while the battle is still being acted out. Returns whether
  /// there was one.
  bool prepare(Battle& battle);

 private:
  void takeStock(Battle& battle);
  const Gradual<std::optional<GeneralAdvance>>& advanceFor(Battle& battle);

  Battle::Seen seen_;
  int undone_ = -1;

  Gradual<std::optional<GeneralAdvance>> prepared_;
  /// The battle's version that it is for.
  int preparedFor_ = -1;

  // For the question that was last seen.
  bool severalAttacks_ = false;
  FieldChoices onTheField_;

  /// When it was asked, if it can end by itself.
  std::optional<double> spentAt_;
};

}  // namespace mettle::ui
