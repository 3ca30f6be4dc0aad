#include "store/library.hpp"

#include <charconv>

#include "store/link.hpp"

namespace mettle::store {

std::vector<std::string> Library::keys(Shelf shelf) const {
  std::vector<std::pair<std::int64_t, std::string>> items;
  for (std::string& key : storage_->keys()) {
    if (!key.starts_with(concat(nameOf(shelf), '-'))) continue;
    const std::string text = storage_->read(key).value_or("");
    std::int64_t saved = 0;
    std::from_chars(text.data(), text.data() + text.size(), saved);
    items.emplace_back(saved, std::move(key));
  }
  std::ranges::sort(items, std::greater{});
  std::vector<std::string> sorted;
  sorted.reserve(items.size());
  for (auto& item : items) sorted.push_back(std::move(item.second));
  return sorted;
}

Document Library::open(const std::string& key) {
  const std::optional<std::string> text = storage_->read(key);
  if (!text) throw BadInput("it is no longer there");
  Document document = fromLink(std::string_view(*text).substr(text->find(' ') + 1));
  known_[key] = *text;
  return document;
}

Saved Library::save(std::string& key, const Record& record, std::int64_t now) {
  return write(Shelf::battles, key, toCompact(record), now);
}

Saved Library::save(std::string& key, const Document& document, std::int64_t now) {
  return write(static_cast<Shelf>(document.index()), key, toCompact(document), now);
}

Saved Library::write(Shelf shelf, std::string& key, std::string_view bytes, std::int64_t now) {
  const std::optional<std::string> stored = key.empty() ? std::nullopt : storage_->read(key);
  const bool changedElsewhere = stored && *stored != known_[key];
  std::string target = changedElsewhere ? "" : key;
  for (std::int64_t number = now; target.empty(); ++number) {
    if (std::string fresh = concat(nameOf(shelf), '-', number); !storage_->read(fresh)) target = std::move(fresh);
  }
  std::string text = concat(now, ' ', packed(bytes));
  if (!storage_->write(target, text)) return Saved::no;
  key = target;
  known_[key] = std::move(text);
  return changedElsewhere ? Saved::asCopy : Saved::yes;
}

std::string Library::remove(const std::string& key) {
  std::string text = storage_->read(key).value_or("");
  storage_->remove(key);
  return text;
}

}  // namespace mettle::store
