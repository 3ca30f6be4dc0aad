#include "ui/game_views/command_panel.hpp"

#include "render/troops.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

std::string unitStateInWords(const UnitScene& scene, PieceId id) {
  std::vector<std::string> parts{formatted("Grade {}", nameOf(scene.gradeOf(id)))};
  if (scene.qualityOf(id) != Quality::trained) parts.push_back(wordsFor(scene.qualityOf(id)));
  if (scene.piece(id).has(Marker::formed)) parts.emplace_back("formed");
  parts.push_back(postureInWords(scene.typeOf(id), scene.piece(id).has(Marker::settled)));
  if (scene.piece(id).has(Marker::riding)) parts.emplace_back("may ride");
  if (scene.piece(id).has(Marker::laden)) parts.emplace_back("laden: 2/3 move");
  if (!scene.offMap() && scene.led(id)) parts.emplace_back("commander attached");

  return joined(parts, " · ");
}

std::string commanderStateInWords(const UnitScene& scene, PieceId id) {
  const Piece& piece = scene.piece(id);
  const int markers = piece.markers[Marker::activations];
  const bool exhausted = piece.has(Marker::exhausted);

  std::vector<std::string> parts;
  if (ratingOf(piece) != 0) parts.emplace_back(ratingOf(piece) > 0 ? "brilliant" : "poor");
  if (exhausted) parts.emplace_back("exhausted");
  if (piece.has(Marker::restored)) parts.emplace_back("restored");
  if (markers == 0 && !exhausted) parts.emplace_back("fresh");
  if (markers > 0) parts.push_back(counted(markers, "marker"));
  if (scene.unitJoinedBy(id) != nobody) parts.emplace_back("attached");
  if (!exhausted && !scene.offMap()) parts.push_back(formatted("can order {}", scene.commandableBy(id).size()));

  return capitalised(joined(parts, " · "));
}

/// The first commander bears the army's arms, and each of the others the next in the list.
Arms commandersArms(const UnitsOnShow& show, PieceId id) {
  const Seat seat = show.scene.piece(id).seat;

  std::size_t rank = 0;
  for (PieceId earlier = 0; earlier < id; ++earlier) {
    if (show.scene.piece(earlier).seat == seat) ++rank;
  }
  return following(show.battle.setup().bannerOf(seat).arms, rank);
}

bool pressCommander(Ui& ui, Rect rect, const UnitsOnShow& show, PieceId id) {
  return ui.press(rect, show.scene.nameOf(id), {.value = show.stateOf(id), .on = id == show.selected}).clicked;
}

/// Returns whether it was picked.
bool drawCommanderCard(Ui& ui, Rect rect, const UnitsOnShow& show, PieceId id) {
  const UnitScene& scene = show.scene;
  const bool picked = pressCommander(ui, rect, show, id);
  const On background(ui, drawCard(ui, rect, id == show.selected));

  Rect inner = rect.inset(10, 3);
  const Vec portrait = inner.cutLeft(34, 10).middle() + Vec{0, 1};
  show.draw(ui, id, {portrait, 13, scene.onField(id) ? 1 : 0.4F}, {});

  const bool down = !scene.onField(id) || scene.piece(id).has(Marker::exhausted);
  ui.text(inner.cutTop(22), scene.nameOf(id), serif(18, down ? ui.surface.muted : ui.surface.text));
  ui.text(inner, show.stateOf(id), sans(14, down ? ui.surface.harm : ui.surface.muted));
  return picked;
}

}  // namespace

std::string UnitsOnShow::stateOf(PieceId id) const {
  const Piece& piece = scene.piece(id);
  if (piece.lost()) return "Removed";
  if (!piece.present()) return capitalised(wordsFor(piece.presence));
  if (piece.commander) return commanderStateInWords(scene, id);
  return unitStateInWords(scene, id);
}

Stand UnitsOnShow::standOf(PieceId id, Vec facing) const {
  Stand stand = ui::standOf(scene.typeOf(id), scene.piece(id).has(Marker::settled));
  stand.facing = facing;
  stand.grade = scene.onField(id) ? scene.piece(id).markers[Marker::grade] : 0;
  stand.seed = id;
  return stand;
}

void UnitsOnShow::draw(const Ui& ui, PieceId id, const Pose& pose, Token token, bool awaitsOrder) const {
  const Piece& piece = scene.piece(id);
  token.side = piece.side;
  token.opacity = pose.opacity;

  if (piece.commander) {
    token.icon = iconOf(commandersArms(*this, id));
    drawCommander(ui, pose.centre, pose.radius, token,
                  {piece.markers[Marker::activations], piece.has(Marker::exhausted), piece.has(Marker::restored)});
    return;
  }

  if (piece.has(Marker::formed)) token.initial = 'F';

  Stand stand = standOf(id, pose.facing);
  stand.awaitsOrder = awaitsOrder;
  drawStand(ui, pose.centre, pose.radius, stand, token);
}

PieceId drawCommands(Ui& ui, Rect& column, const UnitsOnShow& show) {
  constexpr float commanderCardHeight = 48;
  const Table& table = show.scene.table();
  show.desk.drawStandings(ui, column);

  PieceId picked = nobody;
  for (const Seat seat : seatsFromViewer(show.battle)) {
    drawBanner(ui, column, show.battle, seat, show.desk.pluckOf(seat));

    for (const PieceId id : table.knownOf(seat)) {
      if (!table.pieces[id].commander) continue;
      if (drawCommanderCard(ui, column.cutTop(commanderCardHeight, 5), show, id)) picked = id;
    }
  }
  return picked;
}

}  // namespace mettle::ui
