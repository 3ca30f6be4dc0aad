#pragma once

#include "ui/battle/battle.hpp"

namespace mettle::ui {

/// F18: the latest text that a trigger has shown, over the top of the map. It holds nothing up, and stays until it is
/// closed or a whole round has gone by.
class TaleCard {
 public:
  /// What was shown before the screen opened is only in the log.
  explicit TaleCard(const Battle& battle) : read_(battle.playback().shown()) {}

  /// Returns where it is, which is nowhere if there is nothing to tell.
  Rect draw(Ui& ui, Rect room, const Battle& battle);
  /// Where it was last drawn, for the camera to keep clear of.
  Rect place() const { return place_; }

 private:
  void follow(const Battle& battle);

  /// How many events have been read, and how many had been when the tale was told.
  std::size_t read_;
  std::size_t toldAt_ = 0;
  int round_ = 0;
  std::string tale_;
  bool hasBegun_ = false;
  Rect place_;
};

}  // namespace mettle::ui
