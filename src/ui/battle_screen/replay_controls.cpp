#include "ui/battle_screen/replay_controls.hpp"

#include "core/changes.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

/// The first stop at or after a count of events.
std::size_t stopAt(const std::vector<std::size_t>& stops, std::size_t events) {
  return static_cast<std::size_t>(std::ranges::lower_bound(stops, events) - stops.begin());
}

std::string branchLabel(const Setup& setup, int round) {
  if (round == 0) return "Branch from deployment";
  return formatted("Branch from {} {}", setup.facts().roundWord, round);
}

}  // namespace

ReplayControls::ReplayControls(Battle& battle) : battle_(battle), stops_(Playback::stopsOf(battle.record())) {
  for (const Bookmark& round : battle.record().rounds) rounds_.push_back(stopAt(stops_, round.events));
  battle.replayTo(stops_[0], false);
}

void ReplayControls::draw(Ui& ui, App& app, Rect rect) {
  const std::size_t at = stopAt(stops_, battle_.playback().shown());
  if (at >= lastStop()) playing_ = false;

  Rect steps = rect.cutBottom(touchSize);
  Rect branching;
  const bool hasRowForBranching = rect.height() > 90;
  if (hasRowForBranching) {
    branching = rect.cutBottom(touchSize + 8).inset(0, 4);
  } else {
    branching = steps.cutRight(steps.width() * 0.42F, 6);
  }

  const std::optional<std::size_t> dragged = slider(ui, rect, "Place in the replay", at, lastStop(), rounds_);
  if (dragged && *dragged != at) jumpTo(ui, *dragged);

  drawSteps(ui, steps, at);
  drawBranching(ui, app, branching);
}

void ReplayControls::goTo(Ui& ui, std::size_t stop, bool acted) {
  battle_.replayTo(stops_[std::min(stop, lastStop())], acted);
  playing_ = false;
  ui.animate();
}

void ReplayControls::playOrPause(Ui& ui, std::size_t at) {
  if (playing_) {
    jumpTo(ui, at);
    return;
  }

  jumpTo(ui, at == lastStop() ? 0 : at);
  playTo(ui, lastStop());
  playing_ = true;
}

void ReplayControls::stepOn(Ui& ui, std::size_t at) {
  // A second press does not wait for the first to be acted out.
  const bool acting = battle_.playback().acting(battle_.record()) != nullptr;
  if (acting) {
    jumpTo(ui, at + 1);
    playTo(ui, at + 2);
  } else {
    playTo(ui, at + 1);
  }
}

void ReplayControls::drawSteps(Ui& ui, Rect row, std::size_t at) {
  Button back{.sign = Sign::back, .text = ""};
  if (at == 0) back.refusal = "This is the start.";
  if (button(ui, row.column(0, 3, 6), "Step back", back)) jumpTo(ui, at - 1);

  const Button play{.look = Look::solid, .sign = playing_ ? Sign::pause : Sign::play, .text = ""};
  if (button(ui, row.column(1, 3, 6), playing_ ? "Pause" : "Play", play)) playOrPause(ui, at);

  Button forward{.sign = Sign::forward, .text = ""};
  if (at == lastStop()) forward.refusal = "This is the end.";
  if (button(ui, row.column(2, 3, 6), "Step on", forward)) stepOn(ui, at);
}

void ReplayControls::drawBranching(Ui& ui, App& app, Rect rect) {
  const std::optional<Bookmark> point = battle_.match().branchPoint(battle_.playback().shown());
  if (changes(branchesAt_, point ? std::optional(point->events) : std::nullopt))
    branchStart_ = point ? battle_.record().tableAfter(point->events) : Table{};

  Button style{.icon = Icon::flag};
  if (rect.width() < 190) style.text = "Branch here";
  if (branchStart_.over()) style.refusal = "This copy's history has no round that could be played again.";

  if (button(ui, rect, branchLabel(battle_.setup(), branchStart_.round), style)) branch(ui, app);
}

void ReplayControls::branch(Ui& ui, App& app) const {
  // A branch of a branch is marked only once.
  constexpr std::string_view mark = " (branch)";
  const std::string& title = battle_.setup().title;
  const std::string marked = suffixed(title.substr(0, title.find(mark)), mark, maxNameLength);
  const std::string unused = app.library.unusedTitle(store::Shelf::battles, marked);

  Match branched = battle_.match().branched(battle_.playback().shown(), app.newSeed(), unused);
  app.go(battleScreen(std::move(branched), ""));
  ui.inform("This is a new battle, with new dice. The one that it came from is unchanged.");
}

}  // namespace mettle::ui
