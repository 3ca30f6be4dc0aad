#include "remote/commitments.hpp"

#include "games/bravado/command.hpp"

namespace mettle::remote {
namespace {

std::string bidLabel(const BidSlot& slot) { return concat("bid ", slot.game.hex(), ' ', slot.phase, ' ', slot.seat); }

}  // namespace

Digest pluckSaltOf(const Digest& key) { return digestOf("pluck", key); }

Digest promiseOf(const Digest& salt) { return digestOf("promise", salt); }

Digest nonceOf(const Digest& key, int recoveries) { return digestOf(concat("nonce ", recoveries), key); }

int stockOf(const Table& table, Seat seat, const Digest& salt, const Digest& nonce) {
  int stock = 0;
  for (PieceId id = 0; id < table.pieces.size(); ++id) {
    if (table.pieces[id].seat != seat || !table.pieces[id].beganLeading()) continue;

    const auto face = 1 + static_cast<int>(digestOf(concat(nonce.hex(), ' ', id), salt).number() % 6);
    stock += bravado::pluckFor(face);
  }
  return stock;
}

Digest battleIdOf(const Digest& nonce) { return digestOf("battle", nonce); }

Digest chainRootOf(const Digest& key, std::string_view name) { return digestOf(concat("chain ", name), key); }

Digest bidSaltOf(const BidSlot& slot, const Digest& key) { return digestOf(bidLabel(slot), key); }

Digest commitmentOf(const BidSlot& slot, int bid, const Digest& salt) {
  return digestOf(concat(bidLabel(slot), ' ', bid), salt);
}

}  // namespace mettle::remote
