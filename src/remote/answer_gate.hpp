#pragma once

#include "match/match.hpp"

namespace mettle::remote {

/// The one gate through which both ends of a battle by link take the answers of the end that has the move.
class AnswerGate {
 public:
  explicit AnswerGate(Match& match)
      : match_(match), controls_(match), record_(controls_.record()), link_(*record_.link) {}

  /// Throws BadInput if it is not allowed, and so only for an answer that came by link.
  void take(const Answer& answer);
  /// Takes an answer of this end's own, and keeps it for the next link.
  void give(const Answer& answer);
  /// One step of what goes on by itself, which may be the passing of the move. False if there is none.
  bool playOn();
  /// Works out this end's pluck from its key.
  void countPluck();

 private:
  void takeChoice(const Answer& answer);
  void takePromise(const Digest& promise);
  void takeNonce(const Digest& nonce);
  void takeChain(const Digest& anchor);
  void takeShare(const Digest& link);
  void takeReveal(int bid, const Digest& salt);
  void takeAudit(const Digest& salt);
  void openBid(Seat seat, int bid);
  void voidBids();
  bool isHolders(Seat seat) const;

  const Match& match_;
  MatchControls controls_;
  Record& record_;
  LinkState& link_;
};

}  // namespace mettle::remote
