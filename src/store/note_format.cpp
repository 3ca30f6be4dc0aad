#include "store/note_format.hpp"

#include "store/schema_table.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, AnyForces& forces) {
  tagged<GameId>(archive, "game", forces);
}

template <class Archive>
void serialize(Archive& archive, Decree& decree) {
  archive(decree.ruled, member("at", decree.at));
}

template <class Archive>
void serialize(Archive& archive, Reinforcement& larger) {
  archive(member("forces", larger.forces));
}

/// A table draws new chance for every roll, so the seed is not sent.
template <class Archive>
void serialize(Archive&, TakingBack&) {}

enum class AmendmentTag : std::uint8_t { decree, reinforcement, takingBack, gauged };
constexpr std::string_view namesOf(AmendmentTag) { return "decree reinforcement taking-back gauged"; }

template <class Archive>
void serialize(Archive& archive, remote::Refereeing& deed) {
  tagged<AmendmentTag>(archive, "amendment", deed.amendment);
}

template <class Archive>
void serialize(Archive& archive, remote::Played& deed) {
  archive(member("joined", deed.joined), member("value", deed.action.value));
  transferAction(archive, deed.action);
}

template <class Archive>
void serialize(Archive&, remote::Undone&) {}
template <class Archive>
void serialize(Archive&, remote::RollAlone&) {}
template <class Archive>
void serialize(Archive&, remote::Closing&) {}

template <class Archive>
void serialize(Archive& archive, remote::SealedBid& deed) {
  archive(member("seat", deed.seat), member("bidding", deed.bidding), member("commitment", deed.commitment));
}

template <class Archive>
void serialize(Archive& archive, remote::OpenBid& deed) {
  archive(member("seat", deed.seat), member("bidding", deed.bidding), member("bid", deed.bid),
          member("salt", deed.salt));
}

template <class Archive>
void serialize(Archive& archive, remote::PluckPromise& deed) {
  archive(member("seat", deed.seat), member("tenure", deed.tenure), member("promise", deed.promise));
}

template <class Archive>
void serialize(Archive& archive, remote::Audit& deed) {
  archive(member("seat", deed.seat), member("tenure", deed.tenure), member("salt", deed.salt));
}

template <class Archive>
void serialize(Archive& archive, remote::NewChain& deed) {
  archive(member("number", deed.number), member("anchor", deed.anchor));
}

template <class Archive>
void serialize(Archive& archive, remote::Share& deed) {
  archive(member("draw", deed.draw), member("link", deed.link));
}

template <class Archive>
void serialize(Archive& archive, remote::Grant& deed) {
  archive(member("place", deed.place), member("controller", deed.controller), member("key", deed.key),
          member("name", deed.name), member("warrant", deed.warrant), member("reached", deed.reached),
          member("forces", deed.forces));
}

template <class Archive>
void serialize(Archive& archive, remote::Succession& deed) {
  archive(member("host", deed.host));
}

template <class Archive>
void serialize(Archive& archive, remote::TakeBack& deed) {
  archive(member("step", deed.step), member("decisions", deed.decisions));
}

enum class DeedTag : std::uint8_t {
  played,
  undone,
  sealedBid,
  openBid,
  pluckPromise,
  audit,
  newChain,
  share,
  rollAlone,
  grant,
  succession,
  closing,
  refereeing,
  takeBack,
  companyOrder
};
constexpr std::string_view namesOf(DeedTag) {
  return "played undone sealed-bid open-bid pluck-promise audit new-chain share roll-alone grant succession closing "
         "refereeing take-back company-order";
}

template <class Archive>
void serialize(Archive& archive, remote::Deed& deed) {
  tagged<DeedTag>(archive, "deed", deed);
}

template <class Archive>
void serialize(Archive& archive, remote::AppendedRequest& request) {
  archive(member("author", request.author), member("note", request.note), member("signature", request.signature));
}

template <class Archive>
void serialize(Archive& archive, remote::EntryLine& line) {
  archive(member("deed", line.deed), member("request", line.request));
  require(line.deed.has_value() != line.request.has_value(), "a line has one deed or one request");
}

template <class Archive>
void serialize(Archive& archive, remote::Entry& entry) {
  archive(member("epoch", entry.epoch), member("number", entry.number), member("previous", entry.previous),
          member("lines", entry.lines).upTo(remote::maxEntryLines), member("position", entry.position));
}

template <class Archive>
void serialize(Archive& archive, remote::Request& request) {
  archive(member("epoch", request.epoch), member("serial", request.serial), member("reached", request.reached),
          request.deed);
}

template <class Archive>
void serialize(Archive& archive, remote::Claim& claim) {
  archive(member("place", claim.place), member("tenures", claim.tenures), member("reached", claim.reached),
          member("name", claim.name), member("forces", claim.forces), member("squad", claim.squad));
}

template <class Archive>
void serialize(Archive& archive, remote::SnapshotPart& part) {
  archive(member("head", part.head), member("number", part.number), member("count", part.count),
          member("bytes", part.bytes));
  require(part.number < part.count && part.count <= remote::maxSnapshotParts, "a snapshot has no such part");
}

template <class Archive>
void serialize(Archive& archive, remote::Status& status) {
  archive(member("greeting", status.greeting), member("sitting", status.sitting), member("name", status.name),
          member("head", status.head), member("lacks", status.lacks), member("diverged", status.diverged));
}

template <class Archive>
void serialize(Archive& archive, Body& body) {
  archive(member("at", body.at), member("radius", body.radius));
}

template <class Archive>
void serialize(Archive& archive, remote::Talk& talk) {
  archive(member("kind", talk.kind), member("sitting", talk.sitting), member("number", talk.number),
          member("text", talk.text).upTo(remote::maxChatLength), member("places", talk.places));
}

enum class NoteTag : std::uint8_t { entry, request, claim, snapshotPart, status, talk };
constexpr std::string_view namesOf(NoteTag) { return "entry request claim snapshot-part status talk"; }

template <class Archive>
void serialize(Archive& archive, remote::Note& note) {
  std::uint16_t rules = rulesVersion;
  archive(member("rules", rules));
  require(rules == rulesVersion, "it was made by another version of Mettle");
  tagged<NoteTag>(archive, "note", note);
}

std::string toBytes(const remote::Note& note) { return save(compactWriter(), note); }

std::optional<std::uint16_t> rulesOfNote(std::string_view bytes) {
  std::int64_t rules = 0;
  if (failureOf([&] { compactReader(bytes)->integer(rules, false); }) || rules > UINT16_MAX) return std::nullopt;
  return static_cast<std::uint16_t>(rules);
}

remote::Note noteFrom(std::string_view bytes) { return load<remote::Note>(compactReader(bytes)); }

std::string toBytes(const std::vector<remote::Signed>& notes) { return save(compactWriter(), notes); }

std::vector<remote::Signed> notesFrom(std::string_view bytes) {
  return load<std::vector<remote::Signed>>(compactReader(bytes));
}

std::string toBytes(const remote::Deed& deed) { return save(compactWriter(), deed); }

std::string toBytes(const remote::TableState& state) { return save(compactWriter(), state); }

remote::TableState stateFrom(std::string_view bytes) {
  auto state = load<remote::TableState>(compactReader(bytes));
  checkTableState(state, shippedClasses());
  return state;
}

}  // namespace mettle::store
