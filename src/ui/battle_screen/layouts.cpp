// The battle screen's two layouts, wide and compact, and the parts that they share.
#include "ui/battle/phase_bar.hpp"
#include "ui/battle_screen/battle_screen.hpp"
#include "ui/battle_screen/roll_banner.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// "Round 3 of 12"
std::string roundLine(const Battle& battle) {
  const int round = battle.shown().round;
  std::string line = roundOf(battle.setup(), round);
  if (round != 0) line = formatted("{} of {}", line, battle.setup().battlefield.goals.limit);

  if (battle.replaying()) return concat("Replay · ", line);
  return line;
}

/// An icon, cut from the right of the bar.
bool barButton(Ui& ui, Rect& bar, std::string_view name, Icon icon, float gap = 4) {
  return button(ui, bar.cutRight(touchSize, gap), name, {.icon = icon, .text = ""});
}

/// The advice shares its strip with the log, or takes all of it if the log would be too narrow.
float adviceWidthIn(float strip, bool spreads) {
  const float wanted = spreads ? std::min(strip, 640.0F) : std::clamp(strip * 0.56F, 340.0F, 560.0F);
  const float narrowestLog = spreads ? 280 : 200;

  return strip - wanted < narrowestLog ? strip : wanted;
}

}  // namespace

/// The forces are down the left, and the map has a strip beneath it.
void BattleScreen::drawWide(Ui& ui, App& app, Rect screen) {
  const float sideWidth = screen.width() < 1400 ? 288 : 312;
  drawWideHeader(ui, app, screen, sideWidth);

  screen = screen.inset(12);
  const float stripHeight = screen.height() > 700 ? 184 : 164;
  Rect forces = screen.cutLeft(sideWidth, 12);
  const Rect strip = screen.cutBottom(stripHeight, 12);
  const Rect field = drawField(ui, app, screen, true);

  view().drawOrder(ui, forces.cutTop(36, 8));
  scrollArea(ui, forces, "forces", [&](Rect& column) { view().drawForces(ui, column, forces.height()); });

  drawWideStrip(ui, app, strip, field);
}

void BattleScreen::drawWideHeader(Ui& ui, App& app, Rect& screen, float sideWidth) {
  const float shareWidth = screen.width() < 1200 ? touchSize : 96;
  Rect bar = drawHeader(ui, app, screen, battle_.setup().title, sideWidth - touchSize, shareWidth);

  if (!replay_ && !offMap()) {
    if (button(ui, bar.cutRight(56, 4), "Hint", {.refusal = battle_.whyNotReady()})) dialog_.open(Dialog::hint);
  }
  if (barButton(ui, bar, "Rulebook", Icon::book)) ui.openRule("");
  if (barButton(ui, bar, "Dice log", Icon::dice, 12)) dialog_.open(Dialog::log);

  drawPhases(ui, bar.inset(0, 4), view().phases());
}

/// From the left: the log, the advice and the decision.
void BattleScreen::drawWideStrip(Ui& ui, App& app, Rect strip, Rect field) {
  const float panelWidth = std::clamp(strip.width() * 0.26F, 230.0F, 320.0F);
  const Rect panel = strip.cutRight(panelWidth, 12);

  const float adviceWidth = adviceWidthIn(strip.width(), adviceSpreads());
  drawAdvice(ui, strip.cutRight(adviceWidth, 12));
  if (!strip.empty() && log_.drawPanel(ui, strip)) dialog_.open(Dialog::log);

  if (replay_) {
    replay_->draw(ui, app, panel);
  } else {
    ask(ui, app, panel, field, false);
  }
}

/// The map has one panel beside or beneath it, with the selected piece, the advice and the decision.
void BattleScreen::drawCompact(Ui& ui, App& app, Rect screen) {
  constexpr float tallestAdvice = 260;
  const bool showsSelection = !adviceSpreads() && !offMap();
  Rect panel = cutCompactPanel(screen);

  const Phases phases = view().phases();
  drawCompactHeader(ui, app, screen, phases);
  Rect phaseBar = screen.cutTop(32);
  drawLogUnderMap(ui, screen);
  const Rect field = drawField(ui, app, screen, false);

  Painter::box(phaseBar, palette::panel);
  phaseBar = phaseBar.inset(12, 0);
  view().drawOrder(ui, phaseBar.cutRight(116, 8).inset(0, 2));
  drawPhases(ui, phaseBar.inset(0, 11), phases);

  Painter::box(panel, palette::panel);
  panel = panel.inset(12, 10);
  if (showsSelection) view().drawSelection(ui, panel.cutTop(72, 6));

  if (replay_) {
    replay_->draw(ui, app, panel.cutBottom(88, 6));
  } else {
    ask(ui, app, panel.cutBottom(78, 6), field, true);
  }
  drawAdvice(ui, panel.cutTop(std::min(panel.height(), tallestAdvice)));
}

Rect BattleScreen::cutCompactPanel(Rect& screen) {
  const bool sideways = screen.width() > screen.height() * 1.15F;
  if (sideways) return screen.cutRight(std::clamp(screen.width() * 0.42F, 300.0F, 400.0F));

  const bool hasLittleAdvice = offMap() && !viewAsks();
  if (hasLittleAdvice) return screen.cutBottom(216);
  return screen.cutBottom(std::min(336.0F, screen.height() * 0.46F));
}

void BattleScreen::drawCompactHeader(Ui& ui, App& app, Rect& screen, const Phases& phases) {
  constexpr float roomForButtons = 224;
  std::string title = battle_.setup().title;
  if (phases.current && !finished()) title = phases.names[*phases.current];

  Rect bar = drawHeader(ui, app, screen, title, screen.width() - roomForButtons, touchSize);
  if (barButton(ui, bar, "Dice log", Icon::dice)) dialog_.open(Dialog::log);
  if (barButton(ui, bar, "Forces", Icon::barbute)) dialog_.open(Dialog::forces);
}

/// On an upright tablet the log takes the height that the board leaves.
void BattleScreen::drawLogUnderMap(Ui& ui, Rect& screen) {
  constexpr float shortest = 140;
  constexpr float tallest = 300;

  const Map& map = battle_.field().map;
  const float boardHeight = screen.width() * real(map.rows * rowHeight / map.columns);
  const float spare = screen.height() - boardHeight - 8;
  if (ui.narrow() || offMap() || spare <= shortest) return;

  const Rect rect = screen.cutBottom(std::min(spare, tallest));
  if (log_.drawPanel(ui, rect.inset(12, 8))) dialog_.open(Dialog::log);
}

/// Returns the room that is left in the bar.
Rect BattleScreen::drawHeader(Ui& ui, App& app, Rect& screen, std::string_view title, float titleWidth,
                              float shareWidth) {
  const std::string subtitle = roundLine(battle_);
  if (replay_) {
    const Header top = header(ui, screen, "Leave the replay", Sign::back, title, subtitle, titleWidth);
    if (top.pressed) app.back();
    return top.rest;
  }

  Header top = header(ui, screen, "Menu", Sign::menu, title, subtitle, titleWidth);
  if (top.pressed) dialog_.open(Dialog::menu);

  const Button share{.icon = Icon::share, .text = shareWidth > touchSize ? "Share" : ""};
  if (button(ui, top.rest.cutRight(shareWidth, 4), "Share", share)) dialog_.open(Dialog::share);
  return top.rest;
}

/// The map, or what stands in its place. Returns where it is.
Rect BattleScreen::drawField(Ui& ui, App& app, Rect rect, bool framed) {
  if (battle_.setup().playMode.coached && !replay_ && !finished()) coach_.draw(ui, rect, battle_, view());

  if (offMap()) {
    Rect list = rect.inset(framed ? 0 : 12, 0);
    list.bottom -= touchSize + 12;
    offMapDesk_.drawPieces(ui, list, battle_, view(), referee_);
  } else {
    map_.draw(ui, app, rect, framed, battle_, view(), referee_, hint_);
    rect = map_.room();
  }

  if (const Rolled* rolled = rolling()) drawRollOver(ui, rect, *rolled);
  return rect;
}

/// The dice go at the top, unless they would hide what they are thrown for.
void BattleScreen::drawRollOver(Ui& ui, Rect field, const Rolled& rolled) {
  const bool goesLow = !offMap() && map_.actionIsHigh(battle_);
  const Rect room = goesLow ? field.cutBottom(rollBannerRoom) : field;

  const Side side = battle_.setup().players[rolled.seat].side;
  drawRollBanner(ui, room, rolled, view().wordsFor(rolled), side, battle_.playback().progress());
}

}  // namespace mettle::ui
