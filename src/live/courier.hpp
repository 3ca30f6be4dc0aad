#pragma once

#include "live/gathering.hpp"
#include "live/post.hpp"
#include "live/replica.hpp"
#include "live/snapshots.hpp"

namespace mettle::live {

enum class Connection : std::uint8_t {
  /// The table has no relay, and goes by links.
  none,
  connecting,
  connected,
  unreachable,
};

/// Keeps a replica in step with the others, over relays that may drop, repeat, reorder, delay or forget anything. It is
/// told the time, in seconds, and what arrives, and says what to publish on every relay.
class Courier {
 public:
  /// Both must outlive it.
  Courier(Replica& replica, Gathering& gathering, double now);

  relay::Subscription subscription() const;
  void take(std::size_t relay, const relay::Arrival& arrival);
  /// Notes that have come by link.
  void take(const std::vector<Signed>& notes);
  /// All that the others may lack, for a link to carry.
  std::vector<Signed> notesToCarry() const;

  /// Takes a whole state if the entries that lead to it have had time to come. Call before the device acts.
  void catchUp(double now);
  /// What to publish now. The replica's entry must be finished, and saved before any of it goes out.
  std::vector<relay::Message> takeOutgoing(double now);
  /// When to call those two again, if nothing arrives first.
  std::optional<double> nextAlarm() const;

  void say(Talk talk);
  relay::Message farewell() const { return subscription().will; }

  Connection connection() const;
  /// Whether it has just opened, and has yet to hear what the relays hold. It should not act until it has.
  bool isSettling() const { return settlingUntil_.has_value(); }
  /// Whether something that it has done has reached no relay.
  bool hasUnsent() const;
  /// Whether it has had to ask again since the record last changed.
  bool isOverdue() const { return polls_ > 0; }
  /// Whether a state that needs the player's trust is the only way on.
  bool needsTrust() const { return offerIsOverdue_ && replica_.offerer(); }
  /// The sitting of a later window that has this device's key, if one has been heard.
  std::optional<std::uint32_t> laterSitting() const { return laterSitting_; }

 private:
  /// What is known of one relay since it was last connected to.
  struct RelayState {
    bool connected = false;
    bool failed = false;
    /// Whether this device's greeting has come back, which it does after all that was retained.
    bool caughtUp = false;
    bool restocked = false;
    std::set<std::pair<std::uint32_t, std::uint32_t>> entries;
    std::optional<Mark> snapshot;
  };

  // courier_hearing.cpp
  void hear(const Signed& note, std::optional<std::size_t> relay);
  bool isNews(const Note& note, RelayState* relay) const;
  void hear(const Bytes& author, const Status& status, std::size_t relay);
  void hearOwn(const Status& status, std::size_t relay);

  // courier.cpp
  bool isCaughtUp() const;
  bool lacks() const;
  bool isUnsettled(bool awaitedOnly) const;
  void sendOwnWork();
  void sendSnapshot();
  void restock(RelayState& relay);
  void makeGood();
  void sendStatus();
  void poll(double now);
  bool allHaveHadClosing() const;
  void windUp();

  Replica& replica_;
  Gathering& gathering_;
  Post post_;
  SnapshotParts parts_;
  std::vector<RelayState> relays_;

  std::optional<double> settlingUntil_;
  std::optional<double> offerDue_;
  bool offerIsOverdue_ = false;
  std::optional<std::uint32_t> laterSitting_;
  std::uint32_t talks_ = 0;
  bool toldOfDivergence_ = false;
  bool saidFarewell_ = false;

  // What is to be sent, at most a few times a second.
  std::optional<Greeting> statusDue_;
  bool requestsDue_ = false;
  /// The least that any device that lacks something has; none for one that has nothing.
  std::optional<std::optional<Mark>> makeGoodFrom_;
  double quietUntil_ = 0;

  /// While anything is unsettled it asks again, less and less often.
  std::uint32_t polledVersion_ = 0;
  double lastPoll_;
  int polls_ = 0;
  std::optional<double> nextPoll_;
};

}  // namespace mettle::live
