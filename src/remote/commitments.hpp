// The hashes that keep devices honest with one another. Each device has one random key, from which its secrets come.
#pragma once

#include "match/link_state.hpp"

namespace mettle::remote {

/// V2: a device promises the salt of its pluck by its hash, before it learns the other's nonce.
Digest pluckSaltOf(const Digest& key);
Digest promiseOf(const Digest& salt);
Digest nonceOf(const Digest& key, int recoveries);
/// The markers that a salt and a nonce give a seat.
int stockOf(const Table& table, Seat seat, const Digest& salt, const Digest& nonce);

/// A battle's id commits the host to his first nonce.
Digest battleIdOf(const Digest& nonce);

/// F14: the secret that a device's chain grows from. No two of its chains have the same name.
Digest chainRootOf(const Digest& key, std::string_view name);

/// V3: one seat's bid in one phase. Its salt and commitment stand for no other.
struct BidSlot {
  /// The battle or the table.
  Digest game;
  std::uint32_t phase = 0;
  Seat seat = 0;
};
inline BidSlot slotOf(const LinkState& link, Seat seat) { return {link.id, link.reveals, seat}; }
Digest bidSaltOf(const BidSlot& slot, const Digest& key);
Digest commitmentOf(const BidSlot& slot, int bid, const Digest& salt);

}  // namespace mettle::remote
