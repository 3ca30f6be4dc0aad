#pragma once

#include <span>

#include "ai/mind.hpp"
#include "ai/search.hpp"
#include "match/amendment.hpp"
#include "match/protocol.hpp"
#include "match/record.hpp"

namespace mettle {

inline constexpr std::string_view notYourMove = "That has to wait until it is your move.";

/// A game being played: who answers for each seat, where the dice come from, and what can be undone.
class Match {
 public:
  /// A new battle. Throws BadInput if the setup cannot be played.
  Match(Setup setup, std::uint32_t seed);
  /// A saved battle. Throws BadInput unless every part of the record holds together. One that may be played between
  /// devices is opened by `remote::matchOf`, which knows its protocol.
  explicit Match(Record record, const Protocol& protocol = oneDevice());
  /// Where a branch from so many events into the history would begin: at the start of that round, or of the battle if
  /// there is none. A shortened history has no start, so there it is the first position that it holds whole.
  std::optional<Bookmark> branchPoint(std::size_t events) const;
  /// A new battle from there, for the people at this screen, with new dice.
  Match branched(std::size_t events, std::uint32_t seed, std::string title) const;

  const Record& record() const { return record_; }
  const Setup& setup() const { return record_.setup; }
  const AnyGame& game() const { return game_; }
  /// Each is null unless the game is of that kind.
  const bravado::CommandGame* commandGame() const { return gameAs<const bravado::CommandGame>(game_); }
  const brigandine::SoldierGame* soldierGame() const { return gameAs<const brigandine::SoldierGame>(game_); }
  const Scene& scene() const { return sceneOf(game_); }
  const Table& table() const { return scene().table(); }
  const std::string& nameOf(PieceId id) const;

  Prompt prompt() const;
  Objection judge(const Action& action) const;
  /// The same by the game's own rules alone, whatever device asks and whatever its secrets are.
  Objection judgeInPublic(const Action& action) const;
  /// V2: a seat's own secret. Show it to nobody else.
  int pluckLeft(Seat seat) const {
    return std::max(0, record_.secrets.pluck[seat] - table().seats[seat][Marker::pluckSpent]);
  }
  /// V3: whether a seat has sealed its bid, which anyone may know.
  bool hasBid(Seat seat) const { return protocol_->hasBid(*this, seat); }
  /// Whether a person at this screen plays the seat.
  bool isLocal(Seat seat) const { return protocol_->isLocal(*this, seat); }
  /// False while a battle by link waits for the other end.
  bool holdsMove() const { return protocol_->holdsMove(*this); }
  /// Whether play has stopped for a person's choice.
  bool awaitsPerson() const;

  /// Takes a person's answer, unless it is refused. With `joined`, one undo takes back the answer before it too.
  Objection act(const Action& action, bool joined = false);
  /// Throws the dice that play has stopped for, or makes the computer's choice or thinks a little about it. False if it
  /// waits for none of these.
  bool advance() { return protocol_->advance(*this); }
  /// Whether the marshal is part of the way to a choice.
  bool thinking() const { return search_.has_value(); }

  /// What the computer answers for the seat that is being asked; for a person's, the recruit's answer.
  Action computerChoice(Seat seat) const;
  /// What a tuned player would answer in the seat that is being asked. `takesOver` is for a person's seat.
  Action choiceOf(ai::Mind& mind, Random& random, bool takesOver = false) const;
  /// What the marshal would do at a glance in the place of the person who is being asked, and what told most for it.
  std::pair<Action, std::string_view> advice() const;

  bool canUndo() const { return !record_.undo.empty(); }
  /// Takes back a person's last answer, and whatever the computer has done since.
  void undo();

  // For real dice.
  bool awaitsDice() const { return setup().playMode.realDice && prompt().asking == Asking::dice; }
  /// Takes what the players threw, unless the dice cannot show it. With none, the app throws them.
  Objection enterDice(const std::optional<Faces>& faces);

  // For a real table, in match_facts.cpp.
  bool awaitsFacts() const { return record_.held.has_value(); }
  /// What is being asked, and what would come of it, if the players answered as in the `draft` and otherwise as usual.
  Trial trial(std::span<const Fact> draft = {}) const;
  /// Takes the players' word on the action in hand. Play goes on, unless that leaves something more to ask.
  Objection tell(std::span<const Fact> facts);

  // For the referee, in match_referee.cpp. A decree is marked in the events, and can be undone like an action.
  /// Whether he may act now.
  Objection judgeReferee() const;
  void setPlayMode(PlayMode playMode);
  /// Any of those below.
  Objection amend(const Amendment& amendment);

  Objection decree(const Ruled& ruled, Point at = {});

  Objection reinforce(AnyForces forces);

  Objection takeBack(std::uint32_t seed);
  Objection regauge(const Gauged& gauged);

 private:
  friend class MatchControls;

  // match_referee.cpp
  Objection amendBy(const Events& events);
  void skipPhase();
  void dropAbsentPieces();

  // match_facts.cpp
  void carryOut(const GameStep& step);
  void carryOutOffMap(const GameStep& step);
  void listen();
  void reopenHearing();

  // match.cpp
  void mark();
  Objection judgeFaces(const Faces& faces) const;
  void roll(const std::optional<Faces>& faces);
  void goBackTo(const Bookmark& bookmark);
  bool playOn(bool standsIn);
  std::optional<Action> think();

  Random computersRandom() const;
  ai::Habits habits() const;
  Seat nextBidder() const { return protocol_->nextBidder(*this); }
  void rollPluck();
  void seal(int bid);
  void apply(const Action& action);
  void takeNews();
  void restore(const Table& table, const AnyStep& step);
  void checkHistory();
  Bookmark here() const;

  Record record_;
  AnyGame game_;
  const Protocol* protocol_ = &oneDevice();
  /// The round that `record_.rounds` has reached.
  int round_ = 0;
  std::optional<Search> search_;
};

}  // namespace mettle
