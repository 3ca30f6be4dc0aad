// Writes the fuzzers' first inputs into the folders link/, file/ and message/ of the working directory.
#include <filesystem>
#include <fstream>

#include "fuzz/samples.hpp"
#include "fuzz/table_samples.hpp"
#include "store/backup.hpp"
#include "store/link.hpp"
#include "support/memory_storage.hpp"

int main() {  // NOLINT(bugprone-exception-escape)
  using namespace mettle;
  int count = 0;
  const auto write = [&](std::string_view folder, const std::string& bytes) {
    std::filesystem::create_directories(folder);
    std::ofstream(concat(folder, "/sample-", ++count), std::ios::binary) << bytes;
  };
  for (const store::Document& document : test::samples().documents) {
    write("link", store::toCompact(document));
    write("file", store::toJson(document));
  }
  for (std::size_t number = 0; number < std::min<std::size_t>(test::tableSamples().size(), 256); ++number) {
    const test::TableSample& sample = test::tableSamples()[number];
    write("message", concat(static_cast<char>(number), '\2', sample.note));
    if (number % 40 != 0) continue;

    write("link", store::toCompact(sample.reader));
    write("file", store::toJson(sample.reader));
  }

  const store::Document& roster = test::samples().documents[0];
  write("link", store::linkTo(roster, store::defaultSite).address);
  test::MemoryStorage storage;
  storage.items = {{"army-1", "1 damaged"}, {"setting-site", "https://example.org/"}};
  store::Library library(storage);
  library.import("", roster, 2);
  write("file", store::backupOf(library, library.everyKey()));
}
