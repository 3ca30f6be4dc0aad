#pragma once

#include <map>

#include "core/storage.hpp"

namespace mettle::test {

struct MemoryStorage : Storage {
  std::vector<std::string> keys() const override {
    std::vector<std::string> all;
    all.reserve(items.size());
    for (const auto& item : items) all.push_back(item.first);
    return all;
  }
  std::optional<std::string> read(const std::string& key) const override {
    return items.contains(key) ? std::optional(items.at(key)) : std::nullopt;
  }
  bool write(const std::string& key, const std::string& text) override {
    std::size_t used = key.size() + text.size();
    for (const auto& item : items) used += item.first == key ? 0 : item.first.size() + item.second.size();
    if (full || used > room) return false;

    items[key] = text;
    return true;
  }
  void remove(const std::string& key) override { items.erase(key); }

  std::map<std::string, std::string> items;
  bool full = false;
  /// Keys and texts count against it, as in a browser.
  std::size_t room = SIZE_MAX;

  /// Leaves room for what is there, and no more.
  void fill() {
    room = 0;
    for (const auto& item : items) room += item.first.size() + item.second.size();
  }
};

}  // namespace mettle::test
