#pragma once

#include <map>

#include "core/storage.hpp"
#include "store/document.hpp"

namespace mettle::store {

/// One for each kind of document that is kept, in the same order.
enum class Shelf : std::uint8_t { battles, rosters, scenarios, armies, eras, monsters, campaigns };
constexpr std::string_view namesOf(Shelf) { return "battle roster scenario army era monster campaign"; }
/// None for a key that is not an item's.
std::optional<Shelf> shelfOf(std::string_view key);

inline constexpr std::size_t maxLibraryItems = 10'000;

enum class Saved : std::uint8_t {
  yes,
  /// Another tab or window had changed the item, so both were kept: this one under a new key.
  asCopy,
  /// The storage is full or shut. What was there before is unharmed.
  no,
};

enum class Imported : std::uint8_t { added, present, refused };

/// Everything saved. Each item is one text in storage: when it was saved, a space, and a link's payload.
/// Times are in milliseconds since 1970.
class Library {
 public:
  explicit Library(Storage& storage) : storage_(&storage) {}

  /// These two are newest first.
  std::vector<std::string> keys(Shelf shelf) const;
  std::vector<std::string> items() const;
  /// The items and the settings.
  std::vector<std::string> everyKey() const;
  /// The copies of one battle played by link, newest first.
  std::vector<std::string> keysOf(const Post& post) const;

  /// Throws BadInput, and leaves the item alone, if it cannot be read.
  Document peek(const std::string& key) const;
  /// The same, for one that this window may go on to change.
  Document open(const std::string& key);
  std::string stored(const std::string& key) const { return storage_->read(key).value_or(""); }
  std::int64_t savedAt(const std::string& key) const;

  /// Saves under `key`, or under a new one if that is empty.
  Saved save(std::string& key, const Record& record, std::int64_t now);
  Saved save(std::string& key, const Document& document, std::int64_t now);
  /// The key of an item that is exactly this, or an empty one.
  std::string find(const Document& document) const;
  /// These add an item unless it is there already, under its own key if that is free. They never replace one.
  Imported import(const std::string& key, const Document& document, std::int64_t saved);
  Imported importStored(const std::string& key, const std::string& text);

  /// Returns the text that `putBack` needs.
  std::string remove(const std::string& key);
  bool putBack(const std::string& key, const std::string& text) { return importStored(key, text) != Imported::refused; }

  std::string setting(std::string_view name) const { return stored(concat("setting-", name)); }
  bool set(std::string_view name, const std::string& value) { return storage_->write(concat("setting-", name), value); }

 private:
  std::vector<std::string> keysFrom(std::string_view prefix) const;
  std::string freshKey(std::string_view prefix, std::int64_t number) const;
  Saved write(const std::string& prefix, std::string& key, std::string_view bytes, std::int64_t now);

  Storage* storage_;
  /// Each item's text as this window last opened or wrote it.
  std::map<std::string, std::string> known_;
};

}  // namespace mettle::store
