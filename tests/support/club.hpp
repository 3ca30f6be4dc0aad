// Devices and relays in one process, on a clock of their own, with whatever weather a test asks for.
#pragma once

#include <deque>
#include <map>

#include "live/device.hpp"
#include "live/opening.hpp"
#include "support/matches.hpp"

namespace mettle::test {

/// What the network does to each message, on its way to a relay and again on its way from one.
struct Weather {
  /// In seconds. Without `jitter`, messages keep their order.
  double delay = 0.01;
  double jitter = 0;
  /// In hundredths.
  int dropped = 0;
  int repeated = 0;
};

class Club {
 public:
  /// The host is device 0.
  explicit Club(live::Subject subject, std::size_t relays = 1, std::uint32_t seed = 1, live::Autopilot autopilot = {});

  /// Opens the invitation at a new device, and returns its number.
  std::size_t join(const std::string& name, live::Autopilot autopilot = {});
  /// The same, and it claims this place.
  std::size_t seat(const std::string& name, std::uint8_t place, live::Autopilot autopilot = {});
  /// Opens a copy of what a device has saved at another, and returns its number.
  std::size_t copy(std::size_t device);

  live::Device& operator[](std::size_t device) { return *members_[device].device; }
  const live::SharedTable& table(std::size_t device = 0) { return *(*this)[device].table(); }
  const Match& match(std::size_t device = 0) { return *table(device).match(); }
  std::size_t size() const { return members_.size(); }
  bool isOn(std::size_t device) const { return members_[device].device != nullptr; }
  remote::SavedTable& saved(std::size_t device) { return members_[device].saved; }

  /// It is killed, and has only what it had saved.
  void switchOff(std::size_t device);
  void switchOn(std::size_t device);
  /// It runs on, with no network.
  void unplug(std::size_t device);
  void plugIn(std::size_t device);
  /// It comes back having forgotten everything.
  void restartRelay(std::size_t relay);
  /// From a stranger, by the first relay.
  void inject(const relay::Message& message) { arriveAtRelay(0, message); }

  void run(double seconds = 0.5);
  /// Returns whether it came about in time.
  bool runUntil(const std::function<bool()>& done, double seconds = 600);
  /// Whether every device that is on has the same record.
  bool agrees();
  double now() const { return now_; }

  Weather weather;
  /// All that any relay has been sent, and what the first retains.
  std::vector<relay::Message> capture;
  const std::map<std::string, std::string>& retained() const { return retained_[0]; }
  /// What has gone to or from a device.
  std::size_t bytesOf(std::size_t device) const { return members_[device].bytes; }

 private:
  struct Member {
    remote::SavedTable saved;
    live::Autopilot autopilot;
    std::unique_ptr<live::Device> device;
    std::optional<std::uint32_t> savedVersion;
    /// For each relay: the number of its connection, or 0.
    std::vector<int> connections;
    bool stirred = true;
    std::size_t bytes = 0;
  };

  std::size_t add(remote::SavedTable saved, live::Autopilot autopilot);
  void connect(std::size_t device, std::size_t relay);
  void disconnect(std::size_t device, std::size_t relay);
  void travel(const std::function<void()>& arrive);
  void arriveAtRelay(std::size_t relay, const relay::Message& message);
  void deliver(std::size_t device, std::size_t relay, const relay::Message& message);
  void pump(std::size_t device);
  void pumpAll();
  bool step(double until);

  Random random_;
  double now_ = 0;
  int connections_ = 0;
  std::deque<Member> members_;
  std::vector<std::map<std::string, std::string>> retained_;
  std::multimap<double, std::function<void()>> agenda_;
};

/// A shipped scenario with the host in its first seat and a friend in every other.
inline Setup withFriends(std::string_view scenario, Board board = Board::hex) {
  Setup setup = setupOf(scenario, board, Controller::remote, Controller::remote);
  setup.players[0].controller = Controller::human;
  return setup;
}

}  // namespace mettle::test
