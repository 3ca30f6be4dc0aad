#include "ui/battle/battle.hpp"

#include <chrono>

#include "ui/battle/words.hpp"

namespace mettle::ui {

Battle::Battle(Match match, std::string key, std::size_t seen)
    : match_(std::move(match)),
      key_(std::move(key)),
      playback_(match_.record(), seen),
      viewer_(localSeats(match_).empty() ? 0 : localSeats(match_)[0]),
      shared_(localSeats(match_).size() > 1),
      dirty_(key_.empty()) {}

bool Battle::ready() const {
  return !replaying() && !finishing_ && match_.awaitsPerson() &&
         (playback_.caughtUp(record()) || record().events.size() == ownEvents_);
}

Battle::Change Battle::changeSince(Seen& seen) const {
  const Seen before = std::exchange(seen, {version_, ready(), playback_.shown()});
  if (before.version != seen.version || before.ready != seen.ready) return Change::question;
  return before.shown != seen.shown ? Change::shown : Change::none;
}

void Battle::changed() {
  ++version_;
  dirty_ = true;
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
  if ((std::exchange(personActed_, false) || !thinking) && std::exchange(dirty_, false))
    saved_ = app.save(ui, key_, record());
  if (skipping_) playback_.jumpToEnd(record());
  skipping_ = skipping_ && thinking;
  playback_.advance(ui, record(), SIZE_MAX);
  viewer_ = viewer();
}

void Battle::submit(Ui& ui, std::span<const Action> actions) {
  if (!playback_.caughtUp(record())) playback_.jumpToEnd(record());
  for (const Action& action : actions) {
    if (const Verdict verdict = match_.act(action, &action != actions.data())) {
      ui.alert(*verdict);
      break;
    }
    changed();
  }
  personActed_ = true;
  // A reveal is news even to the one whose bid brought it about.
  ownEvents_ = actions.back().verb == Verb::bid ? 0 : record().events.size();
  ui.animate();
}

void Battle::finishPhase() { finishing_ = part(); }

bool Battle::standIn() {
  // Another player may be asked to defend in the middle of it, and then the person takes over again.
  if (!finishing_ || !match_.awaitsPerson() || part() != finishing_) {
    finishing_.reset();
    return false;
  }
  const Action action = match_.advice().first;
  if (match_.act(action) || action.verb == Verb::bid) finishing_.reset();
  return true;
}

void Battle::delegate(bool delegates) {
  match_.delegate(delegates);
  changed();
}

void Battle::replayTo(std::size_t events, bool acted) {
  replayTo_ = events;
  if (!acted) playback_.jumpTo(record(), events);
}

void Battle::undo() {
  match_.undo();
  ++undone_;
  playback_.jumpToEnd(record());
  changed();
}

}  // namespace mettle::ui
