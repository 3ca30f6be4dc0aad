#pragma once

#include <map>

#include "core/storage.hpp"
#include "store/document.hpp"

namespace mettle::store {

/// One for each kind of document, in the same order.
enum class Shelf : std::uint8_t { battles, rosters, scenarios, armies, eras, monsters };
constexpr std::string_view namesOf(Shelf) { return "battle roster scenario army era monster"; }

enum class Saved : std::uint8_t {
  yes,
  /// Another tab or window had changed the item, so both were kept: this one under a new key.
  asCopy,
  /// The storage is full or shut. What was there before is unharmed.
  no,
};

/// The saved battles, rosters and eras. Each is one text in storage: when it was saved, a space, and a link's payload.
class Library {
 public:
  explicit Library(Storage& storage) : storage_(&storage) {}

  /// Newest first.
  std::vector<std::string> keys(Shelf shelf) const;
  /// Throws BadInput, and leaves the item alone, if it cannot be read.
  Document open(const std::string& key);

  /// Saves under `key`, or under a new one if that is empty. `now` is in milliseconds since 1970.
  Saved save(std::string& key, const Record& record, std::int64_t now);
  Saved save(std::string& key, const Document& document, std::int64_t now);

  /// Returns the text that `putBack` needs.
  std::string remove(const std::string& key);
  bool putBack(const std::string& key, const std::string& text) { return storage_->write(key, text); }

 private:
  Saved write(Shelf shelf, std::string& key, std::string_view bytes, std::int64_t now);

  Storage* storage_;
  /// Each item's text as this window last read or wrote it.
  std::map<std::string, std::string> known_;
};

}  // namespace mettle::store
