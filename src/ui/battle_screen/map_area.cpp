#include "ui/battle_screen/map_area.hpp"

#include "engine/victory.hpp"
#include "render/overlays.hpp"
#include "ui/battle/field_choices.hpp"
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

/// A flag that has a piece standing on it is shown again, smaller, at the piece's side.
void drawCoveredFlags(const Ui& ui, const Camera& camera, const Battle& battle) {
  for (const Cell objective : battle.setup().battlefield.goals.objectives) {
    const auto isOnIt = [&](const Piece& piece) {
      return length(piece.body.at - objective.centre()) < cellWidth * 2 / 3;
    };
    if (battle.shown().where(isOnIt).empty()) continue;

    const Vec above = camera.toScreen(objective.centre()) - (Vec{0.42F, 0.55F} * camera.scale());
    drawFlag(ui, above, std::max(7.0F, camera.scale() * 0.22F), holderOf(battle.field(), battle.shown(), objective));
  }
}

/// To the referee if he presides, and otherwise to the game.
void passPointer(Ui& ui, const Pointing& pointing, Battle& battle, GameView& view, Desks desks) {
  RefereeDesk& referee = desks.referee;
  if (DelveDesk::asks(battle) && !referee.presiding) {
    desks.delve.point(ui, battle, pointing);
    view.update();
    return;
  }

  const bool pressesGround =
      pointing.clicked && pointing.at && pointing.over == nobody && battle.ready() && !referee.presiding;
  if (const std::optional<Action> opening =
          pressesGround ? openingAt(battle.match(), cellAt(*pointing.at)) : std::nullopt) {
    battle.submit(ui, std::array{*opening});
    view.update();
    return;
  }

  if (referee.presiding) referee.point(ui, battle, pointing);
  view.point(ui, referee.presiding ? Pointing{} : pointing);
  view.update();
}

}  // namespace

bool MapArea::actionIsHigh(const Battle& battle) const {
  constexpr float roomForDice = 240;
  const std::optional<Sight> action = placeOfAction(battle);
  if (!action) return false;

  const float first = map_.camera().toScreen(action->first).y;
  const float second = map_.camera().toScreen(action->second).y;
  const float clearAbove = std::min(first, second) - map_.camera().room().top;
  const float clearBelow = map_.camera().room().bottom - std::max(first, second);
  return clearAbove < roomForDice && clearBelow > clearAbove;
}

/// F4: roads, hedges and houses are drawn narrower than the cell that counts, so the cell is shown.
void MapArea::drawTerrainNote(const Ui& ui, const Battle& battle, const Pointing& pointing) const {
  if (!pointing.at) return;

  const Map& map = battle.field().map;
  const auto cell = cellAt(*pointing.at);
  if (!map.contains(cell) || map.at(cell) == Terrain::open) return;
  if (battle.setup().isDelve() &&
      (battle.shown().round == 0 || map.at(cell) == Terrain::rock || map.at(cell) == Terrain::floor))
    return;

  const Camera& camera = map_.camera();
  drawCell(camera, cell, faded(palette::ivory, 0.18F), faded(palette::ink, 0.55F));
  drawTag(ui, camera, {camera.room().middle().x, camera.room().bottom}, -4, describe(map.at(cell)), {}, palette::ink,
          &battle.shown());
}

/// What lies over the pieces belongs to whichever has the pointer.
void MapArea::drawOverlay(Ui& ui, Battle& battle, GameView& view, RefereeDesk& referee) {
  const Camera& camera = map_.camera();
  const Clip clip(camera.view());

  if (battle.table() != nullptr) {
    marks_.share(ui, *battle.table(), ruler_);
    TableMarks::draw(ui, map_, *battle.table(), battle.match().scene());
  }

  if (pinging) {
    drawTag(ui, camera, {camera.room().middle().x, camera.room().top}, 8, "Press a place, to point at it for everyone");
  } else if (measuring_) {
    ruler_.draw(ui, camera, battle.match().scene());
  } else if (referee.presiding) {
    referee.drawOnMap(ui, camera, battle);
  } else {
    view.drawOverPieces(ui, camera);
  }
  map_.drawCursor();
}

void MapArea::draw(Ui& ui, App& app, MapStage stage, Battle& battle, GameView& view, Desks desks, const Hint& hint) {
  RefereeDesk& referee = desks.referee;

  // Place the camera.
  if (ui.shortcut(ImGuiKey_Escape)) measuring_ = pinging = false;
  stage.rotation = rotationFor(battle, ui.screen());
  map_.setStage(std::move(stage), battle.field().map);
  director_.direct(map_, battle, view, hint, desks.delve.placeInMind(battle));

  // Take the pointer.
  const Side side = battle.setup().players[battle.viewer()].side;
  const MapSubject subject{battle.setup().battlefield, battle.field(), battle.shown(), side, view.selected()};
  const auto grabs = [&](PieceId id) {
    if (pinging) return false;
    if (measuring_) return true;
    return referee.presiding ? id != nobody : view.grabs(id);
  };
  Pointing pointing = map_.takeInput(ui, subject, grabs);

  if (pinging) {
    pinging = !(pointing.clicked && pointing.at);
    if (!pinging) TableMarks::ping(*battle.table(), *pointing.at);
    passPointer(ui, {}, battle, view, desks);
  } else if (measuring_) {
    ruler_.takeInput(pointing, battle);
    passPointer(ui, {}, battle, view, desks);
  } else {
    ruler_ = {};
    if (pointing.clicked && !battle.ready()) battle.skip();
    passPointer(ui, pointing, battle, view, desks);
  }

  // Draw, from the ground up.
  const Camera& camera = map_.camera();
  PieceId pressed = nobody;
  {
    const Clip clip(camera.visible());
    map_.drawGround(ui, app, subject);
    if (battle.setup().isDelve()) desks.delve.drawOnMap(ui, camera, battle);
    if (!referee.presiding) view.drawUnderPieces(ui, camera);
    drawTerrainNote(ui, battle, pointing);
    drawFallen(ui, camera, battle);
    pressed = drawPieces(ui, camera, battle, view);
    drawCoveredFlags(ui, camera, battle);
    hint.draw(camera, battle);
  }

  if (battle.ready()) drawEdgeMarkers(ui, map_, battle);
  drawOverlay(ui, battle, view, referee);

  // A piece that was chosen without the pointer counts as clicked.
  if (battle.ready() && ui.shortcut(ImGuiKey_N)) pressed = nextOwnPiece(battle, view.selected());
  if (pressed == nobody) return;

  const Point place = battle.shown().pieces[pressed].body.at;
  passPointer(ui, {.at = place, .over = pressed, .clicked = true, .proposes = true}, battle, view, desks);
}

}  // namespace mettle::ui
