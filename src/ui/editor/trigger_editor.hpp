#pragma once

#include "ui/editor/editor_kit.hpp"

namespace mettle::ui {

/// F18: a scenario's triggers.
class TriggerEditor {
 public:
  /// Cut from the top of the column.
  void draw(Ui& ui, Rect& column, Canvas& canvas, Setup& setup);

 private:
  std::optional<std::size_t> open_;
};

}  // namespace mettle::ui
