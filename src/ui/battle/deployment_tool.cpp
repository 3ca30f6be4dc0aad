#include "ui/battle/deployment_tool.hpp"

#include "engine/deployment.hpp"
#include "render/overlays.hpp"

namespace mettle::ui {

namespace {

/// F16: whether the viewer has no piece that he may place.
bool allArePosted(const Battle& battle) {
  const Table& table = battle.shown();
  return std::ranges::all_of(table.ofSeat(battle.viewer()),
                             [&](PieceId id) { return table.pieces[id].has(Marker::posted); });
}

}  // namespace

void DeploymentTool::point(Ui& ui, Battle& battle, PieceId selected, const Pointing& pointing) {
  proposed_.reset();
  const bool onAnother = pointing.over != nobody && pointing.dragged == nobody;
  if (!pointing.at || selected == nobody || onAnother) return;

  const Point place = battle.field().snapped(*pointing.at);
  const Action placement{.verb = Verb::place, .piece = selected, .path = {place}};

  if (pointing.clicked || pointing.dropped) {
    battle.submit(ui, std::array{placement});
  } else {
    proposed_ = placement;
  }
}

void DeploymentTool::draw(const Ui& ui, const Camera& camera, const Battle& battle, PieceId selected, Icon icon) {
  if (allArePosted(battle)) return;

  const Side own = battle.setup().players[battle.viewer()].side;
  const Battlefield& battlefield = battle.setup().battlefield;
  const Zone zone =
      selected == nobody ? battlefield.zones[own] : zoneOfPiece(battlefield, battle.shown().pieces[selected]);
  drawRegion(camera, zone_.of(zone), own == 0 ? Shade::reach : Shade::enemyReach);
  if (!proposed_) return;

  const float radius = radiusOf(camera, battle.field(), battle.shown().pieces[selected]);
  const bool refused = battle.match().judge(*proposed_).has_value();
  drawGhost(ui, camera.toScreen(proposed_->path.back()), radius, icon, refused ? palette::red : palette::blue);
}

Decision DeploymentTool::decision(Battle& battle) {
  const auto finish = [&battle](Ui& ui) { battle.submit(ui, std::array{Action{Verb::pass}}); };
  const char* hint = allArePosted(battle) ? "The scenario has placed your pieces." : "Drag pieces in your zone.";
  return {.heading = "Deploy", .hint = hint, .primary = {"Ready", finish, Icon::flag}};
}

}  // namespace mettle::ui
