#include "ui/battle/dialogs.hpp"

#include "store/content.hpp"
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

bool menuDialog(Ui& ui, App& app, Battle& battle, GameView& view, bool& conceding) {
  bool done = false;
  const Side side = battle.setup().players[battle.viewer()].side;
  const Contents confirm = [&](Rect& column) {
    ui.paragraph(column, concat(battle.setup().nameOfSide(side), " will lose the battle."), sans(17, ui.surface.text),
                 12);
    done = button(ui, column.cutTop(54, 8), "Fight on", {.look = Look::primary});
    if (!button(ui, column.cutTop(touchSize), "Yes, concede", {.icon = Icon::flag})) return;
    battle.submit(ui, std::array{Action{.verb = Verb::concede, .value = side}});
    done = true;
  };
  const Contents menu = [&](Rect& column) {
    done = button(ui, column.cutTop(54, 8), "Back to the battle", {.look = Look::primary});
    const Rect row = column.cutTop(touchSize, 4);
    if (button(ui, row.column(0, 2, 8), "Home")) app.go(homeScreen());
    if (button(ui, row.column(1, 2, 8), "Concede",
               {.icon = Icon::flag, .refusal = battle.match().table().over() ? "The battle is over." : ""}))
      conceding = true;
    ui.label(column.cutTop(24, 6),
             battle.saved() ? "The battle is saved, and will wait for you."
                            : "The battle is not saved. Keep its link from Share first.",
             sans(14, battle.saved() ? ui.surface.muted : ui.surface.harm), Align::centre);
    const Rect helps = column.cutTop(touchSize, 10);
    const bool soldiers = battle.match().soldierGame() != nullptr;
    if (button(ui, helps.column(0, soldiers ? 2 : 1, 8), "Rulebook", {.icon = Icon::book})) ui.openRule("");
    if (soldiers && button(ui, helps.column(1, 2, 8), "Odds calculator", {.icon = Icon::abacus}))
      app.visit(calculatorScreen(store::shippedNamed("orc")));
    caption(ui, column, "To win");
    ui.paragraph(column, goalsOf(battle.setup()), sans(16, ui.surface.text), 8);
    if (battle.ready()) view.drawOrders(ui, column);
  };
  const bool closed =
      (conceding ? dialog(ui, "Concede?", 420, confirm) : dialog(ui, battle.setup().title, 520, menu)) || done;
  conceding = conceding && !closed;
  return closed;
}

bool resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view) {
  const Match& match = battle.match();
  bool looking = false;
  const bool closed = dialog(ui, verdictOf(match), 620, [&](Rect& column) {
    ui.paragraph(
        column,
        concat(reasonOf(match), " It ended in ",
               match.table().round == 0 ? "deployment" : concat(roundWord(match.setup()), ' ', match.table().round),
               '.'),
        sans(17, ui.surface.text), 12);
    if (button(ui, column.cutTop(54, 8), "Fight again", {.look = Look::primary, .icon = Icon::swords})) {
      startBattle(ui, app, match.setup());
    }
    const Rect row = column.cutTop(touchSize, 12);
    looking = button(ui, row.column(0, 2, 8), "Look at the field");
    if (button(ui, row.column(1, 2, 8), "Home")) app.go(homeScreen());
    float bottom = column.top;
    for (const Side side : {Side{0}, Side{1}}) {
      Rect half = ui.narrow() ? Rect{column.left, bottom, column.right, column.bottom} : column.column(side, 2, 28);
      drawFates(ui, half, battle, view, side);
      bottom = std::max(bottom, half.top);
    }
    column.top = bottom;
  });
  return closed || looking;
}

}  // namespace mettle::ui
