#include "ui/battle/map_view.hpp"

#include "render/overlays.hpp"
#include "ui/widgets.hpp"

namespace mettle::ui {

float radiusOf(const Camera& camera, const Field& field, const Piece& piece) {
  if (piece.commander) return camera.scale() * 0.3F;
  return field.onHexes() ? camera.scale() * 0.44F : camera.pixels(piece.body.radius);
}

Vec offsetOf(const Camera& camera, const Table& table, PieceId id) {
  const Piece& self = table.pieces[id];
  int crowd = 0;
  for (PieceId other = 0; self.commander && other < table.pieces.size(); ++other) {
    const Piece& piece = table.pieces[other];
    crowd += static_cast<int>(piece.present() && (other < id || !piece.commander) &&
                              length(piece.body.at - self.body.at) < cellWidth / 4);
  }
  return crowd == 0 ? Vec{} : heading(2.4F + (1.5F * real(crowd - 1))) * camera.scale() * 0.46F;
}

Rect MapView::toolsRect() const {
  // Fingers pinch, so they need no zoom buttons.
  const float count = Ui::byTouch() || camera_.view().height() < 330 ? 2 : 4;
  const Rect view = camera_.view();
  return Rect::at({view.right - touchSize - 8, view.top + 8}, touchSize, touchSize * count);
}

PieceId MapView::pieceAt(const Battle& battle, Vec screen) const {
  const Table& table = battle.shown();
  PieceId nearest = nobody;
  float least = FLT_MAX;
  for (const PieceId id : table.onField()) {
    const Piece& piece = table.pieces[id];
    const float away = lengthOf(camera_.toScreen(piece.body.at) + offsetOf(camera_, table, id) - screen);
    if (away >= least || away > std::max(radiusOf(camera_, battle.field(), piece) + 1, Ui::byTouch() ? 14.0F : 0))
      continue;
    least = away;
    nearest = id;
  }
  return nearest;
}

void MapView::moveCamera(Ui& ui, bool hovering) {
  const ImGuiIO& io = ImGui::GetIO();
  const Input& input = ui.input();
  const Rect before = camera_.board();
  const auto draggedBy = [&](int button) {
    return ImGui::IsMouseDragging(button, 6) && camera_.view().contains(io.MouseClickedPos[button]);
  };
  if (hovering && io.MouseWheel != 0) camera_.zoom(std::pow(1.2F, io.MouseWheel), io.MousePos);
  if (!ui.covered()) {
    if (!grabbing_ && ((pressed_ && draggedBy(0)) || draggedBy(1) || draggedBy(2))) camera_.pan(io.MouseDelta);
    if (input.pinch != 1) camera_.zoom(input.pinch, {input.pinchAt[0], input.pinchAt[1]});
    if (input.pinchMove != std::array<float, 2>{}) camera_.pan({input.pinchMove[0], input.pinchMove[1]});
  }
  if (camera_.board() != before || pressed_) wanted_.reset();
  if (wanted_) {
    if (camera_.approach(wanted_->first, wanted_->second, ui.reducedMotion() ? 1 : std::min(io.DeltaTime, 0.05F) * 11))
      wanted_.reset();
    ui.animate();
  }
  if (camera_.board() != before) ui.holdMirror();
}

Pointing MapView::takeInput(Ui& ui, Rect view, const Battle& battle, const std::function<bool(PieceId)>& grabs) {
  camera_.setView(view, battle.field().map);
  // A board that would be small starts closer, on the player's own side.
  if (!std::exchange(placed_, true) && camera_.scale() < 32) {
    const Zone& zone = battle.setup().battlefield.zones[battle.setup().players[battle.viewer()].side];
    camera_.lookAt(spotOf(zone.middle()), view.width() < 600 ? 34 : std::min(34.0F, camera_.coveringScale()));
  }
  const ImGuiIO& io = ImGui::GetIO();
  const bool hovering = ui.hovering(camera_.visible()) && !toolsRect().contains(io.MousePos) &&
                        !covered_.contains(io.MousePos) && !ImGui::IsAnyItemActive();
  if (hovering && ImGui::IsMouseClicked(0)) {
    pressed_ = true;
    pressedOn_ = pieceAt(battle, io.MousePos);
    pressedAt_ = camera_.toPoint(io.MousePos);
    grabbing_ = grabs(pressedOn_);
  }
  moveCamera(ui, hovering);

  const bool dragged = pressed_ && io.MouseDragMaxDistanceSqr[0] > (Ui::byTouch() ? 100.0F : 36.0F);
  const bool released = pressed_ && !io.MouseDown[0];
  const bool carrying = dragged && grabbing_ && ImGui::IsMousePosValid();
  Pointing pointing{
      .clicked = released && !dragged && hovering, .dropped = released && carrying, .proposes = Ui::byTouch()};
  if (carrying || pointing.clicked || (hovering && !dragged && !Ui::byTouch())) {
    pointing.at = camera_.toPoint(io.MousePos);
    pointing.adds = io.KeyShift;
    pointing.over = pieceAt(battle, io.MousePos);
    pointing.pinned = ImGui::IsKeyPressed(ImGuiKey_Space, false) || (pointing.clicked && io.KeyShift) ||
                      (carrying && ImGui::IsMouseClicked(1));
  }
  if (carrying) {
    pointing.dragged = pressedOn_;
    pointing.dragStart = pressedAt_;
  }
  if (released) pressed_ = grabbing_ = false;
  return pointing;
}

void MapView::drawGround(Ui& ui, App& app, const Battle& battle) {
  const Battlefield& battlefield = battle.setup().battlefield;
  const Field& field = battle.field();
  if (terrain_.draw(app.terrain, field, camera_)) ui.animate();
  ui.expose(camera_.visible(), "Battlefield", {Role::img, field.onHexes() ? "Hexes" : "Tape"});
  drawLandmarks(ui, camera_, battlefield.landmarks);
  for (const Cell objective : battlefield.goals.objectives)
    drawObjective(ui, camera_, objective, holderOf(field, battle.shown(), objective));
}

void MapView::drawTools(Ui& ui, bool& ruler) {
  const On parchment(ui, onParchment);
  Rect tools = toolsRect();
  Painter::box(tools, palette::parchment, 8, palette::fadedInk);
  const auto tool = [&](std::string_view name, Sign sign) {
    return button(ui, tools.cutTop(touchSize), name, {.look = Look::quiet, .sign = sign, .text = ""});
  };
  const Rect rulerRect = tools.cutTop(touchSize);
  if (button(ui, rulerRect, "Ruler", {.look = Look::quiet, .sign = Sign::ruler, .text = "", .on = ruler}))
    ruler = !ruler;
  if (!Ui::byTouch())
    ui.explain(rulerRect, "Ruler", "Measures between any two points, and shows whether sight is clear.");
  if (tool("Fit the map", Sign::fit)) camera_.fit();
  if (tools.empty()) return;
  if (tool("Zoom in", Sign::plus)) camera_.zoom(1.35F, camera_.view().middle());
  if (tool("Zoom out", Sign::minus)) camera_.zoom(1 / 1.35F, camera_.view().middle());
}

}  // namespace mettle::ui
