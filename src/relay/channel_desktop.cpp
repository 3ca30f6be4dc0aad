// Eclipse Paho, which calls back on threads of its own.
#include <MQTTAsync.h>

#include <future>
#include <mutex>
#include <random>
#include <utility>

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "relay/channel.hpp"

namespace mettle::relay {
namespace {

/// What Paho's threads share with the program's.
struct Line {
  MQTTAsync client = nullptr;
  std::string filter;
  Doorbell doorbell;

  std::mutex mutex;
  std::vector<Arrival> arrivals;
  std::promise<void> disconnected;

  static Line& of(void* context) { return *static_cast<Line*>(context); }

  void add(Arrival arrival) {
    {
      const std::scoped_lock lock(mutex);
      if (arrival.what == Happening::message && arrivals.size() >= mostWaiting) return;
      arrivals.push_back(std::move(arrival));
    }
    doorbell();
  }
};

void subscribe(void* context, char* /*cause*/) {
  MQTTAsync_responseOptions options = MQTTAsync_responseOptions_initializer;
  options.context = context;
  options.onSuccess = [](void* line, MQTTAsync_successData*) { Line::of(line).add({Happening::subscribed}); };
  MQTTAsync_subscribe(Line::of(context).client, Line::of(context).filter.c_str(), 0, &options);
}

int takeMessage(void* context, char* topic, int /*topicLength*/, MQTTAsync_message* message) {
  const auto size = static_cast<std::size_t>(message->payloadlen);
  if (size > 0 && size <= largestPayload)
    Line::of(context).add({Happening::message, {topic, {static_cast<const char*>(message->payload), size}}});

  MQTTAsync_freeMessage(&message);
  MQTTAsync_free(topic);
  return 1;
}

class PahoChannel final : public Channel {
 public:
  PahoChannel(const std::string& address, const Subscription& subscription, Doorbell doorbell)
      : line_{.filter = subscription.filter, .doorbell = std::move(doorbell)} {
    std::random_device chance;
    const std::string name = formatted("m{:08x}{:08x}", chance(), chance());

    // Paho refuses to send while it has this many messages waiting.
    MQTTAsync_createOptions creation = MQTTAsync_createOptions_initializer;
    creation.maxBufferedMessages = static_cast<int>(mostWaiting);
    const int status = MQTTAsync_createWithOptions(&line_.client, address.c_str(), name.c_str(),
                                                   MQTTCLIENT_PERSISTENCE_NONE, nullptr, &creation);
    if (status != MQTTASYNC_SUCCESS) throw BadInput(formatted("{}: {}", address, MQTTAsync_strerror(status)));

    const auto lost = [](void* line, char*) { Line::of(line).add({Happening::lost}); };
    MQTTAsync_setCallbacks(line_.client, &line_, lost, takeMessage, nullptr);
    MQTTAsync_setConnected(line_.client, &line_, subscribe);
    connect(subscription.will);
  }

  PahoChannel(const PahoChannel&) = delete;
  PahoChannel& operator=(const PahoChannel&) = delete;

  /// What has been published goes out first, if it can do so at once.
  ~PahoChannel() override {
    MQTTAsync_disconnectOptions options = MQTTAsync_disconnectOptions_initializer;
    options.context = &line_;
    options.onSuccess = [](void* line, MQTTAsync_successData*) { Line::of(line).disconnected.set_value(); };

    const std::future<void> done = line_.disconnected.get_future();
    if (MQTTAsync_disconnect(line_.client, &options) == MQTTASYNC_SUCCESS)
      done.wait_for(std::chrono::milliseconds(500));
    MQTTAsync_destroy(&line_.client);
  }

  void publish(const Message& message) override {
    MQTTAsync_send(line_.client, message.topic.c_str(), static_cast<int>(message.payload.size()),
                   message.payload.data(), 0, static_cast<int>(message.retained), nullptr);
  }

  std::vector<Arrival> takeArrivals() override {
    const std::scoped_lock lock(line_.mutex);
    return std::exchange(line_.arrivals, {});
  }

 private:
  void connect(const Message& lastWords) {
    MQTTAsync_willOptions will = MQTTAsync_willOptions_initializer;
    will.topicName = lastWords.topic.c_str();
    will.payload = {static_cast<int>(lastWords.payload.size()), lastWords.payload.data()};

    MQTTAsync_SSLOptions security = MQTTAsync_SSLOptions_initializer;
    security.verify = 1;

    MQTTAsync_connectOptions options = MQTTAsync_connectOptions_initializer_ws;
    options.MQTTVersion = MQTTVERSION_3_1_1;
    options.keepAliveInterval = 30;
    options.connectTimeout = 10;
    options.automaticReconnect = 1;
    options.minRetryInterval = 1;
    options.maxRetryInterval = 4;
    options.will = &will;
    options.ssl = &security;
    options.context = &line_;
    options.onFailure = [](void* line, MQTTAsync_failureData*) { Line::of(line).add({Happening::lost}); };
    if (MQTTAsync_connect(line_.client, &options) != MQTTASYNC_SUCCESS) line_.add({Happening::lost});
  }

  Line line_;
};

}  // namespace

std::unique_ptr<Channel> connectTo(const std::string& address, const Subscription& subscription, Doorbell doorbell) {
  return std::make_unique<PahoChannel>(address, subscription, std::move(doorbell));
}

}  // namespace mettle::relay
