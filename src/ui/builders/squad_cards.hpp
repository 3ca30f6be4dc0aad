// The parts of the squad builder that only show things.
#pragma once

#include "games/brigandine/roster.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// How a class stands with the squad that is being built.
struct ClassOffer {
  bool chosen = false;
  /// Whether one more may join, which takes more than the points.
  bool allowed = true;
  int pointsShort = 0;
};
/// A tall card also has the class's stats.
void drawClassCard(Ui& ui, Rect rect, const brigandine::Class& soldierClass, const ClassOffer& offer);

/// The contents of a soldier's card in the list, cut from the top of the column.
void drawSoldierSummary(Ui& ui, Rect& column, const brigandine::Soldier& soldier, const brigandine::Terms& terms);

/// A coin for each point that is `spent`, a dashed ring for each that is `reserved` for the soldier who is being made,
/// and a plain ring for the rest of the budget. They stand at the left or the right of the row.
void drawBudgetCoins(Ui& ui, Rect row, int budget, int spent, int reserved, Align align);

}  // namespace mettle::ui
