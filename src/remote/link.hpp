// A battle played by link between two devices. docs/formats.md describes the exchange.
#pragma once

#include "remote/link_order.hpp"

namespace mettle::remote {

/// A saved battle, under whichever protocol it is played by. Throws BadInput unless it holds together.
Match matchOf(Record record);

/// A new battle by link, at the host's end. `key` must be random and is never sent.
Match hosted(Setup setup, const Digest& key);
/// The invitation again with other rosters for the guest, and the host's deployment made again.
Match reseated(const Match& invitation, Setup setup, std::span<const Answer> deployment);
/// Joins or recovers, as the end that has the move. `seen` is the hash of the position that was received.
void takeSeat(Match& match, const Digest& key, const Digest& seen);

/// Leaves this end's shots and melee attacks to its standing orders while it is away, or takes them back.
void delegate(Match& match, bool delegates);
/// Plays the other end's whole move. Throws BadInput, naming the first thing wrong with it.
void replay(Match& match, std::span<const Answer> answers);

}  // namespace mettle::remote
