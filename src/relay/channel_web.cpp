// MQTT.js, behind web/relays.js. The page rings the doorbell itself.
#include <emscripten.h>

#include <array>

#include "relay/channel.hpp"

// clang-format off
EM_JS_DEPS(relays, "$UTF8ToString");
EM_JS(int, relayOpen, (const char* address, const char* filter, const char* topic, const char* will, int size, int largest, int most), {
  return Module["page"].relays.open(UTF8ToString(address), UTF8ToString(filter), { topic: UTF8ToString(topic), payload: HEAPU8.slice(will, will + size) }, { largest, most });
});
EM_JS(void, relayClose, (int id), { Module["page"].relays.close(id); });
EM_JS(void, relayPublish, (int id, const char* topic, const char* payload, int size, bool retained), {
  Module["page"].relays.publish(id, UTF8ToString(topic), HEAPU8.slice(payload, payload + size), !!retained);
});
EM_JS(bool, relayPeek, (int id, int* facts), {
  const next = Module["page"].relays.arrivals(id)[0];
  if (next) HEAP32.set([next.what, next.topic.length, next.payload.length], facts / 4);
  return !!next;
});
EM_JS(void, relayTake, (int id, char* topic, char* payload), {
  const next = Module["page"].relays.arrivals(id).shift();
  HEAPU8.set(next.topic, topic);
  HEAPU8.set(next.payload, payload);
});
// clang-format on

namespace mettle::relay {
namespace {

int sizeOf(const std::string& bytes) { return static_cast<int>(bytes.size()); }

class PageChannel final : public Channel {
 public:
  PageChannel(const std::string& address, const Subscription& to)
      : id_(relayOpen(address.c_str(), to.filter.c_str(), to.will.topic.c_str(), to.will.payload.data(),
                      sizeOf(to.will.payload), largestPayload, mostWaiting)) {}
  PageChannel(const PageChannel&) = delete;
  PageChannel& operator=(const PageChannel&) = delete;
  ~PageChannel() override { relayClose(id_); }

  void publish(const Message& message) override {
    relayPublish(id_, message.topic.c_str(), message.payload.data(), sizeOf(message.payload), message.retained);
  }

  std::vector<Arrival> takeArrivals() override {
    std::vector<Arrival> arrivals;

    for (std::array<int, 3> facts{}; relayPeek(id_, facts.data());) {
      const auto [what, topicSize, payloadSize] = facts;
      Message message{std::string(static_cast<std::size_t>(topicSize), '\0'),
                      std::string(static_cast<std::size_t>(payloadSize), '\0')};
      relayTake(id_, message.topic.data(), message.payload.data());
      arrivals.push_back({static_cast<Happening>(what), std::move(message)});
    }
    return arrivals;
  }

 private:
  int id_;
};

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the desktop keeps it.
std::unique_ptr<Channel> connectTo(const std::string& address, const Subscription& subscription, Doorbell) {
  return std::make_unique<PageChannel>(address, subscription);
}

}  // namespace mettle::relay
