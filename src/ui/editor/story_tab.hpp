#pragma once

#include "ui/editor/cast_editor.hpp"
#include "ui/editor/goal_editor.hpp"
#include "ui/editor/plan_editor.hpp"
#include "ui/editor/trigger_editor.hpp"

namespace mettle::ui {

/// A scenario's words, pieces, goals and triggers, and the battles of its series. A delve has its plan in place of
/// those.
class StoryTab {
 public:
  /// The row that chooses among those.
  void drawParts(Ui& ui, Rect row, Canvas& canvas, bool isDelve);
  void showPlan() { part_ = Part::series; }
  std::size_t part() const { return indexOf(part_); }

  /// `number` is the battle of the series that is being edited. Cut from the top of the column.
  void draw(Ui& ui, App& app, Rect& column, Canvas& canvas, Setup& first, std::size_t& number);
  /// Call last in the frame.
  void drawDialogs(Ui& ui, Setup& setup) { cast_.drawDialog(ui, setup); }

 private:
  enum class Part : std::uint8_t { words, pieces, goals, triggers, series };

  Part part_ = Part::words;
  CastEditor cast_;
  GoalEditor goals_;
  TriggerEditor triggers_;
  PlanEditor plan_;
};

}  // namespace mettle::ui
