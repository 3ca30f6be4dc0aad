#include "store/library.hpp"

#include "support/matches.hpp"
#include "support/memory_storage.hpp"

using namespace mettle;
using namespace mettle::store;
using namespace mettle::test;

namespace {

const brigandine::Roster& squad(std::size_t index) { return readyMadeSquads()[index]; }
brigandine::Roster opened(Library& library, const std::string& key) {
  return std::get<brigandine::Roster>(library.open(key));
}

}  // namespace

TEST_CASE("the library lists each shelf newest first, and a deleted item can be put back") {
  MemoryStorage storage;
  Library library(storage);
  std::string first;
  std::string second;
  library.save(first, squad(0), 900);
  library.save(second, squad(1), 900);
  CHECK(library.save(first, squad(2), 1000) == Saved::yes);
  CHECK(library.keys(Shelf::rosters) == std::vector{first, second});
  CHECK(library.keys(Shelf::battles).empty());
  const std::string removed = library.remove(first);
  CHECK(library.keys(Shelf::rosters) == std::vector{second});
  library.putBack(first, removed);
  CHECK(opened(library, first) == squad(2));
}

TEST_CASE("when a write fails the old save survives") {
  MemoryStorage storage;
  Library library(storage);
  std::string key;
  library.save(key, squad(0), 1);
  storage.full = true;
  CHECK(library.save(key, squad(1), 2) == Saved::no);
  CHECK(opened(library, key) == squad(0));
}

TEST_CASE("two windows on one item never overwrite each other") {
  MemoryStorage storage;
  Library left(storage);
  Library right(storage);
  std::string leftKey;
  left.save(leftKey, squad(0), 1);
  std::string rightKey = leftKey;
  right.open(rightKey);
  CHECK(left.save(leftKey, squad(1), 2) == Saved::yes);
  CHECK(right.save(rightKey, squad(2), 3) == Saved::asCopy);
  CHECK(opened(left, leftKey) == squad(1));
  CHECK(opened(right, rightKey) == squad(2));
}

TEST_CASE("a corrupt item is refused and left as it is") {
  MemoryStorage storage;
  storage.items["battle-1"] = "rubbish";
  Library library(storage);
  CHECK(errorOf([&] { library.open("battle-1"); }) != "accepted");
  CHECK(storage.items["battle-1"] == "rubbish");
}
