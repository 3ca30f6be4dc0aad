#pragma once

#include "ui/battle/game_view.hpp"
#include "ui/referee/field_plan.hpp"

namespace mettle::ui {

/// F13: the dialog that asks the players how things stand on their table.
class FactsDialog {
 public:
  /// It opens by itself for each question, and can be put aside to look at the pieces.
  void open() { aside_ = false; }
  void draw(Ui& ui, App& app, Battle& battle, const GameView& view);

 private:
  void tryDraft(const Match& match, const GameView& view);
  bool isAboutGoals() const;

  Battle::Seen seen_;
  bool aside_ = false;
  Facts draft_;

  /// What is asked if the players answer as in `tried_`, and who is left to be named.
  std::optional<Facts> tried_;
  Facts questions_;
  Table table_;
  /// The roll that has led to the questions, if one has.
  std::string roll_;
  FieldPlan plan_;
};

}  // namespace mettle::ui
