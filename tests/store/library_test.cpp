#include "store/library.hpp"

#include "campaign/muster.hpp"
#include "store/backup.hpp"
#include "store/copies.hpp"
#include "support/matches.hpp"
#include "support/memory_storage.hpp"

using namespace mettle;
using namespace mettle::content;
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
  const std::string binned = library.discard(first, 2000);
  CHECK(library.keys(Shelf::rosters) == std::vector{second});
  CHECK(library.putBack(binned));
  CHECK(library.binned().empty());
  CHECK(opened(library, first) == squad(2));
}

TEST_CASE("when a write fails the old save survives") {
  MemoryStorage storage;
  Library library(storage);
  std::string key;
  library.save(key, squad(0), 1);
  storage.full = true;
  CHECK(library.save(key, squad(1), 2) == Saved::no);

  Library afterReload(storage);
  CHECK(opened(afterReload, key) == squad(0));
}

TEST_CASE("every item that storage refuses is listed, opens, is exported, and is saved once there is room") {
  MemoryStorage storage;
  storage.full = true;
  Library library(storage);
  std::array<std::string, 3> keys;
  for (std::size_t i = 0; i < keys.size(); ++i) CHECK(library.save(keys[i], squad(i), 1) == Saved::no);

  CHECK(library.unsaved().size() == 3);
  CHECK(library.items().size() == 3);
  CHECK(opened(library, keys[1]) == squad(1));
  MemoryStorage elsewhere;
  Library other(elsewhere);
  CHECK(restore(other, backupOf(library, library.everyKey())).added == 3);

  CHECK_FALSE(library.retry());
  storage.full = false;
  CHECK(library.retry());
  CHECK(library.unsaved().empty());
  CHECK(storage.items == elsewhere.items);
}

TEST_CASE("a late save does not overwrite what another window has saved meanwhile") {
  MemoryStorage storage;
  Library left(storage);
  Library right(storage);
  std::string key;
  left.save(key, squad(0), 1);
  right.open(key);

  storage.full = true;
  left.save(key, squad(1), 2);
  storage.full = false;
  right.save(key, squad(2), 3);
  left.retry();

  CHECK_FALSE(right.find(squad(1)).empty());
  CHECK(opened(right, key) == squad(2));
}

TEST_CASE("the bin keeps an item for 30 days, and goes into an export without being counted") {
  MemoryStorage storage;
  Library library(storage);
  std::string key;
  library.save(key, squad(0), 1);
  library.set("pace", "fast");
  library.discard(key, 1000);

  MemoryStorage elsewhere;
  Library other(elsewhere);
  CHECK(restore(other, backupOf(library, library.everyKey())).added == 0);
  CHECK(elsewhere.items == storage.items);

  library.expire(999 + (30 * dayInMilliseconds));
  CHECK(library.binned().size() == 1);
  library.expire(1000 + (30 * dayInMilliseconds));
  CHECK(library.binned().empty());
}

TEST_CASE("the bin gives up its oldest item for a save, but nothing for one that would not fit anyway") {
  MemoryStorage storage;
  Library library(storage);
  std::vector<std::string> binned;
  for (const std::int64_t deleted : {900, 1000}) {
    std::string key;
    library.save(key, squad(0), 1);
    binned.push_back(library.discard(key, deleted));
  }
  storage.fill();
  const auto before = storage.items;

  std::string large;
  CHECK(library.save(large, shippedScenarios()[0], 2) == Saved::no);
  CHECK(storage.items == before);
  CHECK(library.takeCleared() == 0);

  std::string small;
  CHECK(library.save(small, squad(0), 3) == Saved::yes);
  CHECK(library.takeCleared() == 1);
  CHECK(library.binned() == std::vector{binned[1]});
}

TEST_CASE("deleting from full storage makes room for what is unsaved, and the item can still be put back") {
  MemoryStorage storage;
  Library library(storage);
  std::string old;
  library.save(old, shippedScenarios()[0], 1);
  storage.fill();
  std::string fresh;
  library.save(fresh, squad(0), 2);

  const std::string binned = library.discard(old, 3);
  CHECK(storage.items.contains(fresh));
  CHECK(library.isHeld(binned));
  CHECK(library.putBack(binned));
  CHECK(library.unsaved() == std::vector{old});
}

TEST_CASE("the library tells whether what arrives is the same as its copy, newer, older or diverged") {
  const auto changed = [](auto thing, std::string name, std::uint16_t hand) {
    Document document(thing);
    titleOf(document) = std::move(name);
    thing = std::get<decltype(thing)>(document);
    thing.descent.revise(hand);
    return thing;
  };
  const auto check = [&](auto thing) {
    Document own(thing);
    makeSeparate(own, 7);
    const auto first = changed(std::get<decltype(thing)>(own), "First", 1);
    const auto held = changed(first, "Held", 1);

    MemoryStorage storage;
    Library library(storage);
    std::string key;
    library.save(key, held, 1);

    CHECK(library.relativeOf(held)->kinship == Kinship::same);
    CHECK(library.relativeOf(first)->kinship == Kinship::older);
    CHECK(library.relativeOf(changed(held, "Later", 2))->kinship == Kinship::newer);
    CHECK(library.relativeOf(changed(changed(first, "Apart", 2), "Further", 2))->kinship == Kinship::diverged);
    // A copy that was kept beside another is not asked about again.
    Document kept(first);
    makeSeparate(kept, keptApartId(first));
    titleOf(kept) = "First 2";
    std::string keptKey;
    library.save(keptKey, kept, 0);
    CHECK(library.relativeOf(first)->key == keptKey);

    makeSeparate(own, 8);
    CHECK_FALSE(library.relativeOf(own));
  };

  Random random(1);
  check(squad(0));
  check(readyMadeArmies()[0]);
  check(shippedEras()[0]);
  check(shippedMonsters()[0]);
  check(shippedScenarios()[0]);
  check(campaign::newCompany("The Company", {"First"}, random));
}

TEST_CASE("a copy from before the oldest remembered run is never taken for an ancestor of another line") {
  Descent common;
  common.revise(1);
  Descent apart = common;
  apart.revise(2);

  Descent far = common;
  for (std::uint16_t hand = 3; hand < 40; ++hand) far.revise(hand);
  CHECK(kinshipOf(far, apart, false) == Kinship::diverged);
}

TEST_CASE("two sittings that happen on one hand are told apart by where they began") {
  Descent early;
  early.revise(1);
  Descent late = early;
  late.revise(3);

  for (int change = 0; change < 3; ++change) early.revise(2);
  for (int change = 0; change < 9; ++change) late.revise(2);
  CHECK(kinshipOf(late, early, false) == Kinship::diverged);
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
  CHECK(isCopy(rightKey));
  CHECK_FALSE(isCopy(leftKey));
}

TEST_CASE("an item that two windows delete is in the bin once") {
  MemoryStorage storage;
  Library left(storage);
  Library right(storage);
  std::string key;
  left.save(key, squad(0), 1);
  const std::string binned = left.discard(key, 2);
  CHECK_FALSE(right.putBack(right.discard(key, 3)));
  CHECK(right.binned() == std::vector{binned});
}

TEST_CASE("a corrupt item is refused and left as it is") {
  MemoryStorage storage;
  storage.items["battle-1"] = "rubbish";
  Library library(storage);
  CHECK(errorOf([&] { library.open("battle-1"); }) != "accepted");
  CHECK(storage.items["battle-1"] == "rubbish");
}
