#include "ui/battle/dialogs.hpp"

#include "ui/battle/words.hpp"
#include "ui/containers.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {
namespace {

void drawFates(Ui& ui, Rect& column, const Battle& battle, const GameView& view, Side side) {
  const Surface& surface = ui.surface;
  ui.label(column.cutTop(28, 2), battle.setup().nameOfSide(side), serif(19, surface.ofSide(side)), Align::left,
           Role::heading);
  for (PieceId id = 0; id < battle.shown().pieces.size(); ++id) {
    const Piece& piece = battle.shown().pieces[id];
    if (piece.side != side) continue;
    Rect row = column.cutTop(38);
    const std::string fate = piece.present() ? "On the field" : capitalised(wordsFor(piece.presence));
    ui.expose(row, concat(battle.match().nameOf(id), ": ", fate), {Role::paragraph});
    view.drawPiece(ui, id, row.cutLeft(34, 8).middle(), 14, piece.present() ? 1 : 0.4F);
    row.right -= ui.text(row, fate, sans(14, piece.present() ? surface.done : surface.muted), Align::right) + 6;
    ui.text(row, battle.match().nameOf(id), sans(16, surface.text));
  }
  column.top += 10;
}

}  // namespace

bool menuDialog(Ui& ui, App& app, Battle& battle, GameView& view) {
  bool conceded = false;
  const bool closed = dialog(ui, battle.setup().title, 520, [&](Rect& column) {
    ui.paragraph(column, goalsOf(battle.setup()), sans(16, ui.surface.text), 10);
    if (battle.ready()) view.drawOrders(ui, column);
    column.top += 10;
    if (button(ui, column.cutTop(54, 4), "Home", {.look = Look::primary, .text = "Leave for now"}))
      app.go(homeScreen());
    ui.label(column.cutTop(24, 6),
             battle.saved() ? "The battle is saved, and will wait for you."
                            : "The battle is not saved. Keep its link from Share first.",
             sans(14, battle.saved() ? ui.surface.muted : ui.surface.harm), Align::centre);
    if (battle.match().table().over() || !button(ui, column.cutTop(touchSize), "Concede", {.icon = Icon::flag})) return;
    battle.submit(ui, std::array{Action{.verb = Verb::concede, .value = battle.setup().players[battle.viewer()].side}});
    conceded = true;
  });
  return closed || conceded;
}

bool resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view) {
  const Match& match = battle.match();
  bool looking = false;
  const bool closed = dialog(ui, verdictOf(match), 620, [&](Rect& column) {
    ui.paragraph(column,
                 concat(reasonOf(match), " It ended in ",
                        match.table().round == 0 ? "deployment" : concat("round ", match.table().round), '.'),
                 sans(17, ui.surface.text), 12);
    float bottom = column.top;
    for (const Side side : {Side{0}, Side{1}}) {
      Rect half = ui.narrow() ? Rect{column.left, bottom, column.right, column.bottom} : column.column(side, 2, 28);
      drawFates(ui, half, battle, view, side);
      bottom = std::max(bottom, half.top);
    }
    column.top = bottom + 4;
    if (button(ui, column.cutTop(54, 8), "Fight again", {.look = Look::primary, .icon = Icon::swords})) {
      startBattle(ui, app, match.setup());
    }
    const Rect row = column.cutTop(touchSize);
    looking = button(ui, row.column(0, 2, 8), "Look at the field");
    if (button(ui, row.column(1, 2, 8), "Home")) app.go(homeScreen());
  });
  return closed || looking;
}

}  // namespace mettle::ui
