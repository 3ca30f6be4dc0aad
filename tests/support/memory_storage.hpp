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
    if (!full) items[key] = text;
    return !full;
  }
  void remove(const std::string& key) override { items.erase(key); }

  std::map<std::string, std::string> items;
  bool full = false;
};

}  // namespace mettle::test
