#pragma once

// How a live table is stored.

#include "remote/table_state.hpp"
#include "store/schema_battle.hpp"

namespace mettle::store {

template <>
struct Scalar<remote::Bytes> {
  template <class Archive>
  static void transfer(Archive& archive, remote::Bytes& bytes) {
    transferBytes(archive, bytes.data);
  }
};

template <class Archive>
void serialize(Archive& archive, campaign::Recruit& recruit) {
  archive(member("class", recruit.classId), member("name", recruit.name), member("men", recruit.men),
          member("taken", recruit.taken));
}

template <class Archive>
void serialize(Archive& archive, campaign::CompanyOrder& order) {
  archive(member("verb", order.verb), optionally("player", order.player), optionally("soldier", order.soldier),
          optionally("amount", order.amount), optionally("gear", order.gear), optionally("banner", order.banner),
          optionally("recruit", order.recruit), optionally("squad", order.squad), optionally("battle", order.battle),
          optionally("corrected", order.corrected));
  if (order.battle) transferBriefing(archive, *order.battle, 2);
}

template <class Archive>
void serialize(Archive& archive, remote::Signed& note) {
  archive(member("author", note.author), member("note", note.note), member("signature", note.signature));
}

template <class Archive>
void serialize(Archive& archive, remote::Mark& mark) {
  archive(member("epoch", mark.epoch), member("entries", mark.entries), member("hash", mark.hash));
}

template <class Archive>
void serialize(Archive& archive, remote::TableMember& one) {
  archive(member("key", one.key), member("name", one.name), optionally("sponsor", one.sponsor),
          optionally("warrant", one.warrant), optionally("serial", one.serial), optionally("reached", one.reached),
          optionally("chain", one.chain), optionally("chains", one.chains), optionally("away", one.away));
}

template <class Archive>
void serialize(Archive& archive, remote::Place& place) {
  archive(optionally("holder", place.holder, nobody), member("controller", place.controller),
          optionally("freed", place.freed));
}

template <class Archive>
void serialize(Archive& archive, remote::SeatPledge& pledge) {
  archive(optionally("place", pledge.place, nobody), optionally("sealed", pledge.sealed), optionally("bid", pledge.bid),
          member("tenure", pledge.tenure), optionally("promise", pledge.promise), optionally("nonce", pledge.nonce),
          optionally("spent-before", pledge.spentBefore), optionally("audited", pledge.audited));
}

template <class Archive>
void serialize(Archive& archive, remote::Draw& draw) {
  archive(member("roller", draw.roller), optionally("witness", draw.witness, nobody), optionally("first", draw.first),
          optionally("order", draw.order));
}

template <class Archive>
void serialize(Archive& archive, remote::TableState& state) {
  archive(member("members", state.members).upTo(remote::maxTableMembers), member("host", state.host),
          optionally("referee", state.referee, nobody), member("places", state.places).upTo(maxSeats));

  archive(optionally("waiting", state.waiting));
  if (state.waiting) transferBriefing(archive, *state.waiting, 2);
  archive(optionally("battle", state.battle), optionally("company", state.company),
          optionally("pledges", state.pledges).upTo(maxSeats));

  archive(optionally("draw", state.draw), optionally("taking-back", state.takingBack, nobody),
          optionally("closed", state.closed), member("battles", state.battles), member("biddings", state.biddings),
          member("draws", state.draws), member("tenures", state.tenures), member("head", state.head),
          optionally("epoch-began", state.epochBegan));
}

template <class Archive>
void serialize(Archive& archive, remote::Invitation& invitation) {
  constexpr std::size_t mostNotes = 2 * remote::maxKeptEntries;
  archive(member("rules", invitation.rules), member("title", invitation.title), member("key", invitation.key),
          member("founder", invitation.founder), optionally("relays", invitation.relays).upTo(remote::maxRelayLength),
          optionally("notes", invitation.notes).upTo(mostNotes).oneToALine());
  require(invitation.relays.size() <= remote::maxRelays, "a table has at most four relays");
}

template <class Archive>
void serialize(Archive& archive, remote::SavedTable& table) {
  archive(member("invitation", table.invitation), member("secret", table.secret), member("name", table.name),
          optionally("state", table.state), optionally("tail", table.tail).upTo(remote::maxKeptEntries).oneToALine(),
          optionally("requests", table.requests).upTo(remote::maxRequests).oneToALine(),
          optionally("serial", table.serial), optionally("claim", table.claim), optionally("sitting", table.sitting),
          optionally("diverged", table.diverged));
}

}  // namespace mettle::store
