// The bar across the top of the battle screen.
#include "ui/battle/phase_bar.hpp"
#include "ui/battle_screen/battle_screen.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

constexpr float topBarHeight = 48;

/// "Round 3 of 12"
std::string roundLine(const Battle& battle) {
  const int round = battle.shown().round;
  std::string line = roundOf(battle.setup(), round);
  const int changed = battle.shown().progress.limit;
  if (round != 0 && !battle.setup().isDelve())
    line = formatted("{} of {}", line, changed > 0 ? changed : battle.setup().battlefield.goals.limit);

  if (battle.replaying()) return concat("Replay · ", line);
  return line;
}

/// An icon, cut from the right of the bar.
bool barButton(Ui& ui, Rect& bar, std::string_view name, Icon icon) {
  return button(ui, bar.cutRight(touchSize), name, {.look = Look::quiet, .icon = icon, .text = ""});
}

/// With very large text it has not, and the buttons go in the sheet.
bool barHasRoomForButtons(const Ui& ui) { return ui.screen().width() >= 310; }

}  // namespace

void BattleScreen::drawTopBar(Ui& ui, App& app, Rect& screen, Berth berth) {
  const bool wide = screen.width() >= 1080 && berth == Berth::corner;
  const bool withTools = berth != Berth::corner && !offMap();
  const float buttonsWidth = barHasRoomForButtons(ui) ? touchSize * (withTools ? 4.0F : 2.0F) : 0;
  const float titleWidth = wide ? 190 : screen.width() - buttonsWidth - touchSize - 32;

  // With no room for the phases' names, the present one is the title.
  const Phases phases = view().phases();
  std::string title = battle_.setup().title;
  if (!wide && phases.current && !finished()) title = phases.names[*phases.current];

  const std::string_view name = replay_ ? "Leave the replay" : "Menu";
  Header top =
      header(ui, screen, name, replay_ ? Sign::back : Sign::menu, title, roundLine(battle_), titleWidth, topBarHeight);
  if (top.pressed && replay_) app.back();
  if (top.pressed && !replay_) dialog_.open(Dialog::menu);

  if (barHasRoomForButtons(ui)) drawBarButtons(ui, top.rest, withTools);
  if (wide) {
    drawWideBar(ui, top.rest);
  } else {
    const Rect strip = screen.cutTop(5);
    if (!battle_.shownScene().isExploring()) drawPhases(ui, strip, phases);
  }
  if (battle_.setup().isDelve()) drawSupplies(ui, screen.cutTop(28), battle_);
  if (berth != Berth::corner && barHasRoomForButtons(ui)) drawTicker(ui, screen.cutTop(22));
}

void BattleScreen::drawTicker(Ui& ui, Rect row) {
  Painter::box(row, palette::panel);
  row = row.inset(8, 0);

  // The viewer's standing is on the left of an enemy's.
  const std::vector<Seat> seats = seatsFromViewer(battle_);
  for (const Seat seat : {seats.back(), seats.front()})
    row.right -= view().drawStanding(ui, Rect(row).cutRight(100), seat);

  const std::string latest = log_.latestInBrief();
  ui.text(row, latest, sans(14, palette::text));
  ui.explain(row, "The last roll", log_.latest());
}

void BattleScreen::drawBarButtons(Ui& ui, Rect& row, bool withTools) {
  // With no room for the table's own card, its button takes the place of sharing, which it leads to.
  if (withTools && battle_.table() != nullptr) {
    if (tableButton(ui, row.cutRight(touchSize), *battle_.table())) dialog_.open(Dialog::table);
  } else if (!replay_ && barButton(ui, row, "Share", Icon::share)) {
    dialog_.open(Dialog::share);
  }
  if (barButton(ui, row, "Dice log", Icon::dice)) dialog_.open(Dialog::log);
  if (withTools) map_.drawTools(ui, row.cutRight(2 * touchSize));
}

void BattleScreen::drawWideBar(Ui& ui, Rect bar) {
  if (barButton(ui, bar, "Rulebook", Icon::book)) ui.openRule("");

  const Button hint{.look = Look::quiet, .refusal = battle_.whyNotReady()};
  if (!replay_ && !offMap() && button(ui, bar.cutRight(56, 4), "Hint", hint)) dialog_.open(Dialog::hint);

  if (!battle_.setup().isDelve() || battle_.shown().round > 0) drawPhases(ui, bar.inset(0, 6), view().phases());
}

void BattleScreen::drawMore(Ui& ui, Rect& column) {
  // It is on the frame's colour, like the cards that it stands in for.
  const On frame(ui, onPanel);
  column.top += 8;
  Painter::box(column.inset(-8, 0).clippedTo(Clip::current().inset(0, -8)), palette::ground, 8);
  column.top += 8;
  if (!barHasRoomForButtons(ui)) {
    Rect row = column.cutTop(touchSize, 4);
    drawBarButtons(ui, row, !offMap());
  }

  view().drawOrder(ui, column.cutTop(36, 8));
  view().drawForces(ui, column);
}

}  // namespace mettle::ui
