#pragma once

#include <bitset>
#include <map>

#include "remote/table_notes.hpp"

namespace mettle::live {

using namespace remote;

/// Another device that has been heard from.
struct Peer {
  std::string name;
  std::uint32_t sitting = 0;
  /// The relays by which it is there.
  std::bitset<maxRelays> relays;
  /// How far it has said that it has got.
  std::optional<Mark> head;
  std::uint32_t lastTalk = 0;
  /// The ends of its ruler, while it has one out.
  Bounded<Body, 2> ruler;

  bool isThere() const { return relays.any(); }
};

/// A line of chat or a ping.
struct Said {
  Bytes author;
  std::string name;
  Talk talk;
};

/// Who is at the table now, and what they have said. None of it is kept.
class Gathering {
 public:
  const std::map<Bytes, Peer>& peers() const { return peers_; }
  bool isThere(const Bytes& key) const;
  /// Whether it has said that it has got so far.
  bool hasReached(const Bytes& key, const Mark& mark) const;
  /// The seated devices whose last word was under other rules, and the version of those.
  const std::map<Bytes, std::uint16_t>& otherRules() const { return otherRules_; }
  /// It rises with every change that could be shown.
  std::uint32_t version() const { return version_; }

  /// `seated` devices are always given room.
  void take(const Bytes& author, const Status& status, std::size_t relay, bool seated);
  void take(const Bytes& author, const Talk& talk);
  /// The device is known to have got so far.
  void noteProgress(const Bytes& author, const Mark& mark);
  void loseRelay(std::size_t relay);
  void hearOfRules(const Bytes& author, std::uint16_t rules);

  void add(Said said);
  /// What has been said since this was last asked.
  std::vector<Said> takeSaid() { return std::exchange(said_, {}); }

 private:
  std::map<Bytes, Peer> peers_;
  std::vector<Said> said_;
  std::map<Bytes, std::uint16_t> otherRules_;
  std::uint32_t version_ = 0;
};

}  // namespace mettle::live
