#pragma once

#include "live/crypto.hpp"
#include "remote/table_notes.hpp"

namespace mettle::live {

using namespace remote;

/// Signs and checks notes and warrants for one table, so that none is good at another.
class Notary {
 public:
  Notary(const Invitation& table, const Digest& secret)
      : signer_(secret), table_(table.id()), founder_(table.founder) {}

  /// This device's.
  const Bytes& key() const { return signer_.key(); }

  Signed sign(const Note& note) const;
  bool isGenuine(const Signed& note) const;

  /// The host's word that he has let this key in.
  Bytes warrantFor(const Bytes& key) const;
  /// Whether a line of warrants in this state leads from the key back to the table's founder.
  bool isVouchedFor(const Bytes& key, const TableState& state) const;

 private:
  std::string labelled(std::string_view kind, const Bytes& bytes) const;

  Signer signer_;
  Digest table_;
  Bytes founder_;
};

}  // namespace mettle::live
