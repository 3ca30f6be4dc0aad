#include "ui/battle/deployment_tool.hpp"

#include "render/overlays.hpp"

namespace mettle::ui {

void DeploymentTool::point(Ui& ui, Battle& battle, PieceId selected, const Pointing& pointing) {
  proposed_.reset();
  const bool onAnother = pointing.over != nobody && pointing.dragged == nobody;
  if (!pointing.at || selected == nobody || onAnother) return;
  proposed_ = Action{.verb = Verb::place, .piece = selected, .path = {battle.field().snapped(*pointing.at)}};
  if (pointing.clicked || pointing.dropped) battle.submit(ui, std::array{*std::exchange(proposed_, std::nullopt)});
}

void DeploymentTool::draw(const Ui& ui, const Camera& camera, const Battle& battle, PieceId selected, Icon icon) {
  const Side own = battle.setup().players[battle.viewer()].side;
  drawRegion(camera, zone_.of(battle.setup().battlefield.zones[own]), own == 0 ? Shade::reach : Shade::enemyReach);
  if (!proposed_) return;
  drawGhost(ui, camera.toScreen(proposed_->path.back()),
            radiusOf(camera, battle.field(), battle.shown().pieces[selected]), icon,
            battle.match().judge(*proposed_) ? palette::red : palette::blue);
}

Decision DeploymentTool::decision(Battle& battle) {
  return {"Deploy",
          "Drag pieces in your zone.",
          {"Ready", [&battle](Ui& ui) { battle.submit(ui, std::array{Action{Verb::pass}}); }, Icon::flag}};
}

}  // namespace mettle::ui
