#pragma once

// Sending and receiving the moves of a battle played by link.

#include "match/match.hpp"
#include "store/document.hpp"

namespace mettle::exchange {

using store::LinkMove;

/// The move that this end has just finished. It holds none of the end's secrets.
LinkMove moveOf(const Record& record);

/// The battle and its history, without this end's key and secrets.
Record forOnlookers(Record record);

enum class Receipt : std::uint8_t {
  /// It was replayed through the judge, and came to the position that it claims.
  continued,
  /// It could not be, but was made under other rules and so is taken on trust.
  unchecked,
  /// This is where the battle already stands.
  known,
  old,
  /// Moves in between are missing here.
  ahead,
  /// It goes on from a position that this end never sent.
  forked,
  doctored,
};

struct Received {
  Receipt receipt = Receipt::doctored;
  /// For a doctored link, what is wrong with it.
  std::string fault;
  /// For a link that is taken: the battle, and how many of its events were there before.
  std::optional<Match> match;
  std::size_t eventsBefore = 0;
};

/// What a link is to this end's copy of the same battle, which it never changes.
Received receive(const Record& local, const LinkMove& turn);

/// Takes the guest's seats of an invitation, with these forces. Throws BadInput if they are not allowed.
Match joined(const LinkMove& invitation, const AnyForces& forces, const Digest& key);
/// Takes the seats that a link is for, at an end that has lost its key.
Match recovered(const LinkMove& turn, const Digest& key);
/// Gives a seat the roster that it has in `forces`. Throws BadInput if that breaks the battle's terms.
void bringRoster(Setup& setup, Seat place, const AnyForces& forces);
/// The invitation's setup with the guest's rosters taken from `forces`. Throws BadInput if one breaks its terms.
Setup withGuests(Setup setup, const AnyForces& forces);

}  // namespace mettle::exchange
