// Whose move it is in a battle by link, and what he must do next. Both ends can tell all of this.
#pragma once

#include "match/match.hpp"

namespace mettle::remote {

End endOf(const Setup& setup, Seat seat);

/// Whether the seat's bid is sealed or in the open.
bool hasPledged(const Match& match, Seat seat);
/// The end with the move bids first, and then a hidden bid is waited for. `nobody` once all are in the open.
Seat nextToPledge(const Match& match);

/// What the end with the move must do before play goes on.
std::optional<AnswerKind> owed(const Match& match);
/// Whether the question is for a person at the end with the move.
bool asksHolder(const Match& match);
/// Whether it is for the other end, which has left such questions to its standing orders.
bool isDelegated(const Match& match);
/// Whether the move passes to the other end now.
bool mustHandOver(const Match& match);

}  // namespace mettle::remote
