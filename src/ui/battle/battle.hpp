#pragma once

#include <span>

#include "match/match.hpp"
#include "ui/battle/playback.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/keeper.hpp"

namespace mettle::ui {

/// A match on the screen: it saves after every action, lets the computer play a little in each frame, and keeps
/// track of how much the player has been shown.
class Battle {
 public:
  /// The events after the first `seen` are acted out.
  Battle(Match match, Keeper keeper, std::size_t seen);

  const Match& match() const { return match_; }
  const Record& record() const { return match_.record(); }
  const Setup& setup() const { return match_.setup(); }
  const Field& field() const { return match_.scene().field(); }
  /// Whether more than one person plays at this screen.
  bool shared() const { return shared_; }
  const Playback& playback() const { return playback_; }
  const Table& shown() const { return playback_.table(); }

  /// Whether a person is being asked something, and has seen all that led up to it but his own last move.
  bool ready() const;
  std::string whyNotReady() const { return std::string(ready() ? "" : notYourMove); }
  /// Whether the battle is over and has been seen to end.
  bool finished() const { return shown().over(); }
  /// Whether a move by link is finished and has been seen, and is there to be sent.
  bool moveIsReady() const {
    return record().ownEnd && !match_.holdsMove() && playback_.caughtUp(record()) && !replaying();
  }
  /// Whether real dice are asked for, and all that led up to them has been seen.
  bool awaitsDice() const { return match_.awaitsDice() && playback_.caughtUp(record()) && !replaying(); }

  const Keeper& keeper() const { return keeper_; }
  void leave(App& app) const;
  /// The seat whose point of view the screen takes.
  Seat viewer() const { return ready() ? match_.prompt().seat : viewer_; }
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
  /// What has changed since `seen`, which it brings up to date.
  Change changeSince(Seen& seen) const;
  /// The events that have been shown since a person last acted.
  std::span<const Event> news() const;
  /// Changes whenever events are taken back.
  int undone() const { return undone_; }

  void tick(Ui& ui, App& app);
  /// Takes a person's actions as one step that can be undone. If one is refused, it says why and stops there.
  void submit(Ui& ui, std::span<const Action> actions);
  void undo();
  void skip() { skipping_ = !replaying(); }
  void delegate(bool delegates);
  /// Answers for the person who is being asked, until there is no answer or his part of the phase is over; or for
  /// `everyone`, until the phase is. It is one step to undo.
  using Answers = std::function<std::optional<Action>(const Match&)>;
  void repeat(Answers next, bool everyone = false);
  /// Changes the match in any other way, with nothing to act out. Says why if that is refused, and returns whether it
  /// was not.
  bool amend(Ui& ui, const std::function<Objection(Match&)>& change);
  void setPlayMode(PlayMode playMode);
  void enterDice(Ui& ui, const std::optional<Faces>& faces);

  /// Stops play for good, and shows the battle as it was after this many events: at once, or by acting them out.
  void replayTo(std::size_t events, bool acted);
  bool replaying() const { return replayTo_.has_value(); }

 private:
  /// A seat's part of a phase: the round, the phase and the seat.
  using Part = std::tuple<int, int, Seat>;
  Part part(bool everyone) const {
    return {match_.table().round, match_.table().phase, everyone ? nobody : match_.prompt().seat};
  }
  struct Repetition {
    Answers next;
    Part part;
    bool begun = false;
  };
  void changed();
  void rewritten();
  bool standIn();

  Match match_;
  Keeper keeper_;
  Playback playback_;
  /// The events up to here are the person's own doing, and do not keep him waiting.
  std::size_t ownEvents_ = 0;
  /// Where `news` starts.
  std::size_t oldEvents_;
  Seat viewer_ = 0;
  int version_ = 0;
  int undone_ = 0;
  std::optional<std::size_t> replayTo_;
  std::optional<Repetition> finishing_;
  bool shared_;
  bool dirty_;
  bool personActed_ = false;

  bool skipping_ = false;
};

}  // namespace mettle::ui
