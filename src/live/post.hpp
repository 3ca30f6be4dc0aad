#pragma once

#include <set>

#include "live/notary.hpp"
#include "relay/channel.hpp"

namespace mettle::live {

/// A relay keeps this many of the latest entries, and a snapshot from among them.
inline constexpr std::uint32_t retainedEntries = 128;

/// Turns notes into messages on a table's topics, and back. Each device has topics of its own.
class Post {
 public:
  Post(const Invitation& table, const Bytes& device);

  std::string filter() const { return concat(prefix_, '#'); }
  /// As `send` would make it.
  relay::Message messageOf(const Signed& note) const;

  /// For whoever is there now. Many notes may take several messages.
  void send(const std::vector<Signed>& notes);
  // These are retained, until the table has been cleared.
  void sendEntry(std::uint32_t number, const Signed& entry);
  void sendSnapshot(const std::vector<Signed>& parts);
  void sendRequests(const std::vector<Signed>& requests);
  void sendFarewell(const Signed& status);
  bool knowsOfRetained() const { return !retainedTopics_.empty(); }
  /// Has the relays forget all that they are known to have retained.
  void clear();

  /// None if it is not one of this table's messages.
  std::optional<std::vector<Signed>> open(const relay::Message& message);
  std::vector<relay::Message> takeOutgoing() { return std::exchange(outgoing_, {}); }
  /// Whether a relay has yet to pass on the last entry or request that was sent.
  bool awaitsEcho() const { return !awaitedEcho_.empty(); }
  void awaitNothing() { awaitedEcho_.clear(); }

 private:
  void retain(const std::string& slot, const std::vector<Signed>& notes);
  relay::Message messageOf(std::string_view slot, const std::vector<Signed>& notes) const;

  Digest key_;
  std::string prefix_;
  std::string ownPrefix_;
  std::vector<relay::Message> outgoing_;
  std::set<std::string> retainedTopics_;
  std::string awaitedEcho_;
  bool cleared_ = false;
};

}  // namespace mettle::live
