#pragma once

#include "ui/editor/editor_kit.hpp"

namespace mettle::ui {

/// F16: the pieces that a story places or brings with it, and any further zones to deploy in.
class CastEditor {
 public:
  /// Cut from the top of the column.
  void draw(Ui& ui, App& app, Rect& column, Canvas& canvas, Setup& setup);
  /// Call last in the frame.
  void drawDialog(Ui& ui, Setup& setup);

 private:
  std::optional<Actor> offerPieces(Ui& ui, Rect& column, Setup& setup);

  std::optional<std::size_t> open_;
  std::optional<std::size_t> openZone_;

  /// While a piece is being chosen: what it could be, and whose.
  std::optional<brigandine::Classes> kinds_;
  Side side_ = 1;
};

}  // namespace mettle::ui
