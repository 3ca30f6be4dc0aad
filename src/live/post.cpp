#include "live/post.hpp"

#include "store/note_format.hpp"

namespace mettle::live {
namespace {

/// The one topic of each device that is not retained.
constexpr std::string_view passingSlot = "p";

}  // namespace

Post::Post(const Invitation& table, const Bytes& device)
    : key_(table.key),
      prefix_(concat("mettle/", digestOf("topic", key_).hex().substr(0, 12), '/')),
      ownPrefix_(concat(prefix_, digestOf(device.data, key_).hex().substr(0, 5), '/')) {}

relay::Message Post::messageOf(std::string_view slot, const std::vector<Signed>& notes) const {
  return {concat(ownPrefix_, slot), encrypted(store::toBytes(notes), key_)};
}

relay::Message Post::messageOf(const Signed& note) const { return messageOf(passingSlot, {note}); }

void Post::send(const std::vector<Signed>& notes) {
  constexpr std::size_t mostNotes = 40;
  constexpr std::size_t wrapping = 160;
  std::vector<Signed> batch;
  std::size_t bytes = 0;

  for (const Signed& note : notes) {
    const std::size_t size = note.note.data.size() + wrapping;
    if (batch.size() == mostNotes || bytes + size > relay::largestPayload) {
      outgoing_.push_back(messageOf(passingSlot, std::exchange(batch, {})));
      bytes = 0;
    }
    batch.push_back(note);
    bytes += size;
  }
  if (!batch.empty()) outgoing_.push_back(messageOf(passingSlot, batch));
}

void Post::retain(const std::string& slot, const std::vector<Signed>& notes) {
  relay::Message message = messageOf(slot, notes);
  message.retained = !cleared_;
  if (message.retained) retainedTopics_.insert(message.topic);

  awaitedEcho_ = message.payload;
  outgoing_.push_back(std::move(message));
}

void Post::sendEntry(std::uint32_t number, const Signed& entry) { retain(concat(number % retainedEntries), {entry}); }

void Post::sendSnapshot(const std::vector<Signed>& parts) {
  for (std::size_t number = 0; number < parts.size(); ++number) retain(concat('s', number), {parts[number]});
}

void Post::sendRequests(const std::vector<Signed>& requests) {
  if (!requests.empty()) retain("r", requests);
}

void Post::sendFarewell(const Signed& status) { retain("f", {status}); }

void Post::clear() {
  cleared_ = true;
  for (const std::string& topic : std::exchange(retainedTopics_, {})) outgoing_.push_back({topic, "", true});
}

std::optional<std::vector<Signed>> Post::open(const relay::Message& message) {
  constexpr std::size_t longestTopic = 64;
  constexpr std::size_t mostTopics = 4096;
  const std::string& topic = message.topic;
  if (message.payload.size() > relay::largestPayload || topic.size() > longestTopic) return std::nullopt;

  const std::optional<std::string> bytes = decrypted(message.payload, key_);
  std::optional<std::vector<Signed>> notes;
  if (!bytes || failureOf([&] { notes = store::notesFrom(*bytes); })) return std::nullopt;

  if (message.payload == awaitedEcho_) awaitedEcho_.clear();
  const bool wasRetained = topic.starts_with(prefix_) && !topic.ends_with(passingSlot);
  if (wasRetained && retainedTopics_.size() < mostTopics) retainedTopics_.insert(topic);
  return notes;
}

}  // namespace mettle::live
