// JSON files: one document, or a whole library.
#include "fuzz/samples.hpp"
#include "store/backup.hpp"
#include "store/files.hpp"
#include "store/link.hpp"
#include "support/memory_storage.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace mettle;
  const std::string_view text(data, size);
  test::MemoryStorage storage;
  store::Library library(storage);
  try {
    const std::string plain = store::decoded(std::string(text));
    if (store::isBackup(plain)) {
      store::restore(library, plain);
      for (const std::string& key : library.items()) test::use(library.peek(key));
    } else {
      test::use(store::fromText(plain));
    }
  } catch (const BadInput&) {
    return 0;
  }
  return 0;
}
