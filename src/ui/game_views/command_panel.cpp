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
  if (!scene.offMap() && scene.led(id)) parts.emplace_back("commander attached");

  return joined(parts, " · ");
}

std::string commanderStateInWords(const UnitScene& scene, PieceId id) {
  const Piece& piece = scene.piece(id);
  const int markers = piece.markers[Marker::activations];
  const bool exhausted = piece.has(Marker::exhausted);

  std::vector<std::string> parts;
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
  show.draw(ui, id, portrait, 13, {.opacity = scene.onField(id) ? 1 : 0.4F});

  const bool down = !scene.onField(id) || scene.piece(id).has(Marker::exhausted);
  ui.text(inner.cutTop(22), scene.nameOf(id), serif(18, down ? ui.surface.muted : ui.surface.text));
  ui.text(inner, show.stateOf(id), sans(14, down ? ui.surface.harm : ui.surface.muted));
  return picked;
}

PieceId commanderGivingOrders(const Battle& battle) {
  if (!battle.ready()) return nobody;
  return battle.match().commandGame()->commandStep().commander;
}

}  // namespace

std::string UnitsOnShow::stateOf(PieceId id) const {
  const Piece& piece = scene.piece(id);
  if (!piece.present()) return "Removed";
  if (piece.commander) return commanderStateInWords(scene, id);
  return unitStateInWords(scene, id);
}

void UnitsOnShow::draw(const Ui& ui, PieceId id, Vec centre, float radius, Token token) const {
  const Piece& piece = scene.piece(id);
  token.side = piece.side;

  if (piece.commander) {
    token.icon = iconOf(commandersArms(*this, id));
    drawCommander(ui, centre, radius, token,
                  {piece.markers[Marker::activations], piece.has(Marker::exhausted), piece.has(Marker::restored)});
    return;
  }

  token.icon = iconOf(scene.typeOf(id).emblem);
  if (piece.has(Marker::formed)) token.initial = 'F';

  const Spot facing = spotOf(piece.facing);
  const int grade = piece.present() ? piece.markers[Marker::grade] : 0;
  drawTroops(ui, centre, radius, unit({real(facing.x), real(facing.y)}), token, grade);
}

PieceId drawCommands(Ui& ui, Rect& column, const UnitsOnShow& show) {
  constexpr float commanderCardHeight = 48;
  const Table& table = show.scene.table();
  show.desk.drawStandings(ui, column);

  PieceId picked = nobody;
  for (const Seat seat : seatsFromViewer(show.battle)) {
    drawBanner(ui, column, show.battle, seat, show.desk.pluckOf(seat));

    for (PieceId id = 0; id < table.pieces.size(); ++id) {
      if (!table.pieces[id].commander || table.pieces[id].seat != seat) continue;
      if (drawCommanderCard(ui, column.cutTop(commanderCardHeight, 5), show, id)) picked = id;
    }
  }
  return picked;
}

PieceId drawCommandStrip(Ui& ui, Rect rect, const UnitsOnShow& show) {
  Rect row = rect.cutTop(48, 2);
  Rect meters = row.cutRight(150, 8);
  show.desk.drawBreaking(ui, meters.cutTop(24), 0, "Blue breaks");
  show.desk.drawBreaking(ui, meters.cutTop(24), 1, "Red breaks");

  const auto own = commandersOf(show.scene.table(), show.battle.viewer());
  const PieceId acting = commanderGivingOrders(show.battle);
  const float pitch = std::min(50.0F, row.width() / real(std::max<std::size_t>(own.size(), 1)));

  PieceId picked = nobody;
  for (const PieceId id : own) {
    const Rect place = row.cutLeft(pitch);
    if (pressCommander(ui, place, show, id)) picked = id;
    show.draw(ui, id, place.middle(), 15, {.selected = id == show.selected || id == acting});
  }

  if (show.scene.table().round > 0) ui.lines(rect, show.desk.turnEnd(), sans(14, palette::muted), 1);
  return picked;
}

}  // namespace mettle::ui
