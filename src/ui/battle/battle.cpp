#include "ui/battle/battle.hpp"

#include <chrono>

#include "remote/link.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

Battle::Battle(Match match, Keeper keeper, std::size_t seen)
    : match_(std::move(match)),
      keeper_(std::move(keeper)),
      playback_(match_.record(), seen),
      oldEvents_(playback_.shown()),
      viewer_(localSeats(match_).empty() ? 0 : localSeats(match_)[0]),
      shared_(localSeats(match_).size() > 1),
      dirty_(keeper_.fresh) {}

void Battle::leave(App& app) const {
  if (keeper_.leave) {
    keeper_.leave(app);
  } else {
    app.go(homeScreen());
  }
}

bool Battle::ready() const {
  return !replaying() && !finishing_ && match_.awaitsPerson() &&
         (playback_.caughtUp(record()) || record().events.size() == ownEvents_);
}

Battle::Change Battle::changeSince(Seen& seen) const {
  const Seen before = std::exchange(seen, {version_, ready(), playback_.shown()});
  if (before.version != seen.version || before.ready != seen.ready) return Change::question;
  return before.shown != seen.shown ? Change::shown : Change::none;
}

std::span<const Event> Battle::news() const {
  return std::span(record().events).first(playback_.shown()).subspan(std::min(oldEvents_, playback_.shown()));
}

void Battle::changed() {
  ++version_;
  dirty_ = true;
}

/// After a change that may have taken events back.
void Battle::rewritten() {
  finishing_.reset();
  oldEvents_ = std::min(oldEvents_, record().events.size());
  ++undone_;
  playback_.jumpToEnd(record());
  changed();
}

void Battle::tick(Ui& ui, App& app) {
  if (replayTo_) {
    playback_.advance(ui, record(), *replayTo_);
    return;
  }
  // The computer thinks in slices, so that no frame waits for it.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(2);
  bool thinking = false;
  while (!thinking && (match_.advance() || standIn())) {
    if (!match_.thinking()) changed();
    thinking = std::chrono::steady_clock::now() > deadline;
  }
  if (thinking) ui.animate();
  app.background = [this] {
    if (!match_.thinking()) return Work::none;
    match_.advance();
    if (!match_.thinking()) changed();
    return match_.thinking() ? Work::more : Work::news;
  };
  // What the computer has done so far it would do again after a reload, so that can wait until it has finished.
  if ((std::exchange(personActed_, false) || !thinking) && std::exchange(dirty_, false) && keeper_.save)
    keeper_.save(ui, app, record());
  if (skipping_) playback_.jumpToEnd(record());
  skipping_ = skipping_ && thinking;
  playback_.advance(ui, record(), SIZE_MAX);
  viewer_ = viewer();
}

void Battle::submit(Ui& ui, std::span<const Action> actions) {
  if (!playback_.caughtUp(record())) playback_.jumpToEnd(record());
  oldEvents_ = record().events.size();
  for (const Action& action : actions) {
    if (const Objection objection = match_.act(action, &action != actions.data())) {
      ui.alert(*objection);
      break;
    }
    changed();
  }
  personActed_ = true;
  // A reveal is news even to the one whose bid brought it about.
  ownEvents_ = actions.back().verb == Verb::bid ? 0 : record().events.size();
  ui.animate();
}

void Battle::repeat(Answers next, bool everyone) {
  oldEvents_ = record().events.size();
  finishing_ = {std::move(next), part(everyone)};
}

bool Battle::standIn() {
  if (!finishing_ || match_.awaitsDice()) return false;
  // Another player may be asked to defend in the middle of it, and then the person takes over again.
  const bool same = match_.awaitsPerson() && part(std::get<Seat>(finishing_->part) == nobody) == finishing_->part;
  const std::optional<Action> action = same ? finishing_->next(match_) : std::nullopt;
  if (!action || match_.act(*action, std::exchange(finishing_->begun, true) && match_.canUndo()) ||
      action->verb == Verb::bid)
    finishing_.reset();
  return true;
}

bool Battle::amend(Ui& ui, const std::function<Objection(Match&)>& change) {
  const Objection objection = change(match_);
  if (objection) ui.alert(*objection);
  rewritten();
  ui.animate();
  return !objection;
}

void Battle::setPlayMode(PlayMode playMode) {
  match_.setPlayMode(playMode);
  changed();
}

void Battle::enterDice(Ui& ui, const std::optional<Faces>& faces) {
  if (const Objection objection = match_.enterDice(faces)) ui.alert(*objection);
  personActed_ = true;
  changed();
  ui.animate();
}

void Battle::delegate(bool delegates) {
  remote::delegate(match_, delegates);
  changed();
}

void Battle::replayTo(std::size_t events, bool acted) {
  replayTo_ = events;
  if (!acted) playback_.jumpTo(record(), events);
}

void Battle::undo() {
  match_.undo();
  rewritten();
}

}  // namespace mettle::ui
