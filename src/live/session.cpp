#include "live/session.hpp"

#include <chrono>
#include <random>

#include "relay/address.hpp"

namespace mettle::live {
namespace {

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::size_t sizeOf(const relay::Message& message) { return message.topic.size() + message.payload.size(); }

}  // namespace

Digest newSecret() {
  std::random_device source;
  Digest secret;
  for (std::uint8_t& byte : secret.bytes) byte = static_cast<std::uint8_t>(source());
  return secret;
}

Session::Session(SavedTable saved, Saver save, const relay::Doorbell& doorbell, Autopilot autopilot)
    : device_(std::move(saved), secondsNow(), newSecret().number(), autopilot), save_(std::move(save)) {
  for (const std::string& address : device_.replica().invitation().relays) {
    relay::checkReachable(address);
    channels_.push_back(relay::connectTo(address, device_.courier().subscription(), doorbell));
  }
}

Session::~Session() {
  try {
    leave();
  } catch (const std::exception&) {
    // The others see a device that has gone without a farewell, as when its tab is closed.
    giveWay();
  }
}

void Session::leave() {
  if (!isSuperseded()) publish();
  for (const auto& channel : channels_) channel->publish(device_.courier().farewell());
  giveWay();
}

void Session::giveWay() {
  superseded_ = true;
  channels_.clear();
  arrivals_.clear();
}

bool Session::work(double seconds) {
  if (isSuperseded()) {
    giveWay();
    return false;
  }

  const double deadline = secondsNow() + seconds;
  for (std::size_t relay = 0; relay < channels_.size() && arrivals_.size() < relay::mostWaiting; ++relay) {
    for (relay::Arrival& arrival : channels_[relay]->takeArrivals()) arrivals_.emplace_back(relay, std::move(arrival));
  }

  bool more = true;
  do {
    if (arrivals_.empty()) {
      more = device_.step(secondsNow());
    } else {
      const auto& [relay, arrival] = arrivals_.front();
      bytesMoved_ += sizeOf(arrival.message);
      device_.courier().take(relay, arrival);
      arrivals_.pop_front();
    }
  } while (more && secondsNow() < deadline);

  // A run of deeds goes out as one entry, unless that would keep the others waiting.
  constexpr double longestRun = 0.1;
  if (!more || secondsNow() > lastPublished_ + longestRun) publish();
  return more && !isSuperseded();
}

/// Nothing goes out that has not been saved, or the device could contradict itself after a crash.
void Session::publish() {
  lastPublished_ = secondsNow();
  Replica& replica = device_.replica();
  replica.finishEntry();

  if (!isSuperseded() && savedVersion_ != replica.version()) superseded_ = !save_(replica.saved());
  savedVersion_ = replica.version();
  if (isSuperseded()) {
    giveWay();
    return;
  }

  for (const relay::Message& message : device_.courier().takeOutgoing(lastPublished_)) {
    for (const auto& channel : channels_) {
      channel->publish(message);
      bytesMoved_ += sizeOf(message);
    }
  }
}

std::optional<double> Session::secondsToAlarm() const {
  if (isSuperseded()) return std::nullopt;
  return device_.nextAlarm().transform([](double alarm) { return std::max(0.0, alarm - secondsNow()); });
}

}  // namespace mettle::live
