#pragma once

#include "render/region.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// F11: rearranging pieces inside the zone, in any game.
class DeploymentTool {
 public:
  void point(Ui& ui, Battle& battle, PieceId selected, const Pointing& pointing);
  void draw(const Ui& ui, const Camera& camera, const Battle& battle, PieceId selected, Icon icon);
  static Decision decision(Battle& battle);

 private:
  std::optional<Action> proposed_;
  ZoneRegion zone_;
};

}  // namespace mettle::ui
