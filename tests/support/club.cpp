#include "support/club.hpp"

namespace mettle::test {

Club::Club(live::Subject subject, std::size_t relays, std::uint32_t seed, live::Autopilot autopilot)
    : random_(seed), retained_(relays) {
  const live::Newcomer host{"Hostess", digestOf(concat("host ", seed))};
  add(live::hostedTable(std::move(subject), host, std::vector<std::string>(relays, "ws://relay")), autopilot);
}

std::size_t Club::add(remote::SavedTable saved, live::Autopilot autopilot) {
  members_.push_back(
      {.saved = std::move(saved), .autopilot = autopilot, .connections = std::vector<int>(retained_.size())});
  switchOn(size() - 1);
  return size() - 1;
}

std::size_t Club::join(const std::string& name, live::Autopilot autopilot) {
  const live::Newcomer guest{name, digestOf(concat(name, random_.next() % 1000))};
  return add(live::joinedTable(members_[0].saved.invitation, guest), autopilot);
}

std::size_t Club::seat(const std::string& name, std::uint8_t place, live::Autopilot autopilot) {
  const std::size_t number = join(name, autopilot);
  live::Device& device = (*this)[number];

  require(runUntil([&] { return !device.isStopped(); }), "the table does not arrive");
  device.replica().claim({place});
  require(runUntil([&] { return !device.replica().ownClaim(); }), "the claim is not answered");
  return number;
}

std::size_t Club::copy(std::size_t device) { return add(members_[device].saved, members_[device].autopilot); }

void Club::switchOff(std::size_t device) {
  unplug(device);
  members_[device].device.reset();
}

void Club::switchOn(std::size_t device) {
  Member& member = members_[device];
  auto saved = std::get<remote::SavedTable>(store::fromCompact(store::toCompact(member.saved)));

  member.device = std::make_unique<live::Device>(std::move(saved), now_, random_.below(4096), member.autopilot);
  member.savedVersion.reset();
  plugIn(device);
}

void Club::unplug(std::size_t device) {
  for (std::size_t relay = 0; relay < retained_.size(); ++relay) {
    if (members_[device].connections[relay] == 0) continue;
    disconnect(device, relay);
    arriveAtRelay(relay, (*this)[device].courier().subscription().will);
  }
}

void Club::plugIn(std::size_t device) {
  for (std::size_t relay = 0; relay < retained_.size(); ++relay) connect(device, relay);
  members_[device].stirred = true;
}

void Club::restartRelay(std::size_t relay) {
  retained_[relay].clear();

  for (std::size_t device = 0; device < size(); ++device) {
    if (members_[device].connections[relay] == 0) continue;
    disconnect(device, relay);
    connect(device, relay);
  }
}

void Club::connect(std::size_t device, std::size_t relay) {
  members_[device].connections[relay] = ++connections_;
  (*this)[device].courier().take(relay, {relay::Happening::subscribed});
  members_[device].stirred = true;

  for (const auto& [topic, payload] : retained_[relay]) deliver(device, relay, {topic, payload});
}

void Club::disconnect(std::size_t device, std::size_t relay) {
  members_[device].connections[relay] = 0;
  (*this)[device].courier().take(relay, {relay::Happening::lost});
  members_[device].stirred = true;
}

void Club::travel(const std::function<void()>& arrive) {
  if (random_.below(100) < weather.dropped) return;

  const int copies = random_.below(100) < weather.repeated ? 2 : 1;
  for (int i = 0; i < copies; ++i)
    agenda_.emplace(now_ + weather.delay + (weather.jitter * random_.below(1000) / 1000), arrive);
}

void Club::arriveAtRelay(std::size_t relay, const relay::Message& message) {
  capture.push_back(message);
  if (message.retained) retained_[relay][message.topic] = message.payload;
  if (message.payload.empty()) {
    retained_[relay].erase(message.topic);
    return;
  }

  for (std::size_t device = 0; device < size(); ++device) deliver(device, relay, message);
}

void Club::deliver(std::size_t device, std::size_t relay, const relay::Message& message) {
  const int connection = members_[device].connections[relay];
  if (connection == 0) return;

  travel([=, this] {
    Member& member = members_[device];
    if (member.connections[relay] != connection) return;

    member.bytes += message.topic.size() + message.payload.size();
    member.device->courier().take(relay, {relay::Happening::message, message});
    member.stirred = true;
  });
}

/// As `live::Session` does it.
void Club::pump(std::size_t device) {
  Member& member = members_[device];
  live::Device& own = *member.device;
  while (own.step(now_)) {
  }
  if (own.courier().laterSitting()) return;

  own.replica().finishEntry();
  if (member.savedVersion != own.replica().version()) member.saved = own.replica().saved();
  member.savedVersion = own.replica().version();

  for (const relay::Message& message : own.courier().takeOutgoing(now_)) {
    for (std::size_t relay = 0; relay < retained_.size(); ++relay) {
      if (member.connections[relay] == 0) continue;
      member.bytes += message.topic.size() + message.payload.size();
      travel([=, this] { arriveAtRelay(relay, message); });
    }
  }
}

void Club::pumpAll() {
  for (std::size_t device = 0; device < size(); ++device) {
    if (!isOn(device)) continue;

    const bool alarmed = (*this)[device].nextAlarm().value_or(now_ + 1) <= now_;
    if (std::exchange(members_[device].stirred, false) || alarmed) pump(device);
  }
}

/// Goes on to the next thing that happens. Returns false if nothing does before that time.
bool Club::step(double until) {
  std::optional<double> next;
  for (const Member& member : members_) {
    if (!member.device || member.device->courier().laterSitting()) continue;
    if (const std::optional<double> alarm = member.device->nextAlarm()) next = std::min(next.value_or(*alarm), *alarm);
  }

  const bool arrivesFirst = !agenda_.empty() && (!next || agenda_.begin()->first <= *next);
  if (arrivesFirst) next = agenda_.begin()->first;
  if (!next || *next > until) {
    now_ = until;
    return false;
  }

  now_ = std::max(now_, *next);
  if (arrivesFirst) agenda_.extract(agenda_.begin()).mapped()();
  return true;
}

void Club::run(double seconds) {
  runUntil([] { return false; }, seconds);
}

bool Club::runUntil(const std::function<bool()>& done, double seconds) {
  const double until = now_ + seconds;
  for (Member& member : members_) member.stirred = true;

  do {
    pumpAll();
    if (done()) return true;
  } while (step(until));
  return false;
}

bool Club::agrees() {
  std::optional<remote::Mark> head;
  for (const Member& member : members_) {
    if (!member.device) continue;

    const std::optional<remote::Mark> own = member.device->replica().head();
    if (!own || (head && own != head)) return false;
    head = own;
  }
  return true;
}

}  // namespace mettle::test
