#pragma once

#include "games/brigandine/roster.hpp"
#include "ui/app.hpp"

namespace mettle::ui {

/// B4: a soldier being made. His stats are rolled or taken in the roster's order, before or after his class is picked.
struct Enlistment {
  struct Settled {
    brigandine::StatDie die;
    /// The 4d2, if it was rolled.
    Faces faces;
    double when = 0;
  };

  std::string classId;
  std::string name;
  /// In the order of rolling.
  std::vector<Settled> stats;

  bool begun() const { return !classId.empty() || !stats.empty(); }
  bool complete() const { return stats.size() == countOf<brigandine::Stat>; }
  void roll(App& app, brigandine::Flattening flattening);
  void takeD6() { stats.push_back({}); }
  /// Needs a class and all four stats.
  brigandine::Soldier soldier(const brigandine::Roster& roster) const;
};

/// The contents of the sheet on which he is rolled.
void drawEnlistment(Ui& ui, App& app, Rect& column, Enlistment& draft, const brigandine::Roster& roster);
/// B4: the chance of each stat die, as bars.
void drawHistogram(Ui& ui, Rect row, brigandine::Flattening flattening);

/// A suggested name that nobody in the roster has, with an initial of its own if there is one left.
std::string freshName(App& app, const brigandine::Roster& roster, bool levy);

}  // namespace mettle::ui
