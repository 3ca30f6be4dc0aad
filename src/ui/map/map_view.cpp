#include "ui/map/map_view.hpp"

#include "core/changes.hpp"
#include "engine/victory.hpp"
#include "render/labels.hpp"
#include "render/overlays.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

struct ArrowKey {
  ImGuiKey key;
  Vec way;
};

constexpr std::array arrowKeys{
    ArrowKey{ImGuiKey_LeftArrow, {-1, 0}},
    ArrowKey{ImGuiKey_RightArrow, {1, 0}},
    ArrowKey{ImGuiKey_UpArrow, {0, -1}},
    ArrowKey{ImGuiKey_DownArrow, {0, 1}},
};

/// The pieces in the same place that a commander makes way for: any unit, and the commanders before him.
Bounded<PieceId, maxPieces> piecesBefore(const Table& table, PieceId commander) {
  const Point place = table.pieces[commander].body.at;

  Bounded<PieceId, maxPieces> before;
  for (const PieceId id : table.onField()) {
    const Piece& piece = table.pieces[id];
    const bool comesFirst = id < commander || !piece.commander;
    if (comesFirst && length(piece.body.at - place) < cellWidth / 4) before.push_back(id);
  }
  return before;
}

}  // namespace

float radiusOf(const Camera& camera, const Field& field, const Piece& piece) {
  if (piece.commander) return camera.scale() * 0.24F;
  if (field.onHexes()) return camera.scale() * 0.44F;
  return camera.pixels(piece.body.radius);
}

Vec offsetOf(const Camera& camera, const Table& table, PieceId id) {
  if (!table.pieces[id].commander) return {};
  const auto before = piecesBefore(table, id);
  if (before.empty()) return {};

  // They stand round the unit's rear, starting from its left, where they hide none of its men.
  const Point facing = table.pieces[before.back()].facing;
  const Vec front = facing == Point{} ? Vec{0, -1} : camera.directionOf(facing);
  constexpr float firstAngle = -2.5F;
  constexpr float angleBetween = -1.2F;
  const Vec way = heading(firstAngle + (angleBetween * real(before.size() - 1)));
  return ((front * way.x) + (across(front) * way.y)) * camera.scale() * 0.72F;
}

Rect MapView::toolsIn(Rect room, bool withRuler) {
  // Fingers pinch, so they need no zoom buttons, and a low view has no room for them.
  const bool withZoom = !Ui::byTouch() && room.height() > 330;
  const int buttons = 1 + static_cast<int>(withRuler) + (withZoom ? 2 : 0);
  return room.cutRight(touchSize).cutTop(touchSize * real(buttons));
}

void MapView::show(Sight sight) {
  // Where the camera is going counts, not where it has got to.
  Camera coming = camera_;
  if (wanted_) coming.approach(*wanted_, 1);

  const std::array places{sight.first, sight.second};
  if (!coming.shows(places)) wanted_ = coming.framingToInclude(places);
}

void MapView::frame(Camera::Framing framing, bool atOnce) {
  camera_.prefer(framing.scale);
  wanted_ = framing;
  if (atOnce && camera_.approach(framing, 1)) wanted_.reset();
}

void MapView::steer() {
  steered_ = true;
  wanted_.reset();
}

PieceId MapView::pieceAt(const MapSubject& subject, Vec screen) const {
  const Table& table = subject.table;
  const float fingerRadius = Ui::byTouch() ? 14 : 0;
  PieceId nearest = nobody;
  float least = FLT_MAX;

  for (const PieceId id : table.onField()) {
    const Piece& piece = table.pieces[id];
    const Vec centre = camera_.toScreen(piece.body.at) + offsetOf(camera_, table, id);
    const float radius = std::max(radiusOf(camera_, subject.field, piece) + 1, fingerRadius);

    const float away = lengthOf(centre - screen);
    if (away >= least || away > radius) continue;
    least = away;
    nearest = id;
  }
  return nearest;
}

void MapView::panAndPinch(const Input& input) {
  const ImGuiIO& io = ImGui::GetIO();
  const auto draggedBy = [&](ImGuiMouseButton mouseButton) {
    const Vec start = io.MouseClickedPos[mouseButton];
    const bool onMap = camera_.view().contains(start) && !camera_.covers(Rect::at(start, 1, 1));
    return onMap && ImGui::IsMouseDragging(mouseButton, Ui::byTouch() ? 10 : 6);
  };

  const bool byMainButton = pressed_ && draggedBy(ImGuiMouseButton_Left);
  const bool byOtherButton = draggedBy(ImGuiMouseButton_Right) || draggedBy(ImGuiMouseButton_Middle);
  if (!grabbing_ && (byMainButton || byOtherButton)) camera_.pan(io.MouseDelta);

  if (input.pinch != 1) camera_.zoom(input.pinch, {input.pinchAt[0], input.pinchAt[1]});
  if (input.pinchMove != std::array<float, 2>{}) camera_.pan({input.pinchMove[0], input.pinchMove[1]});
}

void MapView::glide(Ui& ui) {
  if (!wanted_) return;

  // A slow frame must not make it jump.
  const float seconds = std::min(ImGui::GetIO().DeltaTime, 0.05F);
  const float share = ui.reducedMotion() ? 1 : seconds * 11;

  if (camera_.approach(*wanted_, share)) wanted_.reset();
  ui.animate();
}

void MapView::moveCamera(Ui& ui, bool hovering) {
  const ImGuiIO& io = ImGui::GetIO();
  const Rect before = camera_.board();

  if (hovering && io.MouseWheel != 0) camera_.zoom(std::pow(1.2F, io.MouseWheel), io.MousePos);
  if (!ui.covered()) panAndPinch(ui.input());

  if (camera_.board() != before) steer();
  // The ground stays still under a finger.
  if (!pressed_) glide(ui);

  const bool dragsOn = pressed_ && lengthOf(io.MouseDelta) > 0;
  if (camera_.board() != before || dragsOn) ui.holdMirror();
}

void MapView::stepCursor(const MapSubject& subject, Vec onScreen) {
  const Vec way = unrotated(onScreen, camera_.stage().rotation);
  const auto east = static_cast<int>(way.x);
  const auto south = static_cast<int>(way.y);
  Point from = camera_.toPoint(camera_.view().middle());
  if (subject.selected != nobody) from = subject.table.pieces[subject.selected].body.at;
  if (cursor_) from = *cursor_;

  const Cell cell = cellAt(from);
  Point to = subject.field.map.clamped(Cell::at(cell.column() + east, cell.r + south)).centre();
  const bool fineStep = ImGui::GetIO().KeyShift && !subject.field.onHexes();
  if (fineStep) to = from + pointAt({east / 8.0, south / 8.0});

  cursor_ = to;
  show({to, to});
}

std::optional<Pointing> MapView::takeKeys(Ui& ui, const MapSubject& subject) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool newSelection = changes(cursorFrom_, subject.selected);
  const bool pointerUsed = lengthOf(io.MouseDelta) > 0 || io.MouseDown[ImGuiMouseButton_Left];
  if (newSelection || pointerUsed) cursor_.reset();
  if (cursor_ && ui.shortcut(ImGuiKey_Escape)) cursor_.reset();

  for (const ArrowKey& arrow : arrowKeys) {
    ui.claimKey(arrow.key);
    if (!ui.shortcut(arrow.key)) continue;
    Ui::hideFocus();
    stepCursor(subject, arrow.way);
  }
  if (!cursor_) return std::nullopt;

  const Vec onScreen = camera_.toScreen(*cursor_);
  const Cell cell = cellAt(*cursor_);
  const Pointing pointing{.at = cursor_,
                          .over = pieceAt(subject, onScreen),
                          .clicked = ui.shortcut(ImGuiKey_Enter),
                          .pinned = ui.shortcut(ImGuiKey_Space)};

  const std::string words =
      formatted("Cursor: column {}, row {}, {}", cell.column() + 1, cell.r + 1, wordsFor(subject.field.map.at(cell)));
  ui.expose(Rect::around(onScreen, 1, 1), words, {Role::status});

  if (pointing.clicked && subject.viewer != nobody) cursor_.reset();
  return pointing;
}

void MapView::drawCursor() const {
  if (!cursor_) return;

  const std::vector<Vec> outline = outlineOf(camera_, *cursor_, 0.6F);
  Painter::polyline(outline, palette::ink, 5, true);
  Painter::polyline(outline, palette::ivory, 2.5F, true);
}

Pointing MapView::takePointer(const MapSubject& subject, bool hovering) {
  const ImGuiIO& io = ImGui::GetIO();
  // How far a press may slip and still be a click.
  const float slip = Ui::byTouch() ? 10 : 6;

  const bool dragged = pressed_ && io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > slip * slip;
  const bool released = pressed_ && !io.MouseDown[ImGuiMouseButton_Left];
  const bool carrying = dragged && grabbing_ && ImGui::IsMousePosValid();
  const bool mouseHovers = hovering && !dragged && !Ui::byTouch();

  Pointing pointing;
  pointing.clicked = released && !dragged && hovering;
  pointing.dropped = released && carrying;
  pointing.proposes = Ui::byTouch();

  if (carrying || pointing.clicked || mouseHovers) {
    pointing.at = camera_.toPoint(io.MousePos);
    pointing.adds = io.KeyShift;
    pointing.over = pieceAt(subject, io.MousePos);

    const bool shiftClick = pointing.clicked && io.KeyShift;
    const bool rightClickInDrag = carrying && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    pointing.pinned = ImGui::IsKeyPressed(ImGuiKey_Space, false) || shiftClick || rightClickInDrag;
  }

  if (carrying) {
    pointing.dragged = pressedOn_;
    pointing.dragStart = pressedAt_;
  }

  if (released) {
    pressed_ = false;
    grabbing_ = false;
  }
  return pointing;
}

Pointing MapView::takeInput(Ui& ui, const MapSubject& subject, const std::function<bool(PieceId)>& grabs) {
  const Vec pointer = ImGui::GetIO().MousePos;
  const bool overButtons = camera_.covers(Rect::at(pointer, 1, 1));
  const bool hovering = ui.hovering(camera_.visible()) && !overButtons && !ImGui::IsAnyItemActive();

  if (hovering && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ui.strayPress()) {
    pressed_ = true;
    pressedOn_ = pieceAt(subject, pointer);
    pressedAt_ = camera_.toPoint(pointer);
    grabbing_ = grabs(pressedOn_);
  }

  const std::optional<Pointing> byKeys = takeKeys(ui, subject);
  moveCamera(ui, hovering);

  if (byKeys) return *byKeys;
  return takePointer(subject, hovering);
}

void MapView::drawGround(Ui& ui, App& app, const MapSubject& subject) {
  const Battlefield& battlefield = subject.battlefield;
  const Field& field = subject.field;

  if (terrain_.draw(app.terrain, field, camera_)) ui.animate();
  ui.expose(camera_.visible(), "Battlefield", {Role::img, field.onHexes() ? "Hexes" : "Tape"});
  // D11: a delve that is being played has marks of its own.
  if (battlefield.story.isDelve() && subject.viewer != nobody) return;

  if (camera_.stage().edgeToEdge) drawSurroundings(camera_);
  drawLandmarks(ui, camera_, battlefield.landmarks, &subject.table);

  for (const Cell objective : battlefield.goals.objectives) {
    drawObjective(ui, camera_, objective, holderOf(field, subject.table, objective));
  }
  if (const auto& goal = battlefield.goals.breakthrough) drawRegion(camera_, goal_.of(goal->zone), Shade::range);
  marks_.draw(ui, camera_, battlefield.story, subject.table.progress);
}

void MapView::drawTools(Ui& ui, Rect tools, bool* ruler) {
  const bool inRow = tools.width() > tools.height();
  const On background(ui, inRow ? ui.surface : onParchment);
  if (!inRow) Painter::box(tools, palette::parchment, 8, palette::fadedInk);
  const auto nextPlace = [&] { return inRow ? tools.cutLeft(touchSize) : tools.cutTop(touchSize); };

  if (ruler != nullptr) {
    const Rect rect = nextPlace();
    const Button style{.look = Look::quiet, .sign = Sign::ruler, .text = "", .on = *ruler};
    if (button(ui, rect, "Ruler", style)) *ruler = !*ruler;
    if (!Ui::byTouch()) ui.explain(rect, "Ruler", "Measures between any two points, and shows whether sight is clear.");
  }

  // A key works even when there is no room for its button.
  const auto tool = [&](std::string_view name, Sign sign, ImGuiKey key) {
    if (ui.shortcut(key)) return true;
    if (tools.empty()) return false;
    return button(ui, nextPlace(), name, {.look = Look::quiet, .sign = sign, .text = ""});
  };

  if (steered_ && camera_.stage().edgeToEdge) {
    if (tool("Frame the action", Sign::frame, ImGuiKey_F)) steered_ = false;
  } else if (tool("Fit the map", Sign::fit, ImGuiKey_F)) {
    steer();
    frame(camera_.framingOfBoard(), true);
  }

  const auto zoom = [&](float factor) {
    steer();
    camera_.zoom(factor, camera_.room().middle());
  };
  constexpr float zoomStep = 1.35F;
  if (tool("Zoom in", Sign::plus, ImGuiKey_Equal)) zoom(zoomStep);
  if (tool("Zoom out", Sign::minus, ImGuiKey_Minus)) zoom(1 / zoomStep);
}

}  // namespace mettle::ui
