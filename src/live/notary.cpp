#include "live/notary.hpp"

#include "store/note_format.hpp"

namespace mettle::live {

std::string Notary::labelled(std::string_view kind, const Bytes& bytes) const {
  return concat(table_.view(), kind, bytes.data);
}

Signed Notary::sign(const Note& note) const {
  const Bytes bytes{store::toBytes(note)};
  return {key(), bytes, signer_.sign(labelled("note", bytes))};
}

bool Notary::isGenuine(const Signed& note) const {
  return isSignedBy(note.author, labelled("note", note.note), note.signature);
}

Bytes Notary::warrantFor(const Bytes& key) const { return signer_.sign(labelled("warrant", key)); }

bool Notary::isVouchedFor(const Bytes& key, const TableState& state) const {
  const std::vector<TableMember>& members = state.members;
  auto place = static_cast<std::size_t>(std::ranges::find(members, key, &TableMember::key) - members.begin());
  if (place == members.size()) return false;

  for (; place > 0; place = members[place].sponsor) {
    const TableMember& member = members[place];
    if (member.sponsor >= place) return false;
    if (!isSignedBy(members[member.sponsor].key, labelled("warrant", member.key), member.warrant)) return false;
  }
  return members[0].key == founder_;
}

}  // namespace mettle::live
