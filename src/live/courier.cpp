// What is sent, and when.
#include "live/courier.hpp"

#include "core/changes.hpp"

namespace mettle::live {
namespace {

/// In seconds. How long it waits to hear from the relays before it acts without them.
constexpr double longestSettling = 3;
/// How long the entries that lead to an offered state are given to come.
constexpr double offerPatience = 1;
/// The least between two answers to other devices.
constexpr double answerPause = 0.1;
/// How soon it asks again: when something is known to be missing; when a player who is waited for may only be thinking;
/// and when one who is not waited for may have missed something.
constexpr double soonestPoll = 3;
constexpr double patientPoll = 15;
constexpr double idlePoll = 40;
constexpr double latestPoll = 60;

}  // namespace

Courier::Courier(Replica& replica, Gathering& gathering, double now)
    : replica_(replica),
      gathering_(gathering),
      post_(replica.invitation(), replica.notary().key()),
      relays_(replica.invitation().relays.size()),
      lastPoll_(now) {
  if (!relays_.empty()) settlingUntil_ = now + longestSettling;
}

relay::Subscription Courier::subscription() const {
  return {post_.filter(), post_.messageOf(replica_.notary().sign(Status{Greeting::leaves, replica_.sitting()}))};
}

Connection Courier::connection() const {
  if (relays_.empty()) return Connection::none;
  if (std::ranges::any_of(relays_, &RelayState::connected)) return Connection::connected;
  return isSettling() ? Connection::connecting : Connection::unreachable;
}

bool Courier::isCaughtUp() const { return std::ranges::any_of(relays_, &RelayState::caughtUp); }

bool Courier::hasUnsent() const { return post_.awaitsEcho() && (connection() != Connection::connected || polls_ > 0); }

void Courier::catchUp(double now) {
  const bool allFailed = std::ranges::all_of(relays_, &RelayState::failed);
  const bool settles = settlingUntil_ && (isCaughtUp() || allFailed || now >= *settlingUntil_);
  if (settles) settlingUntil_.reset();

  if (!replica_.offerer()) {
    offerDue_.reset();
    offerIsOverdue_ = false;
    return;
  }
  if (!offerDue_) offerDue_ = now + offerPatience;

  // A device with no seat has nothing to lose by skipping ahead.
  const bool hurries = settles && !replica_.isSeated(replica_.notary().key());
  offerIsOverdue_ = now >= *offerDue_;
  if (offerIsOverdue_ || hurries) replica_.adoptOffer(false);
}

std::vector<relay::Message> Courier::takeOutgoing(double now) {
  sendOwnWork();
  for (RelayState& relay : relays_) {
    if (relay.caughtUp && !relay.restocked) restock(relay);
  }
  poll(now);

  if (now >= quietUntil_ && (statusDue_ || requestsDue_ || makeGoodFrom_)) {
    quietUntil_ = now + answerPause;
    if (makeGoodFrom_) makeGood();
    if (std::exchange(requestsDue_, false)) post_.sendRequests(replica_.requests());
    if (statusDue_) sendStatus();
  }

  if (replica_.table() != nullptr && replica_.table()->state().closed && isCaughtUp()) windUp();
  return post_.takeOutgoing();
}

/// One who is there will have it in a moment. One whose seat has been freed counts too, or his copy would stay open.
bool Courier::allHaveHadClosing() const {
  const TableState& state = replica_.table()->state();
  for (MemberId member = 0; member < state.members.size(); ++member) {
    if (member == replica_.self()) continue;

    const Bytes& key = state.members[member].key;
    if (!gathering_.isThere(key) && !gathering_.hasReached(key, state.head)) return false;
  }
  return true;
}

/// The relays keep a closed table for a player who is away. Each of the others leaves word that he has had it, so
/// that the last to come can clear it.
void Courier::windUp() {
  if (allHaveHadClosing()) {
    post_.clear();
  } else if (replica_.self() != nobody && post_.knowsOfRetained() && !std::exchange(saidFarewell_, true)) {
    post_.sendFarewell(replica_.notary().sign(Status{Greeting::leaves, replica_.sitting(), {}, replica_.head()}));
  }
}

void Courier::sendOwnWork() {
  bool snapshotDue = false;
  for (const KeptEntry& entry : replica_.takeWritten()) {
    post_.sendEntry(entry.mark.entries, entry.note);

    const bool opensEpoch = entry.mark.entries == replica_.table()->state().epochBegan;
    snapshotDue = snapshotDue || opensEpoch || entry.mark.entries % retainedEntries == 0;
  }

  // Each device shows its own record, so that both can be kept.
  if (changes(toldOfDivergence_, replica_.diverged()) && toldOfDivergence_) {
    statusDue_ = Greeting::asks;
    sendStatus();
    snapshotDue = true;
  }

  if (snapshotDue) sendSnapshot();
  if (replica_.takeNewRequests()) post_.sendRequests(replica_.requests());
}

/// Nobody would believe one from a device that has never had a seat.
void Courier::sendSnapshot() {
  if (replica_.self() != nobody) post_.sendSnapshot(snapshotOf(replica_.table()->stored(), replica_.notary()));
}

/// Gives a relay whatever it has forgotten, or never had.
void Courier::restock(RelayState& relay) {
  relay.restocked = true;
  post_.awaitNothing();
  requestsDue_ = true;
  if (lacks()) statusDue_ = statusDue_.value_or(Greeting::answers);
  if (replica_.self() == nobody || replica_.table()->state().closed) return;

  const Mark head = *replica_.head();
  for (const auto& [mark, note] : replica_.tail()) {
    const bool recent = mark.entries + retainedEntries > head.entries;
    if (recent && relay.entries.emplace(mark.epoch, mark.entries).second) post_.sendEntry(mark.entries, note);
  }

  bool leadsToHead = relay.snapshot && relay.snapshot->epoch >= head.epoch;
  for (std::uint32_t number = head.entries; leadsToHead && relay.snapshot->isBehind({head.epoch, number}); --number)
    leadsToHead = relay.entries.contains({head.epoch, number});
  if (!leadsToHead) sendSnapshot();
  relay.entries.clear();
}

void Courier::makeGood() {
  const std::optional<Mark> from = *std::exchange(makeGoodFrom_, std::nullopt);
  const std::vector<KeptEntry>& tail = replica_.tail();

  std::vector<Signed> missed;
  for (const KeptEntry& entry : tail) {
    if (from && entry.mark.entries > from->entries) missed.push_back(entry.note);
  }
  post_.send(missed);

  const bool followsOn =
      from && from->epoch == replica_.head()->epoch && from->entries + missed.size() == replica_.head()->entries;
  if (!followsOn && replica_.self() != nobody) post_.send(snapshotOf(replica_.table()->stored(), replica_.notary()));
}

std::vector<Signed> Courier::notesToCarry() const {
  const SharedTable* table = replica_.table();
  if (table == nullptr) return {};
  const TableState& state = table->state();

  const std::uint32_t allHave = table->reachedByAllBut(replica_.self());

  std::vector<Signed> notes;
  for (const KeptEntry& entry : replica_.tail()) {
    if (entry.mark.entries > allHave) notes.push_back(entry.note);
  }

  const bool followsOn = allHave + notes.size() == state.head.entries && state.epochBegan <= allHave;
  if ((table->firstFreePlace() || !followsOn) && replica_.self() != nobody)
    notes.append_range(snapshotOf(table->stored(), replica_.notary()));

  notes.append_range(replica_.requests());
  return notes;
}

bool Courier::lacks() const {
  const auto isAhead = [&](const auto& each) { return each.second.head && replica_.isBehind(*each.second.head); };
  return replica_.table() == nullptr || replica_.hasGap() || replica_.offerer() ||
         std::ranges::any_of(gathering_.peers(), isAhead);
}

void Courier::sendStatus() {
  const Status status{*std::exchange(statusDue_, std::nullopt),
                      replica_.sitting(),
                      replica_.name(),
                      replica_.head(),
                      isCaughtUp() && lacks(),
                      replica_.diverged()};
  post_.send({replica_.notary().sign(status)});
}

/// Whether a seated device is not known to have all that this one has. With `awaitedOnly`, one that play waits for.
bool Courier::isUnsettled(bool awaitedOnly) const {
  const SharedTable& table = *replica_.table();
  const TableState& state = table.state();
  if (state.closed) return false;

  for (MemberId member = 0; member < state.members.size(); ++member) {
    if (member == replica_.self() || !table.isSeated(member)) continue;

    const bool awaited = member == table.writer() || !table.bidders().empty() || !table.inBattle();
    const bool saidSo = gathering_.hasReached(state.members[member].key, state.head);
    const bool hasAll = saidSo || state.members[member].reached == state.head.entries;
    if (!hasAll && (awaited || !awaitedOnly)) return true;
  }
  return false;
}

void Courier::poll(double now) {
  if (changes(polledVersion_, replica_.version())) {
    lastPoll_ = now;
    polls_ = 0;
  }

  nextPoll_.reset();
  if (connection() != Connection::connected) return;

  const auto awaitsEcho = [](const RelayState& relay) { return relay.connected && !relay.caughtUp; };
  const bool pressing = lacks() || post_.awaitsEcho() || !replica_.requests().empty() ||
                        replica_.table()->state().draw || std::ranges::any_of(relays_, awaitsEcho);
  if (!pressing && !isUnsettled(false)) return;

  double first = soonestPoll;
  if (!pressing) first = isUnsettled(true) ? patientPoll : idlePoll;
  const auto delay = [&] { return std::min(first * (1 << std::min(polls_, 5)), latestPoll); };
  if (now >= lastPoll_ + delay()) {
    statusDue_ = Greeting::asks;
    requestsDue_ = true;
    if (post_.awaitsEcho() && !replica_.tail().empty())
      post_.sendEntry(replica_.tail().back().mark.entries, replica_.tail().back().note);
    lastPoll_ = now;
    ++polls_;
  }
  nextPoll_ = lastPoll_ + delay();
}

std::optional<double> Courier::nextAlarm() const {
  std::vector<double> alarms;
  if (settlingUntil_) alarms.push_back(*settlingUntil_);
  if (offerDue_ && !offerIsOverdue_) alarms.push_back(*offerDue_);
  if (nextPoll_) alarms.push_back(*nextPoll_);
  if (statusDue_ || requestsDue_ || makeGoodFrom_) alarms.push_back(quietUntil_);

  if (alarms.empty()) return std::nullopt;
  return std::ranges::min(alarms);
}

void Courier::say(Talk talk) {
  talk.sitting = replica_.sitting();
  talk.number = ++talks_;
  post_.send({replica_.notary().sign(talk)});
  if (talk.kind != TalkKind::ruler) gathering_.add({replica_.notary().key(), replica_.name(), std::move(talk)});
}

}  // namespace mettle::live
