#include "live/gathering.hpp"

namespace mettle::live {

bool Gathering::isThere(const Bytes& key) const {
  const auto peer = peers_.find(key);
  return peer != peers_.end() && peer->second.isThere();
}

bool Gathering::hasReached(const Bytes& key, const Mark& mark) const {
  const auto peer = peers_.find(key);
  return peer != peers_.end() && peer->second.head && !peer->second.head->isBehind(mark);
}

void Gathering::take(const Bytes& author, const Status& status, std::size_t relay, bool seated) {
  constexpr std::size_t mostPeers = 48;
  if (!peers_.contains(author)) {
    if (peers_.size() >= mostPeers) std::erase_if(peers_, [](const auto& each) { return !each.second.isThere(); });
    if (peers_.size() >= mostPeers && !seated) return;
  }

  Peer& peer = peers_[author];
  if (status.sitting < peer.sitting) return;
  if (status.sitting > peer.sitting) peer = {.sitting = status.sitting};

  const bool wasThere = peer.isThere();
  peer.relays[relay] = status.greeting != Greeting::leaves;
  if (wasThere != peer.isThere()) ++version_;
  if (status.head) noteProgress(author, *status.head);
  if (status.greeting == Greeting::leaves) return;

  peer.name = status.name;
  if (otherRules_.erase(author) > 0) ++version_;
}

void Gathering::noteProgress(const Bytes& author, const Mark& mark) {
  const auto peer = peers_.find(author);
  if (peer == peers_.end()) return;

  std::optional<Mark>& head = peer->second.head;
  if (!head || head->isBehind(mark)) head = mark;
}

/// Only what belongs to a device's present sitting is heard, and only once.
void Gathering::take(const Bytes& author, const Talk& talk) {
  const auto found = peers_.find(author);
  if (found == peers_.end()) return;

  Peer& peer = found->second;
  if (talk.sitting != peer.sitting || talk.number <= peer.lastTalk) return;
  peer.lastTalk = talk.number;

  if (talk.kind == TalkKind::ruler) {
    peer.ruler = talk.places;
    ++version_;
  } else {
    add({author, peer.name, talk});
  }
}

void Gathering::add(Said said) {
  constexpr std::size_t mostUnread = 200;
  if (said_.size() == mostUnread) said_.erase(said_.begin());

  said_.push_back(std::move(said));
  ++version_;
}

void Gathering::hearOfRules(const Bytes& author, std::uint16_t rules) {
  if (!isThere(author) && otherRules_.insert_or_assign(author, rules).second) ++version_;
}

void Gathering::loseRelay(std::size_t relay) {
  for (auto& [key, peer] : peers_) peer.relays[relay] = false;
  ++version_;
}

}  // namespace mettle::live
