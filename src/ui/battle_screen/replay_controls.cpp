#include "ui/battle_screen/replay_controls.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// The first stop at or after a count of events.
std::size_t stopAt(const std::vector<std::size_t>& stops, std::size_t events) {
  return static_cast<std::size_t>(std::ranges::lower_bound(stops, events) - stops.begin());
}

}  // namespace

ReplayControls::ReplayControls(Battle& battle) : battle_(battle), stops_(Playback::stopsOf(battle.record())) {
  for (const Bookmark& round : battle.record().rounds) rounds_.push_back(stopAt(stops_, round.events));
  battle.replayTo(stops_[0], false);
}

void ReplayControls::draw(Ui& ui, App& app, Rect rect) {
  const std::size_t last = stops_.size() - 1;
  const std::size_t at = stopAt(stops_, battle_.playback().shown());
  playing_ = playing_ && at < last;
  const auto go = [&](std::size_t stop, bool acted) {
    battle_.replayTo(stops_[std::min(stop, last)], acted);
    playing_ = false;
    ui.animate();
  };
  Rect buttons = rect.cutBottom(touchSize);
  const Rect branching =
      rect.height() > 90 ? rect.cutBottom(touchSize + 8).inset(0, 4) : buttons.cutRight(buttons.width() * 0.42F, 6);
  if (const auto dragged = slider(ui, rect, "Place in the replay", at, last, rounds_); dragged && *dragged != at)
    go(*dragged, false);
  if (button(ui, buttons.column(0, 3, 6), "Step back",
             {.sign = Sign::back, .text = "", .refusal = at == 0 ? "This is the start." : ""}))
    go(at - 1, false);
  if (button(ui, buttons.column(1, 3, 6), playing_ ? "Pause" : "Play",
             {.look = Look::solid, .sign = playing_ ? Sign::pause : Sign::play, .text = ""})) {
    const bool play = !playing_;
    go(play && at == last ? 0 : at, false);
    if (play) go(last, true);
    playing_ = play;
  }
  if (button(ui, buttons.column(2, 3, 6), "Step on",
             {.sign = Sign::forward, .text = "", .refusal = at == last ? "This is the end." : ""})) {
    // A second press does not wait for the first to be acted out.
    const bool busy = battle_.playback().acting(battle_.record()) != nullptr;
    if (busy) go(at + 1, false);
    go(at + (busy ? 2 : 1), true);
  }
  const std::optional<Bookmark> point = battle_.match().branchPoint(battle_.playback().shown());
  const Table start = point ? battle_.record().tableAfter(point->events) : Table{};
  const std::string from = start.round > 0 ? concat(roundWord(battle_.setup()), ' ', start.round) : "deployment";
  if (button(ui, branching, concat("Branch from ", from),
             {.icon = Icon::flag,
              .text = branching.width() < 190 ? std::optional<std::string_view>("Branch here") : std::nullopt,
              .refusal = start.over() ? "This copy's history has no round that could be played again." : ""}))
    branch(ui, app);
}

void ReplayControls::branch(Ui& ui, App& app) const {
  constexpr std::string_view mark = " (branch)";
  const std::string& title = battle_.setup().title;
  const std::string marked = suffixed(title.substr(0, title.find(mark)), mark, maxNameLength);
  const std::string unused = app.library.unusedTitle(store::Shelf::battles, marked);

  app.go(battleScreen(battle_.match().branched(battle_.playback().shown(), app.newSeed(), unused), ""));
  ui.inform("This is a new battle, with new dice. The one that it came from is unchanged.");
}

}  // namespace mettle::ui
