#include "ui/battle_screen/map_area.hpp"

#include "ai/moves.hpp"
#include "core/changes.hpp"
#include "render/overlays.hpp"
#include "ui/battle/pieces.hpp"
#include "ui/battle_screen/edge_markers.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// The next of the viewer's pieces after the selected one, round and round.
PieceId nextOwnPiece(const Battle& battle, PieceId selected) {
  const auto own = battle.shown().ofSeat(battle.viewer());
  if (own.empty()) return nobody;

  const PieceId* next = std::ranges::upper_bound(own, selected);
  return next == own.end() ? own[0] : *next;
}

/// To the referee if he presides, and otherwise to the game.
void passPointer(Ui& ui, const Pointing& pointing, Battle& battle, GameView& view, RefereeDesk& referee) {
  if (referee.presiding) referee.point(ui, battle, pointing);
  view.point(ui, referee.presiding ? Pointing{} : pointing);
  view.update();
}

}  // namespace

Rect MapArea::room() const {
  Rect room = map_.camera().room();
  room.bottom = map_.camera().view().bottom;
  return room;
}

/// Width that a whole board has no use for takes the tools that would lie on it, and if there is enough, the buttons.
void MapArea::cutRail(Rect& rect, bool framed, const Map& map) {
  constexpr float buttonWidth = 116;
  constexpr float toolsHeight = 4 * touchSize;
  constexpr float gap = 8;

  Camera whole;
  whole.setView(rect.inset(frameWidth), map);
  const bool showsWholeBoard = framed && whole.scale() >= MapView::leastScale;
  const float spare = showsWholeBoard ? whole.view().width() - whole.board().width() - gap : 0;

  Rect tools;
  rail_ = {};
  if (spare >= buttonWidth) {
    tools = rect.cutRight(buttonWidth, gap);
    rail_ = {tools.left, tools.top + toolsHeight + gap, tools.right, tools.bottom};
  } else if (spare >= touchSize) {
    tools = rect.cutRight(touchSize, gap);
  }
  map_.setRail(tools);
}

void MapArea::cover(Ui& ui, Rect rect) {
  if (!map_.cover(rect)) return;

  // They may have come down on the selected piece.
  followed_ = {nobody, nobody};
  ui.animate();
}

void MapArea::followAction(const Battle& battle, const GameView& view, const Hint& hint) {
  if (changes(hinted_, hint.sight(battle)) && hinted_) map_.show(*hinted_);

  if (!battle.ready()) {
    if (const std::optional<Sight> action = placeOfAction(battle)) map_.show(*action);
    followed_ = {nobody, nobody};
    return;
  }

  const PieceId selected = view.selected();
  const PieceId target = view.target();
  if (!changes(followed_, {selected, target}) || selected == nobody) return;

  const PieceId other = target == nobody ? companionOf(battle, selected) : target;
  const auto& pieces = battle.shown().pieces;
  map_.show({pieces[selected].body.at, pieces[other].body.at});
}

/// What is kept in view with a piece that has no target: the nearest enemy, if cells can stay large enough to press,
/// or else only itself.
PieceId MapArea::companionOf(const Battle& battle, PieceId piece) const {
  const auto& pieces = battle.shown().pieces;
  const Rect room = map_.camera().view().inset(Camera::margin.x, Camera::margin.y);

  for (const PieceId enemy : ai::nearestEnemies(battle.match().scene(), piece, 1)) {
    const Spot apart = spotOf(pieces[enemy].body.at - pieces[piece].body.at);
    const bool fitsAcross = std::abs(apart.x) * MapView::leastScale < room.width();
    const bool fitsDown = std::abs(apart.y) * MapView::leastScale < room.height();
    if (fitsAcross && fitsDown) return enemy;
  }
  return piece;
}

bool MapArea::actionIsHigh(const Battle& battle) const {
  constexpr float roomForDice = 140;
  const std::optional<Sight> action = placeOfAction(battle);
  if (!action) return false;

  const float first = map_.camera().toScreen(action->first).y;
  const float second = map_.camera().toScreen(action->second).y;
  const float clearAbove = std::min(first, second) - room().top;
  const float clearBelow = room().bottom - std::max(first, second);
  return clearAbove < roomForDice && clearBelow > clearAbove;
}

/// F4: roads, hedges and houses are drawn narrower than the cell that counts, so the cell is shown.
void MapArea::drawTerrainNote(const Ui& ui, const Map& map, const Pointing& pointing) const {
  if (!pointing.at) return;
  const auto cell = cellAt(*pointing.at);
  if (!map.contains(cell) || map.at(cell) == Terrain::open) return;

  const Camera& camera = map_.camera();
  drawCell(camera, cell, faded(palette::ivory, 0.18F), faded(palette::ink, 0.55F));
  drawTag(ui, camera, {camera.visible().left, camera.visible().bottom}, -4, describe(map.at(cell)));
}

/// What lies over the pieces belongs to whichever has the pointer.
void MapArea::drawOverlay(Ui& ui, Battle& battle, GameView& view, RefereeDesk& referee) {
  const Camera& camera = map_.camera();
  const Clip clip(camera.room());

  if (measuring_) {
    ruler_.draw(ui, camera, battle.match().scene());
  } else if (referee.presiding) {
    referee.drawOnMap(ui, camera, battle);
  } else {
    view.drawOverPieces(ui, camera);
  }
  map_.drawCursor();
}

void MapArea::draw(Ui& ui, App& app, Rect rect, bool framed, Battle& battle, GameView& view, RefereeDesk& referee,
                   const Hint& hint) {
  // Place the camera.
  if (ui.shortcut(ImGuiKey_Escape)) measuring_ = false;
  cutRail(rect, framed, battle.field().map);
  if (framed) rect = rect.inset(frameWidth);
  followAction(battle, view, hint);

  // Take the pointer.
  const Side side = battle.setup().players[battle.viewer()].side;
  const MapSubject subject{battle.setup().battlefield, battle.field(), battle.shown(), side, view.selected()};
  const auto grabs = [&](PieceId id) {
    if (measuring_) return true;
    return referee.presiding ? id != nobody : view.grabs(id);
  };
  Pointing pointing = map_.takeInput(ui, rect, subject, grabs);

  if (measuring_) {
    ruler_.takeInput(pointing, battle);
    passPointer(ui, {}, battle, view, referee);
  } else {
    ruler_ = {};
    if (pointing.clicked && !battle.ready()) battle.skip();
    passPointer(ui, pointing, battle, view, referee);
  }

  // Draw, from the ground up.
  const Camera& camera = map_.camera();
  PieceId pressed = nobody;
  {
    const Clip clip(camera.visible());
    map_.drawGround(ui, app, subject);
    drawTerrainNote(ui, battle.field().map, pointing);
    if (!referee.presiding) view.drawUnderPieces(ui, camera);
    drawFallen(ui, camera, battle);
    pressed = drawPieces(ui, camera, battle, view);
    hint.draw(camera, battle);
  }

  if (framed) drawFrame(camera);
  if (battle.ready()) drawEdgeMarkers(ui, map_, battle);
  drawOverlay(ui, battle, view, referee);
  map_.drawTools(ui, &measuring_);

  // A piece that was chosen without the pointer counts as clicked.
  if (battle.ready() && ui.shortcut(ImGuiKey_N)) pressed = nextOwnPiece(battle, view.selected());
  if (pressed == nobody) return;

  const Point place = battle.shown().pieces[pressed].body.at;
  passPointer(ui, {.at = place, .over = pressed, .clicked = true, .proposes = true}, battle, view, referee);
}

}  // namespace mettle::ui
