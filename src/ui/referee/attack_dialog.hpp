#pragma once

#include "ui/battle/game_view.hpp"
#include "ui/referee/attack_plan.hpp"

namespace mettle::ui {

/// An attack between two pieces on a real table. Each fact that its odds depend on is a switch.
class AttackDialog {
 public:
  /// The attacker must have at least one of `attacksOffMap`.
  AttackDialog(const Match& match, PieceId attacker);
  /// Returns whether it is still open.
  bool draw(Ui& ui, Battle& battle, const GameView& view);

 private:
  void resolve(Ui& ui, Battle& battle) const;

  void drawVerbs(Ui& ui, Rect& column, const Match& match, const std::vector<Verb>& verbs);
  void drawTargets(Ui& ui, Rect& column, const Match& match, const GameView& view);
  void drawWeapons(Ui& ui, Rect& column, const brigandine::SoldierScene& soldiers);
  void drawFacts(Ui& ui, Rect& column, const Match& match);
  void drawOutlook(Ui& ui, Rect rect) const;

  AttackPlan plan_;
  /// What `outlook_` is for.
  AttackPlan tried_;
  AttackOutlook outlook_;
};

}  // namespace mettle::ui
