#include "ui/referee/field_plan.hpp"

#include "render/overlays.hpp"

namespace mettle::ui {

void FieldPlan::draw(Ui& ui, App& app, Rect& column, const Battlefield& battlefield, float tallest) {
  const Field& field = battlefield.field;
  const float shape = real(field.map.rows * rowHeight / field.map.columns);
  const float height = std::min(tallest, column.width() * shape);

  Rect rect = column.cutTop(height, 8);
  rect = rect.inset((rect.width() - (height / shape)) / 2, 0);
  if (rect.clippedTo(ui.screen()).empty()) return;

  const Clip clip(rect);
  const Camera& camera = picture_.drawWhole(ui, app, rect, field);
  ui.expose(rect, "Plan of the field", {Role::img});

  drawRegion(camera, zones_[0].of(battlefield.zones[0]), Shade::reach);
  drawRegion(camera, zones_[1].of(battlefield.zones[1]), Shade::enemyReach);
  if (const auto& goal = battlefield.goals.breakthrough) drawRegion(camera, goal_.of(goal->zone), Shade::range);

  int number = 0;
  for (const Cell flag : battlefield.goals.objectives) {
    drawObjective(ui, camera, flag, nobody);

    const Rect tag = Rect::at(camera.toScreen(flag.centre()) + Vec{8, 2}, 22, 22);
    Painter::box(tag, palette::parchment, 11, palette::ink);
    ui.text(tag, concat(++number), sans(15, palette::ink), Align::centre);
  }
}

}  // namespace mettle::ui
