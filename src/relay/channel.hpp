// A connection to an MQTT broker over WebSocket, which mends itself for as long as it lives.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace mettle::relay {

/// Anything larger is dropped unread.
inline constexpr std::size_t largestPayload = std::size_t{64} << 10U;
/// So is anything that comes while this many messages wait to be read.
inline constexpr std::size_t mostWaiting = 4096;

struct Message {
  std::string topic;
  std::string payload;
  /// Whether the relay is to keep it for whoever comes later. An empty one clears its topic.
  bool retained = false;
};

struct Subscription {
  std::string filter;
  /// What the relay publishes if the connection breaks.
  Message will;
};

/// In the order of web/relays.js.
enum class Happening : std::uint8_t { subscribed, lost, message };

struct Arrival {
  Happening what{};
  Message message;
};

class Channel {
 public:
  virtual ~Channel() = default;

  /// It is lost if there is no connection.
  virtual void publish(const Message& message) = 0;
  virtual std::vector<Arrival> takeArrivals() = 0;
};

/// Called, on any thread, when something has arrived.
using Doorbell = std::function<void()>;

/// `address` begins with ws:// or wss://.
std::unique_ptr<Channel> connectTo(const std::string& address, const Subscription& subscription, Doorbell doorbell);

}  // namespace mettle::relay
