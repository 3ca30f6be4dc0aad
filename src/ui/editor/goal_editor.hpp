#pragma once

#include "ui/editor/editor_kit.hpp"

namespace mettle::ui {

/// F17, F18: a story's goals, its prizes and its ways out.
class GoalEditor {
 public:
  /// Cut from the top of the column.
  void draw(Ui& ui, Rect& column, Canvas& canvas, Setup& setup);

 private:
  void drawTasks(Ui& ui, Rect& column, Canvas& canvas, Setup& setup);
  void drawPrizes(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield);

  std::optional<std::size_t> openTask_;
  std::optional<std::size_t> openPrize_;
  std::optional<std::size_t> openExit_;
};

/// A list of blocks that each belong to a side, such as ways out. `noun` is what one is called.
void drawSideZones(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield, std::vector<SideZone> Story::* list,
                   std::string_view noun, std::optional<std::size_t>& open);

}  // namespace mettle::ui
