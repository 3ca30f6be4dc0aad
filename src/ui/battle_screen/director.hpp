#pragma once

#include "ui/battle/game_view.hpp"
#include "ui/battle/hint.hpp"

namespace mettle::ui {

/// On an upright screen, and for an army's long lines, the field is turned so that the player attacks upwards.
Rotation rotationFor(const Battle& battle, Rect screen);

/// Points the camera at a battle. It frames both forces, and then holds still for as long as they stay in view. If the
/// player steers, or the forces are too far apart for that, it only keeps what is happening in view.
class Director {
 public:
  /// Call in each frame, once the map has its stage.
  /// `door` is the one that a party has in mind.
  void direct(MapView& map, const Battle& battle, const GameView& view, const Hint& hint, std::optional<Point> door);

 private:
  void frameForces(MapView& map, const Battle& battle, PieceId selected, bool mayCloseIn);
  void followAction(MapView& map, const Battle& battle, const GameView& view, const Hint& hint);

  Battle::Seen seen_;
  /// What the last framing was made for.
  std::optional<Rect> view_;
  Rect room_;
  std::vector<Rect> reserved_;
  std::pair<int, int> phase_;
  RoomId partysRoom_ = nobody;
  bool steered_ = false;

  /// The selected piece and its target, when the camera last went to them.
  std::pair<PieceId, PieceId> followed_{nobody, nobody};
  std::optional<Sight> hinted_;
  std::optional<Point> door_;
};

}  // namespace mettle::ui
