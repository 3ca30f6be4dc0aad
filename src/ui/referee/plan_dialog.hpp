#pragma once

#include "ui/battle/battle.hpp"
#include "ui/map/map_picture.hpp"

namespace mettle::ui {

/// D11: the whole plan of a delve, for its referee, who can show the party any of it and change how things stand.
class PlanDialog {
 public:
  /// Returns whether it was asked to close.
  bool draw(Ui& ui, App& app, Battle& battle);

 private:
  void drawMap(Ui& ui, App& app, Rect& column, const Scene& scene);

  MapPicture picture_;
  /// The room that he is looking at.
  RoomId room_ = nobody;
};

}  // namespace mettle::ui
