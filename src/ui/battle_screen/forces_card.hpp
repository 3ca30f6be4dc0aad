#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// Each player's pieces, or his commanders if he has any, in the corner of the map. It opens into the whole list, and
/// folds down to one button.
class ForcesCard {
 public:
  /// Where it goes, in the top left corner of the room.
  Rect placeIn(Rect room, const Battle& battle) const;
  void draw(Ui& ui, Rect card, const Battle& battle, GameView& view);

 private:
  enum class Size : std::uint8_t { folded, strip, list };

  void drawButtons(Ui& ui, Rect first, Rect second);

  Size size_ = Size::strip;
  float listHeight_ = FLT_MAX;
};

}  // namespace mettle::ui
