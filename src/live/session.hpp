#pragma once

#include <deque>

#include "live/device.hpp"

namespace mettle::live {

/// A device with its clock and its connections. Nothing is connected to until there is one of these.
class Session {
 public:
  /// Stores the table. It returns false if another window has taken it over, and then nothing more is sent.
  using Saver = std::function<bool(const SavedTable&)>;

  /// The doorbell is rung when there is `work` to do. Throws BadInput if a relay's address is no good.
  Session(SavedTable saved, Saver save, const relay::Doorbell& doorbell, Autopilot autopilot = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  Device& device() { return device_; }
  const Device& device() const { return device_; }
  /// Whether another window has this seat now.
  bool isSuperseded() const { return superseded_ || device_.courier().laterSitting(); }
  void giveWay();
  /// Sends what is left, says farewell and disconnects.
  void leave();

  /// Takes in what has arrived, does what needs no person for at most about so many seconds, saves and publishes.
  /// Returns whether there is more to do at once.
  bool work(double seconds);
  /// Saves and publishes all that has been done so far.
  void publish();
  /// The seconds until `work` is due even if the doorbell is not rung.
  std::optional<double> secondsToAlarm() const;

  /// The payloads and topics that have gone to the relays and come from them.
  std::size_t bytesMoved() const { return bytesMoved_; }

 private:
  Device device_;
  Saver save_;
  std::vector<std::unique_ptr<relay::Channel>> channels_;
  std::deque<std::pair<std::size_t, relay::Arrival>> arrivals_;
  std::optional<std::uint32_t> savedVersion_;
  double lastPublished_ = 0;
  bool superseded_ = false;
  std::size_t bytesMoved_ = 0;
};

/// From the system's own source of chance.
Digest newSecret();

}  // namespace mettle::live
