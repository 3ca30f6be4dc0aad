#include "ui/battle/map_view.hpp"

#include "render/overlays.hpp"
#include "ui/widgets.hpp"

namespace mettle::ui {

float radiusOf(const Camera& camera, const Field& field, const Piece& piece) {
  return field.onHexes() ? camera.scale() * 0.44F : camera.pixels(piece.body.radius);
}

Rect MapView::toolsRect() const {
  // Fingers pinch, so they need no zoom buttons.
  const float count = Ui::byTouch() || camera_.view().height() < 330 ? 2 : 4;
  const Rect view = camera_.view();
  return Rect::at({view.right - touchSize - 8, view.top + 8}, touchSize, touchSize * count);
}

PieceId MapView::pieceAt(const Table& table, Vec screen) const {
  PieceId nearest = nobody;
  float least = FLT_MAX;
  for (const PieceId id : table.onField()) {
    const Body body = table.pieces[id].body;
    const float away = lengthOf(camera_.toScreen(body.at) - screen);
    if (away >= least ||
        away > std::max(camera_.pixels(hexes_ ? cellWidth / 2 : body.radius), Ui::byTouch() ? 14.0F : 0))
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
    const Vec rest = camera_.panToShow(*wanted_);
    const bool arrives = ui.reducedMotion() || lengthOf(rest) < 1.5F;
    camera_.pan(rest * (arrives ? 1 : std::min(1.0F, std::min(io.DeltaTime, 0.05F) * 11)));
    if (arrives) wanted_.reset();
    ui.animate();
  }
  if (camera_.board() != before) ui.holdMirror();
}

Pointing MapView::takeInput(Ui& ui, Rect view, const Battle& battle, const std::function<bool(PieceId)>& grabs) {
  hexes_ = battle.field().onHexes();
  camera_.setView(view, battle.field().map);
  // A board that would be too small to touch starts close up, on the player's own side.
  if (!std::exchange(placed_, true) && camera_.scale() < 20) {
    const auto own = battle.shown().ofSeat(battle.viewer());
    camera_.lookAt(own.empty() ? Spot{} : spotOf(battle.shown().pieces[own[0]].body.at), 34);
  }
  const ImGuiIO& io = ImGui::GetIO();
  const bool hovering =
      ui.hovering(camera_.visible()) && !toolsRect().contains(io.MousePos) && !ImGui::IsAnyItemActive();
  if (hovering && ImGui::IsMouseClicked(0)) {
    pressed_ = true;
    pressedOn_ = pieceAt(battle.shown(), io.MousePos);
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
    pointing.over = pieceAt(battle.shown(), io.MousePos);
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
