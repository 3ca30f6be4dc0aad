#pragma once

#include "engine/prompt.hpp"

namespace mettle {

class Match;
struct Record;

/// How a match takes answers from its people, which depends on the devices that they are at. A protocol has no state of
/// its own: all that it knows is in the match's record.
class Protocol {
 public:
  /// Finishes opening a saved match. Throws BadInput unless the record is one of this protocol's, and holds together.
  virtual void open(Match& match) const = 0;

  /// Whether a person at this device plays the seat.
  virtual bool isLocal(const Match& match, Seat seat) const = 0;
  /// False while another device has the move.
  virtual bool holdsMove(const Match& match) const = 0;
  /// Whether the protocol has nothing to do before a person here is asked.
  virtual bool isAtRest(const Match& match) const = 0;

  /// V3: whether a seat has sealed its bid, and which is to bid next; `nobody` once all have.
  virtual bool hasBid(const Match& match, Seat seat) const = 0;
  virtual Seat nextBidder(const Match& match) const = 0;

  /// What it has against an action, before the game's own judge is asked.
  virtual Objection judge(const Match& match, const Action& action) const = 0;
  /// Takes an action that has been allowed.
  virtual void take(Match& match, const Action& action) const = 0;
  /// As `Match::advance`.
  virtual bool advance(Match& match) const = 0;

 protected:
  ~Protocol() = default;
};

/// Everyone is at this screen, and the match keeps their secrets from one another.
const Protocol& oneDevice();

/// What a protocol may do to a match, and nobody else should.
class MatchControls {
 public:
  explicit MatchControls(Match& match) : match_(match) {}

  Record& record() const;
  void use(const Protocol& protocol) const;
  /// Gives the game an action. A bid is sealed in the record, as at one device.
  void apply(const Action& action) const;
  /// V3: gives the game every bid at once.
  void reveal(const Revealed& bids) const;
  /// One step of what needs no person: dice, or the computer. With `standsIn`, it answers for a person too.
  bool playOn(bool standsIn = false) const;
  /// A slice of the computer's thought about the present question, and its answer once it has one.
  std::optional<Action> think() const;
  /// Notes a place that undo and a take-back can return to.
  void mark() const;

 private:
  Match& match_;
};

}  // namespace mettle
