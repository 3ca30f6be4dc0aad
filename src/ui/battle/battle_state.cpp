#include "ui/battle/battle_state.hpp"

#include "core/changes.hpp"
#include "remote/link.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

BattleState::BattleState(Match match, std::size_t seen, bool unsaved, live::Device* device)
    : match_(std::move(match)),
      playback_(match_.record(), seen),
      shownScene_(match_.scene()),
      device_(device),
      oldEvents_(playback_.shown()),
      unsaved_(unsaved) {
  if (device_ != nullptr) battleAtTable_ = device_->table()->state().battles;
  followTable();
  findSeats();
}

const Field& BattleState::field() const {
  if (!shownScene_.table().progress.hasSameGround(shown().progress)) shownScene_.show(shown());
  return shownScene_.field();
}

const Scene& BattleState::shownScene() const {
  shownScene_.show(shown());
  return shownScene_;
}

void BattleState::findSeats() {
  const auto seats = localSeats(match_);
  if (!seats.empty() && !seats.contains(viewer_)) viewer_ = seats[0];
  shared_ = seats.size() > 1;
}

void BattleState::followTable() {
  if (device_ == nullptr || tableHasMovedOn()) return;
  if (!changes(followed_, std::optional(std::pair(device_->replica().version(), device_->isStopped())))) return;

  const Match& kept = *device_->table()->match();
  const Events& events = kept.record().events;
  // A pass leaves no event, so taking one back shows only in the count of decisions.
  const bool goesOn = std::ranges::mismatch(record().events, events).in1 == record().events.end() &&
                      kept.record().decisions >= record().decisions;
  const bool same = goesOn && events.size() == record().events.size() && kept.record().step == record().step &&
                    kept.record().decisions == record().decisions && kept.setup() == setup();

  // A friend's sealed bid is no new question, and must not disturb the one that the player is pondering.
  if (same) {
    MatchControls(match_).record().undo = kept.record().undo;
  } else {
    match_ = kept;
  }
  device_->standpoint().show(match_, device_->isStopped());
  findSeats();

  if (!goesOn) {
    rewritten();
  } else if (!same) {
    changed();
  }
}

Objection BattleState::act(const Action& action, bool joined) {
  if (device_ == nullptr) return match_.act(action, joined);

  Objection objection = match_.judge(action);
  if (!objection) objection = device_->answer(match_.prompt().seat, action, joined);
  followTable();
  return objection;
}

std::span<const Event> BattleState::news() const {
  const std::size_t end = playback_.shown();
  return std::span(record().events).first(end).subspan(std::min(oldEvents_, end));
}

BattleState::Change BattleState::changeSince(Seen& seen) const {
  const Seen before = seen;
  seen = {version_, ready(), playback_.shown()};

  if (before.version != seen.version || before.ready != seen.ready) return Change::question;
  if (before.shown != seen.shown) return Change::shown;
  return Change::none;
}

bool BattleState::ready() const {
  if (replaying() || repetition_ || questionHeld_ || !match_.awaitsPerson()) return false;

  const bool onlyOwnMoveIsUnseen = record().events.size() == ownEvents_;
  return playback_.caughtUp(record()) || onlyOwnMoveIsUnseen;
}

Objection BattleState::takeActions(std::span<const Action> actions) {
  if (!playback_.caughtUp(record())) playback_.jumpToEnd(record());
  oldEvents_ = record().events.size();

  Objection objection;
  for (std::size_t i = 0; i < actions.size(); ++i) {
    const bool joinsPrevious = i > 0;
    objection = act(actions[i], joinsPrevious);
    if (objection) break;
    changed();
  }

  personActed_ = true;
  // A reveal is news even to the one whose bid brought it about, and so is whatever a party comes upon.
  const bool isNews =
      actions.back().verb == Verb::bid || actions.back().verb == Verb::explore || match_.scene().isExploring();
  ownEvents_ = isNews ? 0 : record().events.size();
  return objection;
}

Objection BattleState::takeDice(const std::optional<Faces>& faces) {
  const Objection objection = match_.enterDice(faces);
  personActed_ = true;
  changed();
  return objection;
}

Objection BattleState::takeFacts(std::span<const Fact> facts) {
  const Objection objection = match_.tell(facts);
  personActed_ = true;
  changed();
  return objection;
}

Objection BattleState::takeAmendment(const Amendment& amendment) {
  const Objection objection =
      device_ != nullptr ? device_->submit(remote::Refereeing{amendment}) : match_.amend(amendment);
  followTable();
  rewritten();
  return objection;
}

void BattleState::repeat(Answers next, Spell spell) {
  oldEvents_ = record().events.size();
  repetition_ = Repetition{std::move(next), spell, currentPart(spell)};
}

void BattleState::undo() {
  if (device_ != nullptr) {
    device_->submit(remote::Undone{});
    followTable();
  } else {
    match_.undo();
  }
  rewritten();
}

void BattleState::delegate(bool delegates) {
  remote::delegate(match_, delegates);
  changed();
}

void BattleState::setPlayMode(PlayMode playMode) {
  match_.setPlayMode(playMode);
  changed();
}

void BattleState::replayTo(std::size_t events, bool acted) {
  replayTo_ = events;
  if (!acted) playback_.jumpTo(record(), events);
}

bool BattleState::playOn(const std::function<bool()>& timeIsUp) {
  busy_ = false;
  while (!busy_ && (match_.advance() || stepRepetition())) {
    if (!match_.thinking()) changed();
    busy_ = timeIsUp();
  }
  return busy_;
}

bool BattleState::takeDueSave() {
  // What the computer has done so far it would do again after a reload, so that can wait until it has finished.
  const bool due = unsaved_ && (personActed_ || !busy_);

  personActed_ = false;
  if (due) unsaved_ = false;
  return due;
}

Playback::Effects BattleState::show(double now, Tempo tempo) {
  if (replayTo_) return playback_.advance(record(), *replayTo_, now, tempo);

  if (skipping_) playback_.jumpToEnd(record());
  if (!busy_) skipping_ = false;

  Playback::Effects effects = playback_.advance(record(), SIZE_MAX, now, tempo);
  viewer_ = viewer();
  return effects;
}

BattleState::Part BattleState::currentPart(Spell spell) const {
  Part part{match_.table().round, match_.table().phase, match_.prompt().seat};
  if (spell == Spell::wholePhase) part.seat = nobody;
  if (spell == Spell::ownRound) part.phase = 0;
  return part;
}

/// Gives the next answer of `repeat`, or ends it. Returns whether it did either.
bool BattleState::stepRepetition() {
  if (!repetition_ || match_.prompt().asking == Asking::dice || match_.awaitsFacts()) return false;

  if (!answerFor(*repetition_)) repetition_.reset();
  return true;
}

/// Returns whether the repetition goes on.
bool BattleState::answerFor(Repetition& repetition) {
  // Another player may be asked to defend in the middle of it, and then the person takes over again.
  if (!match_.awaitsPerson() || currentPart(repetition.spell) != repetition.part) return false;

  const std::optional<Action> action = repetition.next(match_);
  if (!action) return false;

  const bool joinsPrevious = repetition.begun && match_.canUndo();
  repetition.begun = personActed_ = true;
  const Objection objection = act(*action, joinsPrevious);
  return !objection && (action->verb != Verb::bid || repetition.spell == Spell::ownRound);
}

void BattleState::changed() {
  ++version_;
  unsaved_ = true;
}

/// After a change that may have taken events back.
void BattleState::rewritten() {
  repetition_.reset();
  oldEvents_ = std::min(oldEvents_, record().events.size());
  ++undone_;
  playback_.jumpToEnd(record());
  changed();
}

}  // namespace mettle::ui
