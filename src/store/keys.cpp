#include "store/keys.hpp"

#include <charconv>

namespace mettle::store {
namespace {

constexpr std::string_view binPrefix = "bin-";
constexpr std::string_view copySuffix = "-copy";

}  // namespace

std::optional<Shelf> shelfOf(std::string_view key) {
  const std::size_t hyphen = key.find('-');
  return hyphen == std::string_view::npos ? std::nullopt : valueNamed<Shelf>(key.substr(0, hyphen));
}

bool isSetting(std::string_view key) { return key.starts_with("setting-"); }

bool isBinned(std::string_view key) { return key.starts_with(binPrefix); }

bool isKey(std::string_view key) {
  const bool plain = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
  return plain && (shelfOf(unbinnedKey(key)) || isSetting(key));
}

std::string copysKey(std::string_view key) { return concat(key, copySuffix); }

bool isCopy(std::string_view key) { return key.contains(copySuffix); }

std::string binnedKey(std::string_view key, std::int64_t now) { return concat(binPrefix, now, '-', key); }

std::string_view unbinnedKey(std::string_view key) {
  return isBinned(key) ? key.substr(key.find('-', binPrefix.size()) + 1) : key;
}

std::int64_t binnedAt(std::string_view key) {
  std::int64_t time = 0;
  key.remove_prefix(binPrefix.size());
  std::from_chars(key.data(), key.data() + key.size(), time);
  return std::max<std::int64_t>(time, 0);
}

}  // namespace mettle::store
