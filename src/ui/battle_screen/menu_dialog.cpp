#include "ui/battle_screen/menu_dialog.hpp"

#include "content/shipped.hpp"
#include "ui/by_link/receiving.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"
#include "ui/sharing/reference_sheet.hpp"
#include "ui/shell/open_table.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

Remark whyNotConcede(const Battle& battle) {
  const Match& match = battle.match();
  if (match.table().over()) return "The battle is over.";
  if (battle.table() != nullptr) {
    const live::Device& device = battle.table()->device();
    if (localSeats(match).empty()) return "You have no side in this battle.";
    return device.table()->judgeConceding(device.self(), match.setup().players[battle.viewer()].side);
  }
  if (!match.holdsMove()) return notYourMove;
  return {};
}

Remark whyNoHelp(const Battle& battle) {
  if (battle.setup().playMode.offMap) return "The computer cannot see your table.";
  return battle.whyNotReady();
}

/// The menu's contents, for one frame.
class BattleMenu {
 public:
  BattleMenu(Ui& ui, App& app, Battle& battle, GameView& view) : ui_(ui), app_(app), battle_(battle), view_(view) {}

  void draw(Rect& column) {
    if (button(ui_, column.cutTop(54, 8), formatted("Back to the {}", nounFor(battle_.setup())),
               {.look = Look::primary}))
      next_ = Dialog::none;
    drawWaysOut(column);
    drawHelp(column);
    drawReferences(column);

    drawGoals(column);
    drawStandingOrders(column);
    if (battle_.record().ownEnd) drawByLink(column);
    if (!battle_.record().link && battle_.table() == nullptr) drawWayOfPlaying(column);
  }

  Dialog next() const { return next_; }

 private:
  void drawWaysOut(Rect& column) {
    const Keeper& keeper = battle_.keeper();
    const Rect row = column.cutTop(touchSize, 4);
    if (button(ui_, row.column(0, 3, 8), keeper.leave ? "Leave" : "Home")) battle_.leave(app_);
    if (button(ui_, row.column(1, 3, 8), "Replay")) app_.visit(replayScreen(battle_.match()));

    const Button concede{.icon = Icon::flag, .refusal = whyNotConcede(battle_)};
    if (button(ui_, row.column(2, 3, 8), "Concede", concede)) next_ = Dialog::concede;

    const bool saved = (keeper.save || keeper.table) && app_.library.unsaved().empty();
    if (saved) {
      const Style style = sans(14, ui_.surface.muted);
      ui_.label(column.cutTop(24, 6), formatted("The {} is saved, and will wait for you.", nounFor(battle_.setup())),
                style, Align::centre);
    }
  }

  void drawHelp(Rect& column) {
    const Remark refusal = whyNoHelp(battle_);
    Rect row = column.cutTop(touchSize, 8);

    if (button(ui_, row.cutLeft(96, 8), "Hint", {.icon = Icon::crown, .refusal = refusal})) next_ = Dialog::hint;

    // Exploring has no phases, so this would play on until the next fight.
    if (battle_.match().scene().isExploring()) return;
    if (button(ui_, row, "Finish this phase for me", {.refusal = refusal})) {
      battle_.repeat([](const Match& now) { return now.advice().first; });
      next_ = Dialog::none;
    }
  }

  void drawReferences(Rect& column) {
    // The calculator sets one soldier against another.
    const bool hasCalculator = battle_.setup().facts().force == ForceKind::squad;
    const std::size_t columns = hasCalculator ? 2 : 1;

    const Rect first = column.cutTop(touchSize, 10);
    if (button(ui_, first.column(0, columns, 8), "Rulebook", {.icon = Icon::book})) ui_.openRule("");
    if (hasCalculator && button(ui_, first.column(1, 2, 8), "Odds calculator", {.icon = Icon::abacus}))
      app_.visit(calculatorScreen(store::shippedNamed("orc")));

    const Rect second = column.cutTop(touchSize, 10);
    if (button(ui_, second.column(0, 2, 8), "Dice tray", {.icon = Icon::dice})) app_.visit(diceTrayScreen());
    if (button(ui_, second.column(1, 2, 8), "Settings")) next_ = Dialog::settings;

    if (button(ui_, column.cutTop(touchSize, 10), "Print these rules on one page", {.icon = Icon::quill}))
      printReference(ui_, battle_.setup());
  }

  void drawGoals(Rect& column) {
    const Setup& setup = battle_.setup();
    if (!setup.briefing.empty()) caption(ui_, column, "Briefing");
    ui_.paragraph(column, setup.briefing, sans(16, ui_.surface.text), 8);

    caption(ui_, column, "To win");
    ui_.paragraph(column, goalsOf(setup, battle_.shown().progress), sans(16, ui_.surface.text), 8);
  }

  /// They keep their room while the computer moves, or the menu's buttons would shift under the pointer.
  void drawStandingOrders(Rect& column) {
    const Contents orders = [this](Rect& room) { view_.drawOrders(ui_, room); };

    if (battle_.ready()) {
      orders(column);
    } else if (!battle_.finished() && battle_.match().holdsMove()) {
      const Rect kept = column.cutTop(heightOf(ui_, column.width(), orders));
      ui_.text(kept, "Play goes on…", sans(16, ui_.surface.muted), Align::centre);
    }
  }

  void drawByLink(Rect& column) {
    const Record& record = battle_.record();
    caption(ui_, column, "By link");

    const bool mayDelegate = battle_.ready() && offersDelegation(battle_.setup().game());
    bool delegates = record.link->of(record.ownEnd->end).delegates;
    if (mayDelegate && delegationToggle(ui_, column, delegates)) battle_.delegate(delegates);

    for (const End end : valuesOf<End>) {
      const int times = record.link->of(end).recoveries;
      if (times == 0) continue;

      const std::string name = nameOfEnd(battle_.match(), end);
      const std::string warning = formatted("{} has recovered the seat {}.", name, counted(times, "time"));
      ui_.paragraph(column, warning, sans(15, ui_.surface.harm), 6);
    }

    const Button moveSeat{.icon = Icon::rings, .text = "Move your seat to another device"};
    if (button(ui_, column.cutTop(touchSize, 10), "Move your seat", moveSeat)) next_ = Dialog::privateLink;
  }

  void drawWayOfPlaying(Rect& column) {
    PlayMode playMode = battle_.setup().playMode;
    drawPlayMode(ui_, column, playMode, true);
    if (playMode != battle_.setup().playMode) battle_.setPlayMode(playMode);
  }

  Ui& ui_;
  App& app_;
  Battle& battle_;
  GameView& view_;
  Dialog next_ = Dialog::menu;
};

}  // namespace

Dialog menuDialog(Ui& ui, App& app, Battle& battle, GameView& view) {
  BattleMenu menu(ui, app, battle, view);
  const bool closed = dialog(ui, battle.setup().title, 520, [&](Rect& column) { menu.draw(column); });
  return closed ? Dialog::none : menu.next();
}

}  // namespace mettle::ui
