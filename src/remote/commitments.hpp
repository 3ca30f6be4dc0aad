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

/// V3: these are for the seat's bid in the present phase, and stand for no other.
Digest bidSaltOf(const LinkState& link, Seat seat, const Digest& key);
Digest commitmentOf(const LinkState& link, Seat seat, int bid, const Digest& salt);

}  // namespace mettle::remote
