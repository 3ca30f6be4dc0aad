#include "ui/map/map_view.hpp"

#include "core/changes.hpp"
#include "engine/victory.hpp"
#include "render/overlays.hpp"
#include "ui/kit/widgets.hpp"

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
  if (!rail_.empty()) return Rect::at({rail_.right - touchSize, rail_.top}, touchSize, touchSize * count);
  // Beside the board, if there is room there.
  const Rect room = camera_.room();
  const float right = camera_.view().right - room.right > touchSize + 20 ? camera_.view().right + 8 : room.right;
  return Rect::at({right - touchSize - 8, room.top + 8}, touchSize, touchSize * count);
}

bool MapView::cover(Rect rect) {
  covered_ = rect;
  return !rect.clippedTo(camera_.view()).empty() && camera_.obscure(camera_.view().bottom - rect.top);
}

PieceId MapView::pieceAt(const MapSubject& subject, Vec screen) const {
  const Table& table = subject.table;
  PieceId nearest = nobody;
  float least = FLT_MAX;
  for (const PieceId id : table.onField()) {
    const Piece& piece = table.pieces[id];
    const float away = lengthOf(camera_.toScreen(piece.body.at) + offsetOf(camera_, table, id) - screen);
    if (away >= least || away > std::max(radiusOf(camera_, subject.field, piece) + 1, Ui::byTouch() ? 14.0F : 0))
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

std::optional<Pointing> MapView::takeKeys(Ui& ui, const MapSubject& subject) {
  const ImGuiIO& io = ImGui::GetIO();
  const Map& map = subject.field.map;
  if (changes(cursorFrom_, subject.selected) || lengthOf(io.MouseDelta) > 0 || io.MouseDown[0] ||
      (cursor_ && ui.shortcut(ImGuiKey_Escape)))
    cursor_.reset();
  constexpr std::array<std::tuple<ImGuiKey, int, int>, 4> arrows{{{ImGuiKey_LeftArrow, -1, 0},
                                                                  {ImGuiKey_RightArrow, 1, 0},
                                                                  {ImGuiKey_UpArrow, 0, -1},
                                                                  {ImGuiKey_DownArrow, 0, 1}}};
  for (const auto& [key, east, south] : arrows) {
    ui.claimKey(key);
    if (!ui.shortcut(key)) continue;
    Ui::hideFocus();
    const Point from = cursor_.value_or(subject.selected != nobody ? subject.table.pieces[subject.selected].body.at
                                                                   : camera_.toPoint(camera_.view().middle()));
    const Cell cell = cellAt(from);
    cursor_ = io.KeyShift && !subject.field.onHexes()
                  ? from + pointAt({east / 8.0, south / 8.0})
                  : map.clamped(Cell::at(cell.column() + east, cell.r + south)).centre();
    show({*cursor_, *cursor_});
  }
  if (!cursor_) return std::nullopt;
  const Pointing pointing{.at = cursor_,
                          .over = pieceAt(subject, camera_.toScreen(*cursor_)),
                          .clicked = ui.shortcut(ImGuiKey_Enter),
                          .pinned = ui.shortcut(ImGuiKey_Space)};
  const Cell cell = cellAt(*cursor_);
  ui.expose(Rect::around(camera_.toScreen(*cursor_), 1, 1),
            concat("Cursor: column ", cell.column() + 1, ", row ", cell.r + 1, ", ", nameOf(map.at(cell))),
            {Role::status});
  if (pointing.clicked && subject.viewer != nobody) cursor_.reset();
  return pointing;
}

void MapView::drawCursor() const {
  if (!cursor_) return;
  const std::vector<Vec> outline = Painter::polygon(camera_.toScreen(*cursor_), camera_.scale() * 0.6F, 6);
  Painter::polyline(outline, palette::ink, 5, true);
  Painter::polyline(outline, palette::ivory, 2.5F, true);
}

Pointing MapView::takeInput(Ui& ui, Rect view, const MapSubject& subject, const std::function<bool(PieceId)>& grabs) {
  camera_.setView(view, subject.field.map);
  if (!std::exchange(placed_, true) && camera_.scale() < leastScale && subject.viewer != nobody) {
    const Zone& zone = subject.battlefield.zones[subject.viewer];
    camera_.lookAt(spotOf(zone.middle()), view.width() < 600 ? 34 : std::min(34.0F, camera_.coveringScale()));
  }
  camera_.reserved = toolsRect();
  const ImGuiIO& io = ImGui::GetIO();
  const bool hovering = ui.hovering(camera_.visible()) && !toolsRect().contains(io.MousePos) &&
                        !covered_.contains(io.MousePos) && !ImGui::IsAnyItemActive();
  if (hovering && ImGui::IsMouseClicked(0) && !ui.strayPress()) {
    pressed_ = true;
    pressedOn_ = pieceAt(subject, io.MousePos);
    pressedAt_ = camera_.toPoint(io.MousePos);
    grabbing_ = grabs(pressedOn_);
  }
  const std::optional<Pointing> byKeys = takeKeys(ui, subject);
  moveCamera(ui, hovering);
  if (byKeys) return *byKeys;

  const bool dragged = pressed_ && io.MouseDragMaxDistanceSqr[0] > (Ui::byTouch() ? 100.0F : 36.0F);
  const bool released = pressed_ && !io.MouseDown[0];
  const bool carrying = dragged && grabbing_ && ImGui::IsMousePosValid();
  Pointing pointing{
      .clicked = released && !dragged && hovering, .dropped = released && carrying, .proposes = Ui::byTouch()};
  if (carrying || pointing.clicked || (hovering && !dragged && !Ui::byTouch())) {
    pointing.at = camera_.toPoint(io.MousePos);
    pointing.adds = io.KeyShift;
    pointing.over = pieceAt(subject, io.MousePos);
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

void MapView::drawGround(Ui& ui, App& app, const MapSubject& subject) {
  const Battlefield& battlefield = subject.battlefield;
  const Field& field = subject.field;
  if (terrain_.draw(app.terrain, field, camera_)) ui.animate();
  ui.expose(camera_.visible(), "Battlefield", {Role::img, field.onHexes() ? "Hexes" : "Tape"});
  drawLandmarks(ui, camera_, battlefield.landmarks);
  for (const Cell objective : battlefield.goals.objectives)
    drawObjective(ui, camera_, objective, holderOf(field, subject.table, objective));
  if (const auto& goal = battlefield.goals.breakthrough) drawRegion(camera_, goal_.of(goal->zone), Shade::range);
}

void MapView::drawTools(Ui& ui, bool* ruler) {
  const On parchment(ui, onParchment);
  Rect tools = toolsRect();
  if (ruler == nullptr) tools.bottom -= touchSize;
  Painter::box(tools, palette::parchment, 8, palette::fadedInk);
  const auto tool = [&](std::string_view name, Sign sign, ImGuiKey key) {
    return ui.shortcut(key) || (!tools.empty() && button(ui, tools.cutTop(touchSize), name,
                                                         {.look = Look::quiet, .sign = sign, .text = ""}));
  };
  if (ruler != nullptr) {
    const Rect rect = tools.cutTop(touchSize);
    if (button(ui, rect, "Ruler", {.look = Look::quiet, .sign = Sign::ruler, .text = "", .on = *ruler}))
      *ruler = !*ruler;
    if (!Ui::byTouch()) ui.explain(rect, "Ruler", "Measures between any two points, and shows whether sight is clear.");
  }
  if (tool("Fit the map", Sign::fit, ImGuiKey_F)) camera_.fit();
  if (tool("Zoom in", Sign::plus, ImGuiKey_Equal)) camera_.zoom(1.35F, camera_.view().middle());
  if (tool("Zoom out", Sign::minus, ImGuiKey_Minus)) camera_.zoom(1 / 1.35F, camera_.view().middle());
}

}  // namespace mettle::ui
