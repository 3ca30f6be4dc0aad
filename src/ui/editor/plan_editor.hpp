#pragma once

#include "ui/editor/canvas.hpp"

namespace mettle::ui {

/// A delve's rooms, doors and finds, and what its party brings.
class PlanEditor {
 public:
  /// Cut from the top of the column.
  void draw(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield);

 private:
  void drawRooms(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield);
  void drawDoors(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield);
  void drawFinds(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield);

  enum class List : std::uint8_t { rooms, doors, finds, supplies };
  List list_ = List::rooms;
  std::optional<std::size_t> open_;
};

}  // namespace mettle::ui
