// Links: as text, and as the bytes that they unpack to, since no mutation of the text gets past its checksum.
#include "fuzz/samples.hpp"
#include "store/link.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace mettle;
  const std::string_view text(data, size);
  try {
    test::use(text.starts_with('h') ? store::fromLink(text) : store::fromCompact(text));
  } catch (const BadInput&) {
    return 0;
  }
  return 0;
}
