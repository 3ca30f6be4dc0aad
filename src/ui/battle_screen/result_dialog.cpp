#include "ui/battle_screen/result_dialog.hpp"

#include <ranges>

#include "match/arrivals.hpp"
#include "match/series.hpp"
#include "ui/battle_screen/luck_panel.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/open_table.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/plot_words.hpp"
#include "ui/words/story.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// Why it ended, and when.
std::string endingOf(const Match& match) {
  if (match.setup().isDelve()) return reasonOf(match);

  const int round = match.table().round;
  if (round == 0) return formatted("{} It ended in deployment.", reasonOf(match));
  return formatted("{} It ended in {} {}.", reasonOf(match), match.setup().facts().roundWord, round);
}

/// What is known of the other end's honesty, once a battle by link is over.
std::string_view auditOf(const Match& match) {
  const Record& record = match.record();
  if (!record.ownEnd) return {};
  if (record.ownEnd->unchecked) return "A move came from another version of Mettle, and could not be checked.";
  if (!match.setup().facts().hasBids) return "Every move and die has been checked.";

  const bool audited = record.link->of(otherEnd(record.ownEnd->end)).audited;
  if (audited) return "Every move, die and bid has been checked, and your friend's pluck audited.";
  return "Your friend's last link lets their pluck be audited.";
}

/// The same at a live table.
std::string_view auditAt(const live::SharedTable& table) {
  if (!table.setup().facts().hasBids) return {};

  const bool audited = std::ranges::all_of(table.state().pledges, &remote::SeatPledge::audited);
  return audited ? "Every player's pluck has been audited." : "Some pluck has yet to be audited.";
}

/// The same battle again, or the next of its series, with this device as its host.
Setup hostedHere(Setup setup, const Match& match) {
  if (!match.record().ownEnd && !match.record().atTable) return setup;

  const Controller away = match.record().atTable ? Controller::remote : Controller::guest;

  for (Seat seat = 0; seat < setup.players.size(); ++seat) {
    // A seat may have moved in a sequel, but it keeps its banner.
    const auto isSame = [&](Seat earlier) { return match.setup().bannerOf(earlier) == setup.bannerOf(seat); };
    const auto isOnItsSide = [&](Seat earlier) {
      return match.setup().players[earlier].side == setup.players[seat].side;
    };
    const auto earlier = std::views::iota(Seat{0}, static_cast<Seat>(match.setup().players.size()));
    auto was = std::ranges::find_if(earlier, isSame);
    if (was == earlier.end()) was = std::ranges::find_if(earlier, isOnItsSide);

    Controller& controller = setup.players[seat].controller;
    if (isPerson(controller)) controller = match.isLocal(*was) ? Controller::human : away;
  }
  return setup;
}

void drawWayOnFromLesson(Ui& ui, App& app, Rect rect, GameId game) {
  const Button style{.look = Look::primary, .icon = Icon::swords};

  switch (game) {
    case GameId::brigandine:
    case GameId::warband:
      if (button(ui, rect, "Play a real battle", style)) app.go(playNowScreen(app));
      break;
    case GameId::bravado:
      if (button(ui, rect, "Set up a real battle", style)) app.go(bravadoSetup(std::nullopt));
      break;
  }
}

void drawRematch(Ui& ui, App& app, Rect rect, const Match& match, Look look) {
  Button style{.look = look};
  if (look == Look::primary) style.icon = Icon::swords;
  if (!button(ui, rect, match.setup().isDelve() ? "Try it again" : "Fight again", style)) return;

  Setup again = match.setup();
  again.forces = withoutArrivals(std::move(again.forces));
  startBattle(ui, app, hostedHere(std::move(again), match));
}

/// F19: what comes next, if it is one of a series.
std::string wordsOfSeries(const Match& match, const std::optional<Setup>& sequel) {
  if (match.setup().later.empty()) return {};
  if (!sequel)
    return sequelOf(match) == 0 ? "The series ends here." : "Too few are left to go on, so the series ends here.";

  return formatted("The survivors go on to {}.", sequel->title);
}

/// The gold button. Returns whether the player asked to send the last link.
bool drawWayOn(Ui& ui, App& app, Rect rect, const Battle& battle, const std::optional<Setup>& sequel) {
  if (battle.moveIsReady()) return button(ui, rect, "Send the last link", {.look = Look::primary, .icon = Icon::share});

  if (battle.keeper().leave) {
    if (button(ui, rect, battle.keeper().wayBack, {.look = Look::primary})) battle.leave(app);
  } else if (battle.setup().playMode.coached) {
    drawWayOnFromLesson(ui, app, rect, battle.setup().game());
  } else if (battle.setup().isDelve() && battle.table() == nullptr) {
    drawRematch(ui, app, rect.cutRight(ui.narrow() ? 110 : 160, 8), battle.match(), Look::plain);
    if (button(ui, rect, "Another delve", {.look = Look::primary, .icon = Icon::lantern})) app.go(delveSetup());
  } else if (!sequel) {
    drawRematch(ui, app, rect, battle.match(), Look::primary);
  } else {
    drawRematch(ui, app, rect.cutRight(ui.narrow() ? 110 : 160, 8), battle.match(), Look::plain);
    if (button(ui, rect, "On to the next battle",
               {.look = Look::primary, .icon = Icon::advance, .text = "Next battle"})) {
      ui.inform(sequel->briefing);
      startBattle(ui, app, hostedHere(*sequel, battle.match()));
    }
  }
  return false;
}

/// Returns whether the player asked to look at the field.
bool drawOtherWays(Ui& ui, App& app, Rect row, const Match& match) {
  const Button style{.text = ui.narrow() ? "The field" : "Look at the field"};
  const bool looks = button(ui, row.column(0, 3, 8), "Look at the field", style);

  if (button(ui, row.column(1, 3, 8), "Replay")) app.visit(replayScreen(match));
  if (button(ui, row.column(2, 3, 8), "Home")) app.go(homeScreen());
  return looks;
}

void drawFate(Ui& ui, Rect row, const Battle& battle, const GameView& view, PieceId id) {
  const Surface& surface = ui.surface;
  const Piece& piece = battle.shown().pieces[id];
  const std::string& name = battle.match().nameOf(id);
  const bool isDelve = battle.setup().isDelve();
  const bool remains = piece.present() || (isDelve && piece.presence == Presence::withdrawn);

  std::string fate = isDelve ? "Alive" : "On the field";
  Colour colour = surface.done;
  if (!remains) {
    fate = capitalised(wordsFor(piece.presence));
    colour = surface.muted;
  } else if (piece.grade() == Grade::D) {
    fate = "At grade D";
    colour = surface.harm;
  } else if (piece.has(Marker::exhausted)) {
    fate = "Exhausted";
    colour = surface.harm;
  }
  ui.expose(row, concat(name, ": ", fate), {Role::paragraph});

  const float opacity = remains ? 1 : 0.4F;
  view.drawPiece(ui, id, {row.cutLeft(34, 8).middle(), 15, opacity});

  const float fateWidth = ui.text(row, fate, sans(14, colour), Align::right);
  row.right -= fateWidth + 6;
  ui.text(row, name, sans(16, surface.text));
}

void drawSideResult(Ui& ui, Rect& column, const Battle& battle, const GameView& view, const Retrospect& told,
                    Side side) {
  const auto isOnThisSide = [&](const Piece& piece) { return piece.side == side && piece.known(); };
  if (std::ranges::none_of(battle.shown().pieces, isOnThisSide)) return;

  const Style heading = serif(19, ui.surface.ofSide(side));
  ui.label(column.cutTop(28, 2), battle.setup().nameOfSide(side), heading, Align::left, Role::heading);
  drawLuck(ui, column, told.fortunes[side]);

  const auto& pieces = battle.shown().pieces;
  for (PieceId id = 0; id < pieces.size(); ++id) {
    if (pieces[id].side == side && pieces[id].known()) drawFate(ui, column.cutTop(38), battle, view, id);
  }
  column.top += 10;
}

void drawRetrospect(Ui& ui, Rect& column, const Battle& battle, const GameView& view, const Retrospect& told) {
  for (const std::string& line : told.story) ui.paragraph(column, line, sans(16, ui.surface.text), 3);
  column.top += 10;

  // The sides stand beside one another, or on a narrow screen one under the other.
  float bottom = column.top;
  for (const Side side : {Side{0}, Side{1}}) {
    Rect half = ui.narrow() ? Rect{column.left, bottom, column.right, column.bottom} : column.column(side, 2, 28);
    drawSideResult(ui, half, battle, view, told, side);
    bottom = std::max(bottom, half.top);
  }
  column.top = bottom;

  if (battle.record().abridged)
    ui.paragraph(column, "Luck counts only the history that this copy holds.", sans(14, ui.surface.muted));
}

}  // namespace

Retrospect retrospectOf(const Match& match) {
  Retrospect told{fortunesOf(match.record()), storyOf(match), nextBattle(match)};
  if (match.table().outcome.ending != Ending::fated) return told;

  for (const Event& event : match.record().events) {
    const auto* triggered = std::get_if<Triggered>(&event);
    if (triggered != nullptr && triggered->state == TriggerState::fired)
      told.lastTale = taleOf(match.setup(), match.scene().story().triggers[triggered->trigger]);
  }
  return told;
}

Dialog resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view, const Retrospect& told) {
  const Match& match = battle.match();
  Dialog next = Dialog::result;

  const bool closed = dialog(ui, verdictOf(match), 680, [&](Rect& column) {
    ui.paragraph(column, endingOf(match), sans(17, ui.surface.text), 8);
    ui.paragraph(column, battle.table() != nullptr ? auditAt(*battle.table()->table()) : auditOf(match),
                 sans(15, ui.surface.muted), 8);

    const Progress& progress = match.table().progress;
    const std::string tasks = match.setup().isDelve() ? formatted("The goal: {}", goalsOf(match.setup(), progress))
                                                      : joined(tasksOf(match.setup(), progress), " ");
    ui.paragraph(column, joined({told.lastTale, tasks, wordsOfSeries(match, told.sequel)}, " "),
                 sans(16, ui.surface.text), 8);
    if (drawWayOn(ui, app, column.cutTop(54, 8), battle, told.sequel)) next = Dialog::share;
    if (drawOtherWays(ui, app, column.cutTop(touchSize, 12), match)) next = Dialog::none;

    drawRetrospect(ui, column, battle, view, told);
  });
  return closed ? Dialog::none : next;
}

}  // namespace mettle::ui
