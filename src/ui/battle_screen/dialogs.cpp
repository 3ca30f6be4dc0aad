#include "ui/battle_screen/dialogs.hpp"

#include "content/shipped.hpp"
#include "ui/battle_screen/luck_panel.hpp"
#include "ui/by_link/receiving.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

void drawFates(Ui& ui, Rect& column, const Battle& battle, const GameView& view, Side side) {
  const Surface& surface = ui.surface;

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

/// What is known of the other end's honesty, once a battle by link is over.
std::string_view auditOf(const Match& match) {
  const Record& record = match.record();
  if (!record.ownEnd) return {};
  if (record.ownEnd->unchecked) return "A move came from another version of Mettle, and could not be checked.";
  if (match.commandGame() == nullptr) return "Every move and die has been checked.";
  return record.link->of(otherEnd(record.ownEnd->end)).audited
             ? "Every move, die and bid has been checked, and your friend's pluck audited."
             : "Your friend's last link lets their pluck be audited.";
}

/// The same battle again, with this end as its host.
Setup rematchOf(const Match& match) {
  Setup setup = match.setup();
  for (Seat seat = 0; match.record().ownEnd && seat < setup.players.size(); ++seat) {
    if (isPerson(setup.players[seat].controller))
      setup.players[seat].controller = match.isLocal(seat) ? Controller::human : Controller::guest;
  }
  return setup;
}

/// Returns whether the player asked for the private link.
bool drawByLink(Ui& ui, Rect& column, Battle& battle) {
  const Record& record = battle.record();
  caption(ui, column, "By link");
  bool delegates = record.link->of(record.ownEnd->end).delegates;
  if (battle.ready() && battle.setup().game() == GameId::brigandine && delegationToggle(ui, column, delegates))
    battle.delegate(delegates);
  for (const End end : valuesOf<End>) {
    if (const int times = record.link->of(end).recoveries; times > 0)
      ui.paragraph(column,
                   concat(nameOfEnd(battle.match(), end), " has recovered the seat ", counted(times, "time"), '.'),
                   sans(15, ui.surface.harm), 6);
  }
  return button(ui, column.cutTop(touchSize, 10), "Move your seat",
                {.icon = Icon::rings, .text = "Move your seat to another device"});
}

/// They keep their room while the computer moves, or the menu's buttons would shift under the pointer.
void drawStandingOrders(Ui& ui, Rect& column, const Battle& battle, GameView& view) {
  const Contents orders = [&](Rect& room) { view.drawOrders(ui, room); };
  if (battle.ready()) {
    orders(column);
  } else if (!battle.finished() && battle.match().holdsMove()) {
    ui.text(column.cutTop(heightOf(ui, column.width(), orders)), "Play goes on…", sans(16, ui.surface.muted),
            Align::centre);
  }
}

}  // namespace

bool targetsDialog(Ui& ui, const Battle& battle, GameView& view, std::vector<OddsTable>& known) {
  bool picked = false;
  const Contents contents = [&](Rect& column) {
    for (std::size_t listed = 0; const Action& attack : view.targets()) {
      if (attack.target == nobody) continue;
      const Rect row = column.cutTop(58, 6);
      if (listed == known.size()) known.push_back(view.oddsOf(attack));
      const OddsTable& odds = known[listed++];
      const std::string& name = battle.match().nameOf(attack.target);
      const std::string line =
          concat(capitalised(wordsFor(attack.verb)), attack.fantasy ? ", by Fantasy Combat" : "", " · ",
                 battle.field().label(battle.match().scene().range(attack.piece, attack.target)));
      if (ui.press(row, concat(name, ": ", odds.gist()), {.value = line})) {
        view.aim(attack);
        picked = true;
      }
      drawCard(ui, row, false);
      Rect inner = row.inset(10, 7);
      view.drawPiece(ui, attack.target, inner.cutLeft(40, 10).middle(), 17, 1);
      Rect figure = inner.cutRight(110);
      ui.text(figure.cutTop(25), odds.figure(), serif(22, palette::gold), Align::right);
      ui.text(figure, odds.headlineLabel, sans(14, palette::muted), Align::right);
      ui.text(inner.cutTop(25), name, serif(19, palette::text));
      ui.text(inner, line, sans(14, palette::muted));
    }
  };
  return dialog(ui, "Targets", 440, contents, onPanel) || picked;
}

Dialog concedeDialog(Ui& ui, Battle& battle) {
  const Side side = battle.setup().players[battle.viewer()].side;
  const std::string loss = concat(battle.setup().nameOfSide(side), " will lose the battle.");
  const std::optional<bool> sure = confirmDialog(ui, {"Concede?", loss, "Fight on", "Yes, concede", Icon::flag});

  if (sure.value_or(false)) battle.submit(ui, std::array{Action{.verb = Verb::concede, .value = side}});
  return sure.has_value() ? Dialog::none : Dialog::concede;
}

Dialog menuDialog(Ui& ui, App& app, Battle& battle, GameView& view) {
  Dialog next = Dialog::menu;
  const Match& match = battle.match();
  const bool closed = dialog(ui, battle.setup().title, 520, [&](Rect& column) {
    if (button(ui, column.cutTop(54, 8), "Back to the battle", {.look = Look::primary})) next = Dialog::none;
    const Rect row = column.cutTop(touchSize, 4);
    if (button(ui, row.column(0, 3, 8), battle.keeper().leave ? "Leave" : "Home")) battle.leave(app);
    if (button(ui, row.column(1, 3, 8), "Replay")) app.visit(replayScreen(match));
    const std::string barrier =
        match.table().over() ? "The battle is over." : std::string(match.holdsMove() ? "" : notYourMove);
    if (button(ui, row.column(2, 3, 8), "Concede", {.icon = Icon::flag, .refusal = barrier})) next = Dialog::concede;
    if (battle.keeper().save && app.library.unsaved().empty())
      ui.label(column.cutTop(24, 6), "The battle is saved, and will wait for you.", sans(14, ui.surface.muted),
               Align::centre);
    Rect aids = column.cutTop(touchSize, 8);
    const std::string busy =
        match.setup().playMode.offMap ? "The computer cannot see your table." : battle.whyNotReady();
    if (button(ui, aids.cutLeft(96, 8), "Hint", {.icon = Icon::crown, .refusal = busy})) next = Dialog::hint;
    if (button(ui, aids, "Finish this phase for me", {.refusal = busy})) {
      battle.repeat([](const Match& now) { return now.advice().first; });
      next = Dialog::none;
    }
    const Rect helps = column.cutTop(touchSize, 10);
    const bool soldiers = match.soldierGame() != nullptr;
    if (button(ui, helps.column(0, soldiers ? 2 : 1, 8), "Rulebook", {.icon = Icon::book})) ui.openRule("");
    if (soldiers && button(ui, helps.column(1, 2, 8), "Odds calculator", {.icon = Icon::abacus}))
      app.visit(calculatorScreen(store::shippedNamed("orc")));
    const Rect more = column.cutTop(touchSize, 10);
    if (button(ui, more.column(0, 2, 8), "Dice tray", {.icon = Icon::dice})) app.visit(diceTrayScreen());
    if (button(ui, more.column(1, 2, 8), "Settings")) next = Dialog::settings;
    if (!battle.setup().briefing.empty()) caption(ui, column, "Briefing");
    ui.paragraph(column, battle.setup().briefing, sans(16, ui.surface.text), 8);
    caption(ui, column, "To win");
    ui.paragraph(column, goalsOf(battle.setup()), sans(16, ui.surface.text), 8);
    drawStandingOrders(ui, column, battle, view);
    if (battle.record().ownEnd && drawByLink(ui, column, battle)) next = Dialog::privateLink;
    PlayMode playMode = battle.setup().playMode;
    if (!battle.record().link) drawPlayMode(ui, column, playMode, true);
    if (playMode != battle.setup().playMode) battle.setPlayMode(playMode);
  });
  return closed ? Dialog::none : next;
}

Dialog resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view, const Retrospect& told) {
  const Match& match = battle.match();
  Dialog next = Dialog::result;
  const bool closed = dialog(ui, verdictOf(match), 680, [&](Rect& column) {
    const int round = match.table().round;
    ui.paragraph(column,
                 concat(reasonOf(match), " It ended in ",
                        round == 0 ? "deployment" : concat(roundWord(match.setup()), ' ', round), '.'),
                 sans(17, ui.surface.text), 8);
    ui.paragraph(column, auditOf(match), sans(15, ui.surface.muted), 8);
    const Rect first = column.cutTop(54, 8);
    if (battle.moveIsReady()) {
      if (button(ui, first, "Send the last link", {.look = Look::primary, .icon = Icon::share})) next = Dialog::share;
    } else if (battle.keeper().leave) {
      if (button(ui, first, battle.keeper().wayBack, {.look = Look::primary})) battle.leave(app);
    } else if (match.setup().playMode.coached) {
      const bool soldiers = match.soldierGame() != nullptr;
      if (button(ui, first, soldiers ? "Play a real battle" : "Set up a real battle",
                 {.look = Look::primary, .icon = Icon::swords}))
        app.go(soldiers ? playNowScreen(app) : bravadoSetup(std::nullopt));
    } else if (button(ui, first, "Fight again", {.look = Look::primary, .icon = Icon::swords})) {
      startBattle(ui, app, rematchOf(match));
    }
    const Rect row = column.cutTop(touchSize, 12);
    if (button(ui, row.column(0, 3, 8), "Look at the field", {.text = ui.narrow() ? "The field" : "Look at the field"}))
      next = Dialog::none;
    if (button(ui, row.column(1, 3, 8), "Replay")) app.visit(replayScreen(match));
    if (button(ui, row.column(2, 3, 8), "Home")) app.go(homeScreen());
    for (const std::string& line : told.story) ui.paragraph(column, line, sans(16, ui.surface.text), 3);
    column.top += 10;
    float bottom = column.top;
    for (const Side side : {Side{0}, Side{1}}) {
      Rect half = ui.narrow() ? Rect{column.left, bottom, column.right, column.bottom} : column.column(side, 2, 28);
      ui.label(half.cutTop(28, 2), battle.setup().nameOfSide(side), serif(19, ui.surface.ofSide(side)), Align::left,
               Role::heading);
      drawLuck(ui, half, told.fortunes[side]);
      drawFates(ui, half, battle, view, side);
      bottom = std::max(bottom, half.top);
    }
    column.top = bottom;
    if (match.record().abridged)
      ui.paragraph(column, "Luck counts only the history that this copy holds.", sans(14, ui.surface.muted));
  });
  return closed ? Dialog::none : next;
}

}  // namespace mettle::ui
