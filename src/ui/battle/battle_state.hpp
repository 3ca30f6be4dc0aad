#pragma once

#include <functional>
#include <span>

#include "live/device.hpp"
#include "ui/battle/playback.hpp"

namespace mettle::ui {

/// A match, how much of it the player has been shown, and whether it needs saving. It draws nothing, stores nothing and
/// reads no clock: `Battle` does those for it. Each frame calls `playOn`, `takeDueSave` and `show`, in that order, and
/// a replay only `show`.
class BattleState {
 public:
  /// How far a view has kept up.
  struct Seen {
    int version = -1;
    bool ready = false;
    std::size_t shown = 0;
  };
  enum class Change : std::uint8_t {
    none,
    /// More has been shown of what had already happened.
    shown,
    /// There is a new question, or no longer one.
    question,
  };
  /// How long `repeat` may go on: for one player's part of a phase, for everyone's, or for one player's round.
  enum class Spell : std::uint8_t { ownPart, wholePhase, ownRound };

  using Answers = std::function<std::optional<Action>(const Match&)>;

  /// The events after the first `seen` are acted out. `unsaved` is for a battle that has never been saved.
  /// With a `device`, which must outlive it, the match is a copy of the one at its table, and every act goes there.
  BattleState(Match match, std::size_t seen, bool unsaved, live::Device* device = nullptr);

  const Match& match() const { return match_; }
  const Record& record() const { return match_.record(); }
  const Setup& setup() const { return match_.setup(); }
  /// With its ground as the player has seen it so far.
  const Field& field() const;
  /// All of it as the player has seen it so far.
  const Scene& shownScene() const;
  /// Whether more than one person plays at this screen.
  bool shared() const { return shared_; }

  // What the player has seen.
  const Playback& playback() const { return playback_; }
  const Table& shown() const { return playback_.table(); }
  /// The events that have been shown since a person last acted.
  std::span<const Event> news() const;
  /// What has changed since `seen`, which it brings up to date.
  Change changeSince(Seen& seen) const;
  /// Changes whenever the match does.
  int version() const { return version_; }
  /// Changes whenever events are taken back.
  int undone() const { return undone_; }
  /// The seat whose point of view the screen takes.
  Seat viewer() const { return ready() ? match_.prompt().seat : viewer_; }

  // What the battle is waiting for.
  /// Whether a person is being asked something, and has seen all that led up to it but his own last move.
  bool ready() const;
  /// Keeps it from being ready, while the question is worked out.
  void holdQuestion(bool holds) { questionHeld_ = holds; }
  std::string whyNotReady() const { return std::string(ready() ? "" : notYourMove); }
  /// Whether the battle is over and has been seen to end.
  bool finished() const { return shown().over(); }
  /// Whether a move by link is finished and has been seen, and is there to be sent.
  bool moveIsReady() const { return record().ownEnd && !match_.holdsMove() && showsPresent(); }
  /// Whether real dice are asked for, and all that led up to them has been seen.
  bool awaitsDice() const { return match_.awaitsDice() && showsPresent(); }

  /// F13: the same for facts.
  bool awaitsFacts() const { return match_.awaitsFacts() && showsPresent(); }

  // What a person does.
  /// Takes one or more actions as one step that can be undone. If one is refused, it stops there.
  [[nodiscard]] Objection takeActions(std::span<const Action> actions);
  /// As `Match::enterDice`.
  [[nodiscard]] Objection takeDice(const std::optional<Faces>& faces);
  /// As `Match::tell`.
  [[nodiscard]] Objection takeFacts(std::span<const Fact> facts);
  /// The referee's word, with nothing to act out.
  [[nodiscard]] Objection takeAmendment(const Amendment& amendment);
  /// Answers for whoever is being asked, until there is no answer or the spell is over. It is one step to undo.
  void repeat(Answers next, Spell spell = Spell::ownPart);
  void undo();
  /// Acts nothing out until play next stops.
  void skip() { skipping_ = !replaying(); }
  void delegate(bool delegates);
  void setPlayMode(PlayMode playMode);

  /// Stops play for good, and shows the battle as it was after this many events: at once, or by acting them out.
  void replayTo(std::size_t events, bool acted);
  bool replaying() const { return replayTo_.has_value(); }

  // What goes on by itself.
  /// Whether its live table has gone on to another battle.
  bool tableHasMovedOn() const { return device_ != nullptr && device_->table()->state().battles != battleAtTable_; }
  /// Brings the match up to date with its live table, if it has one.
  void followTable();
  /// Lets the dice, the computer and `repeat` go on until they are done or `timeIsUp`. Returns whether it was.
  bool playOn(const std::function<bool()>& timeIsUp);
  /// Whether the last `playOn` ran out of time.
  bool isBusy() const { return busy_; }
  /// Whether the record should be saved now. It is then taken to have been.
  bool takeDueSave();
  /// Acts out what has happened, as `Playback::advance` does.
  Playback::Effects show(double now, Tempo tempo);

 private:
  /// What must stay the same for a spell to go on.
  struct Part {
    int round = 0;
    int phase = 0;
    Seat seat = nobody;

    bool operator==(const Part&) const = default;
  };
  struct Repetition {
    Answers next;
    Spell spell;
    Part part;
    bool begun = false;
  };

  bool showsPresent() const { return playback_.caughtUp(record()) && !replaying(); }
  Part currentPart(Spell spell) const;
  Objection act(const Action& action, bool joined);
  void findSeats();
  bool stepRepetition();
  bool answerFor(Repetition& repetition);
  void changed();
  void rewritten();

  Match match_;
  Playback playback_;
  /// Brought up to date whenever it is asked for.
  mutable Scene shownScene_;
  live::Device* device_;
  /// Which of the table's battles this is, and how the table stood when it was last followed.
  std::uint32_t battleAtTable_ = 0;
  std::optional<std::pair<std::uint32_t, bool>> followed_;
  /// The events up to here are the person's own doing, and do not keep him waiting.
  std::size_t ownEvents_ = 0;
  /// Where `news` starts.
  std::size_t oldEvents_;
  Seat viewer_ = 0;
  int version_ = 0;
  int undone_ = 0;
  std::optional<std::size_t> replayTo_;
  std::optional<Repetition> repetition_;
  bool shared_ = false;
  bool unsaved_;
  /// Since `takeDueSave` was last called.
  bool personActed_ = false;
  bool busy_ = false;
  bool skipping_ = false;
  bool questionHeld_ = false;
};

}  // namespace mettle::ui
