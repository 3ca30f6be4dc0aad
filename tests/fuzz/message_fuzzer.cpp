// What comes from a relay. No mutation gets past encryption or a signature, so the input is tried as a whole message,
// as the notes inside one, and as a note or a deed that a seated player has signed.

#include "fuzz/table_samples.hpp"
#include "store/note_format.hpp"

namespace {

using namespace mettle;

relay::Message messageFrom(std::string_view input, std::uint8_t depth, const test::TableSample& sample) {
  const remote::Invitation& table = sample.reader.invitation;
  if (depth == 0) return {"", std::string(input)};
  if (depth == 1) return {"", live::encrypted(input, table.key)};

  const live::Notary notary(table, sample.writersSecret);
  remote::Note note = store::noteFrom(input);
  if (auto* entry = std::get_if<remote::Entry>(&note)) {
    entry->number = sample.reader.state->head.entries + 1;
    entry->previous = sample.reader.state->head.hash;
  }
  return live::Post(table, notary.key()).messageOf(notary.sign(note));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  if (size < 2) return 0;
  const test::TableSample& sample =
      test::tableSamples()[static_cast<std::uint8_t>(data[0]) % test::tableSamples().size()];

  relay::Message message;
  if (failureOf([&] { message = messageFrom({data + 2, size - 2}, static_cast<std::uint8_t>(data[1]), sample); }))
    return 0;

  live::Device device(sample.reader, 0, 0, {Controller::recruit});
  device.courier().take(0, {relay::Happening::message, message});
  device.replica().adoptOffer(true);
  for (int steps = 0; steps < 6 && device.step(10); ++steps) {
  }
  device.replica().finishEntry();
  device.courier().takeOutgoing(10);

  // Whatever it has taken in, what it saves must open.
  store::fromCompact(store::toCompact(device.replica().saved()));
  return 0;
}
