// What the keys in storage mean. An item's key starts with its shelf, a setting's with "setting-", and a deleted item's
// with "bin-" and the time of its deletion. Times are in milliseconds since 1970.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/names.hpp"

namespace mettle::store {

/// One for each kind of document, in the same order. Of moves by link, only invitations are kept, and an invitation to
/// a live table is kept only as that table.
enum class Shelf : std::uint8_t { battles, rosters, scenarios, armies, eras, monsters, campaigns, invitations, tables };
constexpr std::string_view namesOf(Shelf) {
  return "battle roster scenario army era monster campaign invitation table";
}

inline constexpr std::size_t maxKeyLength = 100;

/// None for a key that is not an item's, or whose item is in the bin.
std::optional<Shelf> shelfOf(std::string_view key);
bool isSetting(std::string_view key);
bool isBinned(std::string_view key);
/// Whether it is any of these.
bool isKey(std::string_view key);

/// The key of a copy that is kept because two windows have changed one item.
std::string copysKey(std::string_view key);
bool isCopy(std::string_view key);

std::string binnedKey(std::string_view key, std::int64_t now);
/// The key that an item had before it was deleted, or its own if it has not been.
std::string_view unbinnedKey(std::string_view key);
std::int64_t binnedAt(std::string_view key);

}  // namespace mettle::store
