// The whole state of a table, in parts that each fit a message.
#pragma once

#include <map>

#include "live/notary.hpp"

namespace mettle::live {

/// None if it is larger than a snapshot may be.
std::vector<Signed> snapshotOf(const TableState& state, const Notary& notary);

/// Puts snapshots together, from a few authors at a time.
class SnapshotParts {
 public:
  /// Returns the state once the part completes it. Throws BadInput if that does not hold together.
  std::optional<TableState> add(const Bytes& author, SnapshotPart part);

 private:
  struct Gathered {
    Mark head;
    std::vector<std::string> parts;
  };

  std::map<Bytes, Gathered> gathered_;
};

}  // namespace mettle::live
