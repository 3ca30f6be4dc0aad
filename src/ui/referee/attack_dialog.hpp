#pragma once

#include "ui/battle/game_view.hpp"
#include "ui/referee/attack_plan.hpp"

namespace mettle::ui {

/// An attack between two pieces on a real table. Each fact that a map would supply is a switch.
class AttackDialog {
 public:
  /// The attacker must have at least one of `attacksOffMap`.
  AttackDialog(const Match& match, PieceId attacker);
  /// Returns whether it is still open.
  bool draw(Ui& ui, Battle& battle, const GameView& view);

 private:
  void aimAt(const Match& match, PieceId target);
  void tryPlan(const Match& match);
  void resolve(Ui& ui, Battle& battle) const;

  void drawVerbs(Ui& ui, Rect& column, const Match& match, const std::vector<Verb>& verbs);
  void drawTargets(Ui& ui, Rect& column, const Match& match, const GameView& view);
  void drawFacts(Ui& ui, Rect& column, const Match& match);
  void drawOutlook(Ui& ui, Rect rect) const;

  AttackPlan plan_;
  /// What `odds_` and `refusal_` are for.
  std::optional<AttackPlan> tried_;
  OddsTable odds_;
  Objection refusal_;
};

}  // namespace mettle::ui
