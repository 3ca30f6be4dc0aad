// What arrives. Nothing is believed until its signature has been checked, and nothing is checked that is not news.
#include "core/overloaded.hpp"
#include "live/courier.hpp"
#include "store/note_format.hpp"

namespace mettle::live {

void Courier::take(std::size_t relay, const relay::Arrival& arrival) {
  switch (arrival.what) {
    case relay::Happening::subscribed:
      relays_[relay] = {.connected = true};
      statusDue_ = Greeting::asks;
      quietUntil_ = 0;
      polls_ = 0;
      break;

    case relay::Happening::lost:
      if (!relays_[relay].failed) gathering_.loseRelay(relay);
      relays_[relay] = {.failed = true};
      break;

    case relay::Happening::message:
      for (const Signed& note : post_.open(arrival.message).value_or(std::vector<Signed>{})) hear(note, relay);
      break;
  }
}

void Courier::take(const std::vector<Signed>& notes) {
  for (const Signed& note : notes) hear(note, std::nullopt);
  offerDue_ = 0;
}

void Courier::hear(const Signed& note, std::optional<std::size_t> relay) {
  const std::optional<std::uint16_t> rules = store::rulesOfNote(note.note.data);
  if (rules != rulesVersion) {
    if (rules && replica_.isSeated(note.author) && replica_.notary().isGenuine(note))
      gathering_.hearOfRules(note.author, *rules);
    return;
  }

  failureOf([&] {
    Note contents = store::noteFrom(note.note.data);
    if (!isNews(contents, relay ? &relays_[*relay] : nullptr) || !replica_.notary().isGenuine(note)) return;

    const Overloaded takeIn{
        [&](Entry& entry) {
          gathering_.noteProgress(note.author, {entry.epoch, entry.number});
          replica_.take(note, std::move(entry));
        },
        [&](Request& request) {
          gathering_.noteProgress(note.author, {request.epoch, request.reached});
          replica_.take(note, std::move(request));
        },
        [&](Claim& claim) { replica_.take(note, std::move(claim)); },
        [&](SnapshotPart& part) {
          if (auto state = parts_.add(note.author, std::move(part))) replica_.offer(note.author, std::move(*state));
        },
        [&](const Status& status) {
          if (relay) hear(note.author, status, *relay);
        },
        [&](const Talk& talk) { gathering_.take(note.author, talk); },
    };
    std::visit(takeIn, contents);
  });
}

/// It also notes what a relay has retained.
bool Courier::isNews(const Note& note, RelayState* relay) const {
  constexpr std::size_t mostNoted = 4096;
  const bool notes = relay != nullptr && !relay->restocked && relay->entries.size() < mostNoted;

  if (const auto* entry = std::get_if<Entry>(&note)) {
    if (notes) relay->entries.emplace(entry->epoch, entry->number);
    return replica_.isBehind({entry->epoch, entry->number});
  }
  if (const auto* part = std::get_if<SnapshotPart>(&note)) {
    if (notes && (!relay->snapshot || relay->snapshot->isBehind(part->head))) relay->snapshot = part->head;
    return replica_.isBehind(part->head) || replica_.diverged();
  }
  return true;
}

void Courier::hear(const Bytes& author, const Status& status, std::size_t relay) {
  if (author == replica_.notary().key()) {
    hearOwn(status, relay);
    return;
  }

  const bool seated = replica_.isSeated(author);
  gathering_.take(author, status, relay, seated);
  if (status.greeting == Greeting::leaves) return;

  if (status.head) replica_.compare(author, *status.head);
  if (status.diverged && seated && status.head && status.head->epoch == replica_.head()->epoch) replica_.diverge();

  // It answers a question, and asks one of a device that is further on.
  if (status.greeting == Greeting::asks) requestsDue_ = true;
  const bool isAhead = status.head && replica_.isBehind(*status.head);
  if (!statusDue_ && (status.greeting == Greeting::asks || (isAhead && polls_ <= 1))) statusDue_ = Greeting::answers;

  const bool canHelp = replica_.head() && (!status.head || status.head->isBehind(*replica_.head()));
  if (!status.lacks || !canHelp) return;
  const bool lacksMost = !makeGoodFrom_ || !status.head || (*makeGoodFrom_ && status.head->isBehind(**makeGoodFrom_));
  if (lacksMost) makeGoodFrom_.emplace(status.head);
}

void Courier::hearOwn(const Status& status, std::size_t relay) {
  if (status.sitting > replica_.sitting()) {
    laterSitting_ = status.sitting;
    return;
  }

  const bool echo = status.sitting == replica_.sitting();
  if (echo && status.greeting == Greeting::asks) relays_[relay].caughtUp = relays_[relay].connected;

  const bool takenForGone = echo && status.greeting == Greeting::leaves;
  const bool earlierWindowAsks = !echo && status.greeting == Greeting::asks;
  if (takenForGone || earlierWindowAsks) statusDue_ = statusDue_.value_or(Greeting::answers);
}

}  // namespace mettle::live
