#include "store/library.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "core/sorting.hpp"
#include "store/copies.hpp"
#include "store/link.hpp"

namespace mettle::store {
namespace {

/// A battle by link has part of its id in its key, so that a link finds it without opening any other.
std::string prefixOf(const LinkState& link) { return concat("battle-", link.id.hex().substr(0, 12), '-'); }
std::string prefixOf(const Record& record) { return record.link ? prefixOf(*record.link) : "battle-"; }

std::string prefixOf(const remote::Invitation& table) { return concat("table-", table.id().hex().substr(0, 12), '-'); }

std::string prefixOf(const Document& document) {
  static_assert(countOf<Shelf> + 1 == std::variant_size_v<Document>);
  require(!std::holds_alternative<remote::Invitation>(document), "an invitation to a table is not kept by itself");
  if (const auto* table = std::get_if<remote::SavedTable>(&document)) return prefixOf(table->invitation);
  const auto* turn = std::get_if<LinkMove>(&document);
  require(turn == nullptr || turn->position.link->inviting(), "a move of a battle by link is not kept by itself");
  const auto* record = std::get_if<Record>(&document);
  return record != nullptr ? prefixOf(*record) : concat(nameOf(shelfFor(document)), '-');
}

std::string_view payloadOf(std::string_view text) { return text.substr(text.find(' ') + 1); }

/// A stored item as this version would write it, so that two can be compared. One that cannot be read is as it is.
std::string contentOf(std::string_view text) {
  std::string bytes(payloadOf(text));
  failureOf([&] {
    bytes = unpacked(payloadOf(text));
    if (!bytes.starts_with(static_cast<char>(formatVersion))) bytes = toCompact(fromCompact(bytes));
  });
  return bytes;
}

}  // namespace

std::vector<std::string> Library::keysFrom(std::string_view prefix) const {
  // Negated times put the newest first.
  std::vector<std::pair<std::int64_t, std::string>> items;
  for (std::string& key : storage_.keys()) {
    if (key.starts_with(prefix) && isKey(key)) items.emplace_back(-savedAt(key), std::move(key));
  }
  sortBy(items);
  std::vector<std::string> sorted;
  sorted.reserve(items.size());
  for (auto& item : items) sorted.push_back(std::move(item.second));
  return sorted;
}

std::vector<std::string> Library::keys(Shelf shelf) const { return keysFrom(concat(nameOf(shelf), '-')); }
std::vector<std::string> Library::everyKey() const { return keysFrom(""); }
std::vector<std::string> Library::keysOf(const LinkState& link) const { return keysFrom(prefixOf(link)); }

std::vector<std::string> Library::keysOf(const remote::Invitation& table) const { return keysFrom(prefixOf(table)); }

std::vector<std::string> Library::items() const {
  std::vector<std::string> keys = everyKey();
  std::erase_if(keys, [](const std::string& key) { return !shelfOf(key); });
  return keys;
}

std::int64_t Library::savedAt(const std::string& key) const {
  const std::string text = stored(key);
  std::int64_t saved = 0;
  std::from_chars(text.data(), text.data() + text.size(), saved);
  return std::max<std::int64_t>(saved, 0);
}

Document Library::peek(const std::string& key) const {
  const std::optional<std::string> text = storage_.read(key);
  if (!text) throw BadInput("it is no longer there");
  Document document = fromLink(payloadOf(*text));
  require(unbinnedKey(key).starts_with(prefixOf(document)), "it is not what its place in storage says");
  return document;
}

Document Library::open(const std::string& key) {
  known_[key] = stored(key);
  return peek(key);
}

Saved Library::save(std::string& key, const Record& record, std::int64_t now) {
  return write(prefixOf(record), key, toCompact(record), now);
}

Saved Library::save(std::string& key, const Document& document, std::int64_t now) {
  return write(prefixOf(document), key, toCompact(document), now);
}

std::string Library::freshKey(std::string_view prefix, std::int64_t number, bool forCopy) const {
  const auto key = [&] { return forCopy ? copysKey(concat(prefix, number)) : concat(prefix, number); };
  while (storage_.read(key())) ++number;
  return key();
}

Saved Library::write(const std::string& prefix, std::string& key, std::string_view bytes, std::int64_t now) {
  const std::optional<std::string> there = key.empty() ? std::nullopt : storage_.read(key);
  const bool contested = there && *there != known_[key];
  if (contested || key.empty()) key = freshKey(prefix, now, contested);

  std::string text = concat(now, ' ', packed(bytes));
  const bool stored = storage_.write(key, text);
  known_[key] = std::move(text);
  if (!stored) return Saved::no;
  return contested ? Saved::asCopy : Saved::yes;
}

std::vector<std::string> Library::unsaved() const {
  std::vector<std::string> keys = storage_.heldKeys();
  std::erase_if(keys, [](const std::string& key) { return !shelfOf(key); });
  return keys;
}

bool Library::isUnsaved(const LinkState& link) const {
  return std::ranges::any_of(unsaved(), [&](const std::string& key) { return key.starts_with(prefixOf(link)); });
}

std::string Library::find(const Document& document) const {
  const std::string bytes = toCompact(document);
  for (std::string& key : keysFrom(prefixOf(document))) {
    if (contentOf(stored(key)) == bytes) return std::move(key);
  }
  return {};
}

std::optional<Relative> Library::relativeOf(const Document& document) const {
  if (std::string key = find(document); !key.empty()) return Relative{std::move(key), Kinship::same};
  const auto* battle = std::get_if<Record>(&document);
  if (battle != nullptr && !battle->ownEnd) return std::nullopt;

  Document keptApart = document;
  makeSeparate(keptApart, keptApartId(document));

  std::optional<Relative> closest;
  for (const std::string& key : keysFrom(prefixOf(document))) {
    Kinship kinship = Kinship::unrelated;
    failureOf([&] {
      const Document held = peek(key);
      const bool keptBefore = battle == nullptr && kinshipBetween(keptApart, held) != Kinship::unrelated;
      kinship = keptBefore ? Kinship::same : kinshipBetween(document, held);
    });

    if (kinship == Kinship::same) return Relative{key, kinship};
    if (kinship != Kinship::unrelated && !closest) closest = {key, kinship};
  }
  return closest;
}

std::string Library::unusedTitle(Shelf shelf, std::string_view title) const {
  std::set<std::string> titles;
  for (const std::string& key : keys(shelf)) {
    failureOf([&] {
      Document document = peek(key);
      titles.insert(titleOf(document));
    });
  }
  return unusedName(title, maxNameLength, [&](const std::string& name) { return titles.contains(name); });
}

Imported Library::import(const std::string& key, const Document& document, std::int64_t saved) {
  const std::string prefix = prefixOf(document);
  return importStored(unbinnedKey(key).starts_with(prefix) && isKey(key) ? key : concat(prefix, saved),
                      concat(saved, ' ', packed(toCompact(document))));
}

Imported Library::importStored(const std::string& key, const std::string& text) {
  require(isKey(key), "its key is not one of Mettle's");
  // Another item in its place makes it go under the next name, where a second import will find it.
  for (std::string place = key;; place += "-1") {
    const std::optional<std::string> there = storage_.read(place);
    if (there && (isSetting(key) || contentOf(*there) == contentOf(text))) return Imported::present;
    if (there) continue;

    require(place.size() <= maxKeyLength, "too many other items have its key");
    storage_.write(place, text);
    return Imported::added;
  }
}

std::vector<std::string> Library::binned() const {
  std::vector<std::string> keys = storage_.keys();
  std::erase_if(keys, [](const std::string& key) { return !isBinned(key) || !isKey(key); });
  sortBy(keys, [](const std::string& key) { return -binnedAt(key); });
  return keys;
}

std::vector<std::string> Library::binnedKeysFrom(std::string_view prefix) const {
  std::vector<std::string> keys = binned();
  std::erase_if(keys, [&](const std::string& key) { return !unbinnedKey(key).starts_with(prefix); });
  return keys;
}

std::vector<std::string> Library::binnedKeysOf(const LinkState& link) const { return binnedKeysFrom(prefixOf(link)); }

std::vector<std::string> Library::binnedKeysOf(const remote::Invitation& table) const {
  return binnedKeysFrom(prefixOf(table));
}

bool Library::changedElsewhere(const std::string& key) const {
  const auto known = known_.find(key);
  return known != known_.end() && stored(key) != known->second;
}

std::string Library::discard(const std::string& key, std::int64_t now) {
  while (storage_.read(binnedKey(key, now))) ++now;
  std::string inBin = binnedKey(key, now);

  // Where storage is full, it fits in the bin only once it has left its place.
  if (const std::optional<std::string> text = storage_.read(key)) storage_.write(inBin, *text);
  storage_.remove(key);
  storage_.retry();
  return inBin;
}

bool Library::isHeld(const std::string& key) const { return std::ranges::contains(storage_.heldKeys(), key); }

bool Library::putBack(const std::string& binnedKey) {
  const std::optional<std::string> text = storage_.read(binnedKey);
  if (!text) return false;

  // It leaves the bin first, so that it has its own room.
  storage_.remove(binnedKey);
  try {
    importStored(std::string(unbinnedKey(binnedKey)), *text);
  } catch (const BadInput&) {
    storage_.write(binnedKey, *text);
    throw;
  }
  return true;
}

void Library::expire(std::int64_t now) {
  for (const std::string& key : binned()) {
    if (now - binnedAt(key) >= daysInBin * dayInMilliseconds) erase(key);
  }
}

}  // namespace mettle::store
