#include "store/backup.hpp"

#include "core/embedded.hpp"
#include "store/link.hpp"
#include "support/by_link.hpp"
#include "support/memory_storage.hpp"

using namespace mettle;
using namespace mettle::content;
using namespace mettle::store;
using namespace mettle::test;

namespace {

/// One of every kind of thing, a setting and an item that cannot be read.
MemoryStorage wellStocked() {
  MemoryStorage storage;
  Library library(storage);
  Correspondents game("turnpike-heath", Board::hex, 1);
  game.playUntil(Asking::orders);
  std::int64_t now = 1'800'000'000'000;
  for (const Document& document :
       std::vector<Document>{game.host().record(), readyMadeSquads()[0], shippedScenarios()[0], readyMadeArmies()[0],
                             shippedEras()[0], shippedMonsters()[0]}) {
    std::string key;
    REQUIRE(library.save(key, document, ++now) == Saved::yes);
  }
  library.set("site", "https://example.org/");
  storage.items["roster-7"] = "7 Mt0100nonsense";
  return storage;
}

std::string everythingIn(MemoryStorage& storage) {
  const Library library(storage);
  return backupOf(library, library.everyKey());
}

}  // namespace

TEST_CASE("export, wipe and import gives back every byte, and importing again changes nothing") {
  MemoryStorage before = wellStocked();
  const std::string backup = everythingIn(before);
  REQUIRE(isBackup(backup));
  MemoryStorage after;
  Library library(after);
  CHECK(restore(library, backup).added == 7);
  CHECK(after.items == before.items);
  CHECK(restore(library, "\xEF\xBB\xBF" + backup).present == 7);
  CHECK(after.items == before.items);
}

TEST_CASE("an import keeps both when an item has changed since the export") {
  MemoryStorage storage = wellStocked();
  const std::string backup = everythingIn(storage);
  Library library(storage);
  std::string key = library.keys(Shelf::rosters)[0];
  library.open(key);
  REQUIRE(library.save(key, readyMadeSquads()[1], 1'900'000'000'000) == Saved::yes);
  CHECK(restore(library, backup).added == 1);
  CHECK(std::get<brigandine::Roster>(library.peek(key)) == readyMadeSquads()[1]);
  CHECK_FALSE(library.find(readyMadeSquads()[0]).empty());
}

TEST_CASE("one bad item in a backup is named, and the rest come in; a backup cut short changes nothing") {
  MemoryStorage source = wellStocked();
  std::string backup = everythingIn(source);
  MemoryStorage storage;
  Library library(storage);
  CHECK(mentions(errorOf([&] { restore(library, backup.substr(0, backup.size() - 40)); }), "line"));
  CHECK(storage.items.empty());
  backup.replace(backup.find("\"half-move\""), 11, "\"whole-move\"");
  const Restored restored = restore(library, backup);
  CHECK(restored.added == 6);
  REQUIRE(restored.problems.size() == 1);
  CHECK(mentions(restored.problems[0], "-move"));
}

TEST_CASE("a backup may have a comma after its last item") {
  MemoryStorage source = wellStocked();
  std::string backup = everythingIn(source);
  backup.insert(backup.rfind(']'), ",");
  MemoryStorage storage;
  Library library(storage);
  CHECK(restore(library, backup).added == 7);
}

TEST_CASE("no document is taken for a backup") {
  for (const Scenario& scenario : shippedScenarios()) CHECK_FALSE(isBackup(toJson(scenario)));
  brigandine::Roster squad = readyMadeSquads()[0];
  squad.banner.name = "items";
  CHECK_FALSE(isBackup(toJson(squad)));
}

TEST_CASE("200 finished battles fit in the 2.5 million characters of the smallest browser storage") {
  MemoryStorage storage;
  Library library(storage);
  std::size_t characters = 0;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Scenario& scenario = shippedScenarios()[seed % shippedScenarios().size()];
    Match match(setupOf(scenario.id, bothBoards[seed % 2], Controller::recruit, Controller::recruit), seed);
    playOn(match);
    std::string key;
    library.save(key, match.record(), seed);
    characters += 10 * (key.size() + storage.items[key].size());
  }
  INFO(characters);
  CHECK(characters < 2'500'000);
}

TEST_CASE("every suggested name is in the list that keeps links short") {
  const std::vector<std::string_view> listed = split(bytesOf(assetFiles(), "texts.txt"), "\n");
  const Names& names = suggestedNames();
  for (const auto* list : {&names.soldiers, &names.levies, &names.squads, &names.armies, &names.commanders}) {
    for (const std::string& name : *list) CHECK_MESSAGE(std::ranges::count(listed, name) == 1, name);
  }
}
