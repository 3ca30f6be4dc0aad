#include "ui/game_views/command_panel.hpp"

#include "render/troops.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

bool drawCommanderCard(Ui& ui, Rect rect, const UnitsOnShow& show, PieceId id) {
  const UnitScene& troops = show.troops;
  const bool picked = ui.press(rect, troops.nameOf(id), {.value = show.stateOf(id), .on = id == show.selected}).clicked;
  const On background(ui, drawCard(ui, rect, id == show.selected));
  Rect inner = rect.inset(10, 3);
  show.draw(ui, id, inner.cutLeft(34, 10).middle() + Vec{0, 1}, 13, {.opacity = troops.onField(id) ? 1 : 0.4F});
  const bool down = !troops.onField(id) || troops.piece(id).has(Marker::exhausted);
  ui.text(inner.cutTop(22), troops.nameOf(id), serif(18, down ? ui.surface.muted : ui.surface.text));
  ui.text(inner, show.stateOf(id), sans(14, down ? ui.surface.harm : ui.surface.muted));
  return picked;
}

}  // namespace

std::string UnitsOnShow::stateOf(PieceId id) const {
  const Piece& piece = troops.piece(id);
  if (!piece.present()) return "Removed";
  if (!piece.commander) {
    return joined({concat("Grade ", nameOf(troops.gradeOf(id))),
                   troops.qualityOf(id) == Quality::trained ? "" : wordsFor(troops.qualityOf(id)),
                   piece.has(Marker::formed) ? "formed" : "", troops.led(id) ? "commander attached" : ""},
                  " · ");
  }
  const int markers = piece.markers[Marker::activations];
  const bool down = piece.has(Marker::exhausted);
  return capitalised(joined({down ? "exhausted" : "", piece.has(Marker::restored) ? "restored" : "",
                             markers == 0 ? (down ? "" : "fresh") : counted(markers, "marker"),
                             troops.unitJoinedBy(id) == nobody ? "" : "attached",
                             down ? "" : concat("can order ", troops.commandableBy(id).size())},
                            " · "));
}

void UnitsOnShow::draw(const Ui& ui, PieceId id, Vec centre, float radius, Token token) const {
  const Piece& piece = troops.piece(id);
  token.side = piece.side;
  if (piece.commander) {
    // The first bears the army's arms, and each of the others the next in the list.
    const auto& pieces = troops.table().pieces;
    const auto rank = static_cast<std::size_t>(
        std::count_if(pieces.begin(), &piece, [&](const Piece& other) { return other.seat == piece.seat; }));
    token.icon = iconOf(following(battle.setup().bannerOf(piece.seat).arms, rank));
    drawCommander(ui, centre, radius, token,
                  {piece.markers[Marker::activations], piece.has(Marker::exhausted), piece.has(Marker::restored)});
    return;
  }
  const Spot facing = spotOf(piece.facing);
  token.icon = iconOf(troops.typeOf(id).emblem);
  token.initial = std::string(piece.has(Marker::formed) ? 1 : 0, 'F');
  drawTroops(ui, centre, radius, unit({real(facing.x), real(facing.y)}), token,
             piece.present() ? piece.markers[Marker::grade] : 0);
}

PieceId drawCommands(Ui& ui, Rect& column, const UnitsOnShow& show) {
  const Table& table = show.troops.table();
  show.desk.drawStandings(ui, column);
  PieceId picked = nobody;
  for (const Seat seat : seatsFromViewer(show.battle)) {
    drawBanner(ui, column, show.battle, seat, show.desk.pluckOf(seat));
    for (PieceId id = 0; id < table.pieces.size(); ++id) {
      if (table.pieces[id].commander && table.pieces[id].seat == seat &&
          drawCommanderCard(ui, column.cutTop(48, 5), show, id))
        picked = id;
    }
  }
  return picked;
}

PieceId drawCommandStrip(Ui& ui, Rect rect, const UnitsOnShow& show) {
  const auto own = commandersOf(show.troops.table(), show.battle.viewer());
  Rect row = rect.cutTop(48, 2);
  Rect meters = row.cutRight(150, 8);
  for (const Side side : {Side{0}, Side{1}})
    show.desk.drawBreaking(ui, meters.cutTop(24), side, side == 0 ? "Blue breaks" : "Red breaks");
  const PieceId acting = show.battle.ready() ? show.battle.match().commandGame()->commandStep().commander : nobody;
  PieceId picked = nobody;
  const float pitch = std::min(50.0F, row.width() / real(std::max<std::size_t>(own.size(), 1)));
  for (const PieceId id : own) {
    const Rect place = row.cutLeft(pitch);
    if (ui.press(place, show.troops.nameOf(id), {.value = show.stateOf(id), .on = id == show.selected})) picked = id;
    show.draw(ui, id, place.middle(), 15, {.selected = id == show.selected || id == acting});
  }
  if (show.troops.table().round > 0) ui.lines(rect, show.desk.turnEnd(), sans(14, palette::muted), 1);
  return picked;
}

}  // namespace mettle::ui
