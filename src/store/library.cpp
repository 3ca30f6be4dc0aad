#include "store/library.hpp"

#include <algorithm>
#include <charconv>

#include "store/link.hpp"

namespace mettle::store {
namespace {

/// A battle by link has part of its id in its key, so that a link finds it without opening any other.
std::string prefixOf(const Post& post) { return concat("battle-", post.id.hex().substr(0, 12), '-'); }
std::string prefixOf(const Record& record) { return record.post ? prefixOf(*record.post) : "battle-"; }

std::string prefixOf(const Document& document) {
  require(document.index() < countOf<Shelf>, "a move of a battle by link is not kept by itself");
  const auto* record = std::get_if<Record>(&document);
  return record != nullptr ? prefixOf(*record) : concat(nameOf(static_cast<Shelf>(document.index())), '-');
}

std::string_view payloadOf(std::string_view text) { return text.substr(text.find(' ') + 1); }

bool isKey(std::string_view key) {
  const bool plain = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
  return plain && (shelfOf(key) || key.starts_with("setting-"));
}

}  // namespace

std::optional<Shelf> shelfOf(std::string_view key) {
  const std::size_t hyphen = key.find('-');
  return hyphen == std::string_view::npos ? std::nullopt : valueNamed<Shelf>(key.substr(0, hyphen));
}

std::vector<std::string> Library::keysFrom(std::string_view prefix) const {
  // Negated times put the newest first.
  std::vector<std::pair<std::int64_t, std::string>> items;
  for (std::string& key : storage_->keys()) {
    if (key.starts_with(prefix) && isKey(key)) items.emplace_back(-savedAt(key), std::move(key));
  }
  std::ranges::sort(items);
  std::vector<std::string> sorted;
  sorted.reserve(items.size());
  for (auto& item : items) sorted.push_back(std::move(item.second));
  return sorted;
}

std::vector<std::string> Library::keys(Shelf shelf) const { return keysFrom(concat(nameOf(shelf), '-')); }
std::vector<std::string> Library::everyKey() const { return keysFrom(""); }
std::vector<std::string> Library::keysOf(const Post& post) const { return keysFrom(prefixOf(post)); }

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
  const std::optional<std::string> text = storage_->read(key);
  if (!text) throw BadInput("it is no longer there");
  Document document = fromLink(payloadOf(*text));
  require(key.starts_with(prefixOf(document)), "it is not what its place in storage says");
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

std::string Library::freshKey(std::string_view prefix, std::int64_t number) const {
  while (storage_->read(concat(prefix, number))) ++number;
  return concat(prefix, number);
}

Saved Library::write(const std::string& prefix, std::string& key, std::string_view bytes, std::int64_t now) {
  const std::optional<std::string> there = key.empty() ? std::nullopt : storage_->read(key);
  const bool changedElsewhere = there && *there != known_[key];
  const std::string target = changedElsewhere || key.empty() ? freshKey(prefix, now) : key;
  std::string text = concat(now, ' ', packed(bytes));
  if (!storage_->write(target, text)) return Saved::no;
  key = target;
  known_[key] = std::move(text);
  return changedElsewhere ? Saved::asCopy : Saved::yes;
}

std::string Library::find(const Document& document) const {
  const std::string payload = packed(toCompact(document));
  for (std::string& key : keysFrom(prefixOf(document))) {
    if (payloadOf(stored(key)) == payload) return std::move(key);
  }
  return {};
}

Imported Library::import(const std::string& key, const Document& document, std::int64_t saved) {
  const std::string prefix = prefixOf(document);
  return importStored(key.starts_with(prefix) && isKey(key) ? key : concat(prefix, saved),
                      concat(saved, ' ', packed(toCompact(document))));
}

Imported Library::importStored(const std::string& key, const std::string& text) {
  require(isKey(key), "its key is not one of Mettle's");
  // Another item in its place makes it go under the next name, where a second import will find it.
  for (std::string place = key;; place += "-1") {
    const std::optional<std::string> there = storage_->read(place);
    if (!there) return place.size() <= 80 && storage_->write(place, text) ? Imported::added : Imported::refused;
    if (!shelfOf(key) || payloadOf(*there) == payloadOf(text)) return Imported::present;
  }
}

std::string Library::remove(const std::string& key) {
  std::string text = stored(key);
  storage_->remove(key);
  return text;
}

}  // namespace mettle::store
