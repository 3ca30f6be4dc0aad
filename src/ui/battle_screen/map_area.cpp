#include "ui/battle_screen/map_area.hpp"

#include "ai/moves.hpp"
#include "core/changes.hpp"
#include "render/overlays.hpp"
#include "ui/battle/deployment_tool.hpp"
#include "ui/battle/pieces.hpp"
#include "ui/battle_screen/log.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// The next of the viewer's pieces after the selected one, round and round.
PieceId nextOwnPiece(const Battle& battle, PieceId selected) {
  const auto own = battle.shown().ofSeat(battle.viewer());
  const PieceId* next = std::ranges::upper_bound(own, selected);
  return own.empty() ? nobody : (next == own.end() ? own[0] : *next);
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
  constexpr float gap = 8;
  Camera whole;
  whole.setView(rect.inset(frameWidth), map);
  const float spare =
      framed && whole.scale() >= MapView::leastScale ? whole.view().width() - whole.board().width() - gap : 0;
  const Rect rail = spare < touchSize ? Rect{} : rect.cutRight(spare < buttonWidth ? touchSize : buttonWidth, gap);
  map_.setRail(rail);
  rail_ = spare < buttonWidth ? Rect{} : Rect{rail.left, rail.top + (4 * touchSize) + gap, rail.right, rail.bottom};
}

void MapArea::cover(Ui& ui, Rect rect) {
  if (!map_.cover(rect)) return;
  // They may have come down on the selected piece.
  followed_ = {nobody, nobody};
  ui.animate();
}

void MapArea::followAction(const Battle& battle, const GameView& view, const Hint& hint) {
  if (changes(hinted_, hint.sight(battle)) && hinted_) map_.show(*hinted_);
  if (const std::optional<Sight> action = placeOfAction(battle); action && !battle.ready()) map_.show(*action);
  const auto wanted = battle.ready() ? std::pair(view.selected(), view.target()) : std::pair(nobody, nobody);
  if (std::exchange(followed_, wanted) == wanted || wanted.first == nobody) return;
  const auto& pieces = battle.shown().pieces;
  PieceId other = wanted.second == nobody ? wanted.first : wanted.second;
  // With no target, the nearest enemy is kept in view, if cells can stay large enough to press.
  const Rect room = map_.camera().view().inset(Camera::margin.x, Camera::margin.y);
  for (const PieceId enemy :
       ai::nearestEnemies(battle.match().scene(), wanted.first, wanted.second == nobody ? 1 : 0)) {
    const Spot apart = spotOf(pieces[enemy].body.at - pieces[wanted.first].body.at);
    if (std::abs(apart.x) * MapView::leastScale < room.width() &&
        std::abs(apart.y) * MapView::leastScale < room.height())
      other = enemy;
  }
  map_.show({pieces[wanted.first].body.at, pieces[other].body.at});
}

bool MapArea::actionIsHigh(const Battle& battle) const {
  const std::optional<Sight> action = placeOfAction(battle);
  if (!action) return false;
  const float first = map_.camera().toScreen(action->first).y;
  const float second = map_.camera().toScreen(action->second).y;
  const float clearAbove = std::min(first, second) - room().top;
  return clearAbove < 140 && room().bottom - std::max(first, second) > clearAbove;
}

/// F4: roads, hedges and houses are drawn narrower than the cell that counts, so the cell is shown.
void MapArea::drawTerrainNote(const Ui& ui, const Map& map, const Pointing& pointing) const {
  if (!pointing.at || !map.contains(cellAt(*pointing.at)) || map.at(cellAt(*pointing.at)) == Terrain::open) return;
  const Camera& camera = map_.camera();
  drawCell(camera, cellAt(*pointing.at), faded(palette::ivory, 0.18F), faded(palette::ink, 0.55F));
  drawTag(ui, camera, {camera.visible().left, camera.visible().bottom}, -4, describe(map.at(cellAt(*pointing.at))));
}

/// Enemies out of view are pointed to from the edge, with one marker for those who lie the same way.
void MapArea::drawEdgeMarkers(Ui& ui, const Battle& battle) {
  const Camera& camera = map_.camera();
  Rect room = camera.view().inset(24);
  room.top = std::max(room.top, camera.reserved.top);
  struct Marker {
    Vec at;
    PieceId first;
    int count;
  };
  std::vector<Marker> markers;
  const Side enemy = opposing(battle.setup().players[battle.viewer()].side);
  for (const PieceId id : battle.shown().ofSide(enemy)) {
    const Vec place = camera.toScreen(battle.shown().pieces[id].body.at);
    if (camera.view().inset(-camera.scale() / 4).contains(place) || room.empty()) continue;
    Vec at{std::clamp(place.x, room.left, room.right), std::clamp(place.y, room.top, room.bottom)};
    if (const Rect tools = camera.reserved.inset(-touchSize / 2); tools.contains(at)) at.y = tools.bottom;
    if (const Rect buttons = map_.covered().inset(-touchSize / 2); !map_.covered().empty() && buttons.contains(at))
      at.y = buttons.top;
    const auto near =
        std::ranges::find_if(markers, [&](const Marker& other) { return lengthOf(other.at - at) < 2 * touchSize; });
    near == markers.end() ? markers.push_back({at, id, 1}) : void(++near->count);
  }
  for (const auto& [at, first, count] : markers) {
    const Point place = battle.shown().pieces[first].body.at;
    const Vec way = unit(camera.toScreen(place) - at);
    if (ui.press(Rect::around(at, touchSize, touchSize), concat("Look towards ", battle.match().nameOf(first))))
      map_.show({place, place});
    Painter::shape(
        std::array{at + (way * 23), at + (way * 7) + (across(way) * 10), at + (way * 7) - (across(way) * 10)},
        palette::ofSide(enemy), palette::ivory);
    Painter::disc(at, 13, palette::ofSide(enemy), palette::ivory, 1.5F);
    ui.textAt(at, concat(count), serif(16, palette::ivory));
  }
}

void MapArea::draw(Ui& ui, App& app, Rect rect, bool framed, Battle& battle, GameView& view, RefereeDesk& referee,
                   const Hint& hint) {
  if (ui.shortcut(ImGuiKey_Escape)) measuring_ = false;
  cutRail(rect, framed, battle.field().map);
  rect = rect.inset(framed ? frameWidth : 0);
  followAction(battle, view, hint);
  const MapSubject subject{battle.setup().battlefield, battle.field(), battle.shown(),
                           battle.setup().players[battle.viewer()].side, view.selected()};
  Pointing pointing = map_.takeInput(
      ui, rect, subject, [&](PieceId id) { return measuring_ || (referee.presiding ? id != nobody : view.grabs(id)); });
  const auto give = [&](const Pointing& given) {
    if (referee.presiding) referee.point(ui, battle, given);
    view.point(ui, referee.presiding ? Pointing{} : given);
    view.update();
  };
  measuring_ ? ruler_.takeInput(pointing, battle) : void(ruler_ = {});
  if (!measuring_ && pointing.clicked && !battle.ready()) battle.skip();
  give(measuring_ ? Pointing{} : pointing);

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
  if (battle.ready()) drawEdgeMarkers(ui, battle);
  {
    const Clip clip(camera.room());
    if (measuring_) ruler_.draw(ui, camera, battle.match().scene());
    if (!measuring_) referee.presiding ? referee.drawOnMap(ui, camera, battle) : view.drawOverPieces(ui, camera);
    map_.drawCursor();
  }
  map_.drawTools(ui, &measuring_);
  if (battle.ready() && ui.shortcut(ImGuiKey_N)) pressed = nextOwnPiece(battle, view.selected());
  if (pressed != nobody)
    give({.at = battle.shown().pieces[pressed].body.at, .over = pressed, .clicked = true, .proposes = true});
}

}  // namespace mettle::ui
