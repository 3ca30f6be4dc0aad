#pragma once

// How a battle by link is stored.

#include "match/link_state.hpp"
#include "store/schema_engine.hpp"

namespace mettle::store {

/// In text, each is two hexadecimal digits.
template <class Archive>
void transferBytes(Archive& archive, std::string& bytes) {
  if (!archive.format.isText()) {
    archive.format.text(bytes);
    return;
  }

  std::string digits = hexOf(bytes);
  archive.format.text(digits);
  if (archive.loading) bytes = bytesOfHex(digits);
}

template <>
struct Scalar<Digest> {
  template <class Archive>
  static void transfer(Archive& archive, Digest& digest) {
    std::string bytes(digest.view());
    transferBytes(archive, bytes);
    require(bytes.size() == digest.bytes.size(), "expected 32 hexadecimal digits");
    if (archive.loading) std::ranges::copy(bytes, digest.bytes.begin());
  }
};

template <class Archive>
void serialize(Archive& archive, Chain& chain) {
  archive(member("last", chain.last), member("shown", chain.shown), member("due", chain.due));
}

template <class Archive>
void serialize(Archive& archive, Party& party) {
  archive(optionally("promise", party.promise), optionally("nonce", party.nonce),
          optionally("delegates", party.delegates), optionally("recoveries", party.recoveries),
          optionally("audited", party.audited), optionally("chain", party.chain).since(2),
          optionally("chains", party.chains).since(2));
}

template <class Archive>
void serialize(Archive& archive, Pledge& pledge) {
  archive(optionally("commitment", pledge.commitment), optionally("bid", pledge.bid),
          optionally("spent-before", pledge.spentBefore));
}

template <class Archive>
void serialize(Archive& archive, LinkState& link) {
  archive(member("id", link.id), member("move", link.move), member("holder", link.holder),
          optionally("owes-link", link.owesLink), optionally("seeded", link.seeded),
          optionally("reveals", link.reveals), member("parties", link.parties), member("pledges", link.pledges),
          optionally("hashed-as", link.hashedAs, 1).since(2), optionally("shared", link.shared).since(2));
}

template <class Archive>
void serialize(Archive& archive, Answer& answer) {
  Action& action = answer.action;
  archive(optionally("deed", answer.kind));
  if (answer.kind != AnswerKind::act && answer.kind != AnswerKind::delegate) archive(member("digest", answer.digest));
  archive(optionally("value", action.value));
  if (answer.kind == AnswerKind::act) transferAction(archive, action);
}

template <class Archive>
void serialize(Archive& archive, OwnEnd& ownEnd) {
  archive(member("end", ownEnd.end), member("key", ownEnd.key), member("seen", ownEnd.seen),
          optionally("answers", ownEnd.answers).upTo(maxAnswers).oneToALine(),
          optionally("unchecked", ownEnd.unchecked));
}

}  // namespace mettle::store
