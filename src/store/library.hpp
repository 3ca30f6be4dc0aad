#pragma once

#include "store/document.hpp"
#include "store/keys.hpp"
#include "store/patient_storage.hpp"

namespace mettle::store {

inline constexpr std::size_t maxLibraryItems = 10'000;
inline constexpr int daysInBin = 30;
inline constexpr std::int64_t dayInMilliseconds = std::int64_t{24} * 60 * 60 * 1000;

enum class Saved : std::uint8_t {
  yes,
  /// Another tab or window had changed the item, so both were kept: this one under a new key.
  asCopy,
  /// The storage is full or shut. What was there before is unharmed, and the item is among the `unsaved`.
  no,
};

enum class Imported : std::uint8_t { added, present };

/// A saved copy of something, and what that something is to it.
struct Relative {
  std::string key;
  Kinship kinship{};
};

/// Everything saved. Each item is one text in storage: when it was saved, a space, and a link's payload.
/// Times are in milliseconds since 1970.
class Library {
 public:
  explicit Library(Storage& storage) : storage_(storage) {}

  /// These two are newest first.
  std::vector<std::string> keys(Shelf shelf) const;
  std::vector<std::string> items() const;
  /// The items, the bin and the settings.
  std::vector<std::string> everyKey() const;
  /// The copies of one battle played by link, or of one table, newest first.
  std::vector<std::string> keysOf(const LinkState& link) const;
  std::vector<std::string> keysOf(const remote::Invitation& table) const;

  /// Throws BadInput, and leaves the item alone, if it cannot be read.
  Document peek(const std::string& key) const;
  /// The same, for one that this window may go on to change.
  Document open(const std::string& key);
  std::string stored(const std::string& key) const { return storage_.read(key).value_or(""); }
  std::int64_t savedAt(const std::string& key) const;
  /// Whether another window has saved or deleted it since this one last opened or saved it.
  bool changedElsewhere(const std::string& key) const;

  /// Its text when this window last opened or saved it. An editor puts that back before it saves, since listing the
  /// shelf meanwhile may have opened a later one.
  std::string& lastSeen(const std::string& key) { return known_[key]; }

  /// Saves under `key`, or under a new one if that is empty.
  Saved save(std::string& key, const Record& record, std::int64_t now);
  Saved save(std::string& key, const Document& document, std::int64_t now);
  /// The items that are only in memory, because storage has refused them.
  std::vector<std::string> unsaved() const;
  bool isUnsaved(const LinkState& link) const;
  /// Tries again to store them. Returns whether any was.
  bool retry() { return storage_.retry(); }

  /// The key of an item that is exactly this, or an empty one.
  std::string find(const Document& document) const;
  /// The item that is the same as this, or else the latest that is another copy of it.
  std::optional<Relative> relativeOf(const Document& document) const;
  /// The title, or else the title with the first number that no item on the shelf has.
  std::string unusedTitle(Shelf shelf, std::string_view title) const;

  /// These add an item unless it is there already, under its own key if that is free. They never replace one.
  Imported import(const std::string& key, const Document& document, std::int64_t saved);
  Imported importStored(const std::string& key, const std::string& text);

  // The bin.
  /// The latest to be deleted first.
  std::vector<std::string> binned() const;
  std::vector<std::string> binnedKeysOf(const LinkState& link) const;
  std::vector<std::string> binnedKeysOf(const remote::Invitation& table) const;
  /// Moves an item to the bin, and returns its key there. Nothing is put there for one that has gone already.
  std::string discard(const std::string& key, std::int64_t now);
  /// Whether it is only in memory.
  bool isHeld(const std::string& key) const;
  /// Moves it back, beside whatever has taken its place. Returns false if it is no longer in the bin.
  bool putBack(const std::string& binnedKey);
  /// Deletes an item for good.
  void erase(const std::string& key) { storage_.remove(key); }
  /// Erases what has been in the bin for `daysInBin`.
  void expire(std::int64_t now);
  /// How many items have been cleared from the bin to make room, since this was last asked.
  int takeCleared() { return storage_.takeCleared(); }

  std::string setting(std::string_view name) const { return stored(concat("setting-", name)); }
  void set(std::string_view name, const std::string& value) { storage_.write(concat("setting-", name), value); }

 private:
  std::vector<std::string> keysFrom(std::string_view prefix) const;
  std::vector<std::string> binnedKeysFrom(std::string_view prefix) const;
  std::string freshKey(std::string_view prefix, std::int64_t number, bool forCopy) const;
  Saved write(const std::string& prefix, std::string& key, std::string_view bytes, std::int64_t now);

  PatientStorage storage_;
  /// Each item's text as this window last opened or wrote it.
  std::map<std::string, std::string> known_;
};

/// The shelf that it is kept on.
inline Shelf shelfFor(const Document& document) { return static_cast<Shelf>(document.index()); }

}  // namespace mettle::store
