#pragma once

#include "match/record.hpp"

namespace mettle {

/// A game being played: who answers for each seat, where the dice come from, and what can be undone.
class Match {
 public:
  /// A new battle. Throws BadInput if the setup cannot be played.
  Match(Setup setup, std::uint32_t seed);
  /// A saved battle. Throws BadInput unless every part of the record holds together.
  explicit Match(Record record);

  const Record& record() const { return record_; }
  const Setup& setup() const { return record_.setup; }
  const AnyGame& game() const { return game_; }
  /// Each is null unless the game is of that kind.
  const bravado::CommandGame* commandGame() const { return gameAs<const bravado::CommandGame>(game_); }
  const brigandine::SoldierGame* soldierGame() const { return gameAs<const brigandine::SoldierGame>(game_); }
  const Scene& scene() const;
  const Table& table() const { return scene().table(); }
  const std::string& nameOf(PieceId id) const;

  Prompt prompt() const;
  Verdict judge(const Action& action) const;
  /// V2: a seat's own secret. Show it to nobody else.
  int pluckLeft(Seat seat) const {
    return std::max(0, record_.secrets.pluck[seat] - table().seats[seat][Marker::pluckSpent]);
  }
  /// V3: whether a seat has sealed its bid, which anyone may know.
  bool hasBid(Seat seat) const { return record_.secrets.bids[seat] != 0; }
  /// Whether play has stopped for a person's choice.
  bool awaitsPerson() const;

  /// Takes a person's answer, unless it is refused. With `joined`, one undo takes back the answer before it too.
  Verdict act(const Action& action, bool joined = false);
  /// Throws the dice or makes the computer's choice that play has stopped for. False if it waits for neither.
  bool advance();

  bool canUndo() const { return !record_.undo.empty(); }
  /// Takes back a person's last answer, and whatever the computer has done since.
  void undo();

 private:
  Action computerChoice(Seat seat) const;
  Seat nextBidder() const;
  void rollPluck();
  void seal(int bid);
  void apply(const Action& action);
  void takeNews();
  void restore(const Table& table, const AnyStep& step);
  void checkHistory();
  Bookmark here() const { return {static_cast<std::uint32_t>(record_.events.size()), record_.step}; }

  Record record_;
  AnyGame game_;
  /// The round that `record_.rounds` has reached.
  int round_ = 0;
};

}  // namespace mettle
