#pragma once

// How a battle by link is stored.

#include <charconv>

#include "match/link_state.hpp"
#include "store/schema_engine.hpp"

namespace mettle::store {

/// In text it is 32 hexadecimal digits.
template <class Archive>
void transferDigest(Archive& archive, Digest& digest) {
  std::string bytes = archive.format.isText() ? digest.hex() : std::string(digest.bytes.begin(), digest.bytes.end());
  archive.format.text(bytes);
  if constexpr (loading<Archive>) {
    const std::size_t width = archive.format.isText() ? 2 : 1;
    require(bytes.size() == width * digest.bytes.size(), "expected 32 hexadecimal digits");
    for (std::size_t i = 0; i < digest.bytes.size(); ++i) {
      const char* first = bytes.data() + (i * width);
      digest.bytes[i] = static_cast<std::uint8_t>(*first);
      require(width == 1 || std::from_chars(first, first + 2, digest.bytes[i], 16).ptr == first + 2,
              "expected 32 hexadecimal digits");
    }
  }
}

template <>
struct Scalar<Digest> {
  template <class Archive>
  static void transfer(Archive& archive, Digest& digest) {
    transferDigest(archive, digest);
  }
};

template <class Archive>
void serialize(Archive& archive, Party& party) {
  archive(optionally("promise", party.promise), optionally("nonce", party.nonce),
          optionally("delegates", party.delegates), optionally("recoveries", party.recoveries),
          optionally("audited", party.audited));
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
          optionally("hashed-as", link.hashedAs, 1).since(2));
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
