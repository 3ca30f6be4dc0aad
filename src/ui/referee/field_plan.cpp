#include "ui/referee/field_plan.hpp"

#include "render/labels.hpp"
#include "render/overlays.hpp"

namespace mettle::ui {

void FieldPlan::draw(Ui& ui, App& app, Rect& column, const Scene& scene, float tallest, const Zone* asked) {
  const Battlefield& battlefield = scene.battlefield();
  const Field& field = scene.field();
  const float shape = real(field.map.rows * rowHeight / field.map.columns);
  const float height = std::min(tallest, column.width() * shape);

  Rect rect = column.cutTop(height, 8);
  rect = rect.inset((rect.width() - (height / shape)) / 2, 0);
  if (rect.clippedTo(ui.screen()).empty()) return;

  const Clip clip(rect);
  const Camera& camera = picture_.drawWhole(ui, app, rect, field);
  ui.expose(rect, "Plan of the field", {Role::img});

  drawLandmarks(ui, camera, battlefield.landmarks);
  drawRegion(camera, zones_[0].of(battlefield.zones[0]), Shade::reach);
  drawRegion(camera, zones_[1].of(battlefield.zones[1]), Shade::enemyReach);
  if (const auto& goal = battlefield.goals.breakthrough) drawRegion(camera, goal_.of(goal->zone), Shade::range);

  // A prize that has been dropped lies somewhere that only the players know.
  Progress progress = scene.table().progress;
  for (std::size_t index = 0; index < progress.prizes.size(); ++index) {
    if (progress.prizes[index].at != scene.story().prizes[index].cell.centre()) progress.prizes[index].bearer = 0;
  }
  marks_.draw(ui, camera, scene.story(), progress);
  for (const auto& [side, zone] : scene.story().starts)
    marks_.drawPlace(ui, camera, zone, side == 0 ? Shade::reach : Shade::enemyReach, Icon::flag);
  if (asked != nullptr) marks_.drawPlace(ui, camera, *asked, Shade::charge, Icon::pin);

  for (PieceId id = 0; id < scene.table().pieces.size(); ++id) {
    const Piece& piece = scene.piece(id);
    if (piece.inSight() && piece.has(Marker::posted))
      drawTag(ui, camera, camera.toScreen(piece.body.at), -2, scene.partOf(id)->name, {}, palette::ofSide(piece.side));
  }

  int number = 0;
  for (const Cell flag : battlefield.goals.objectives) {
    drawObjective(ui, camera, flag, nobody);

    const Rect tag = Rect::at(camera.toScreen(flag.centre()) + Vec{8, 2}, 22, 22);
    Painter::box(tag, palette::parchment, 11, palette::ink);
    ui.text(tag, concat(++number), sans(15, palette::ink), Align::centre);
  }
}

}  // namespace mettle::ui
