#include "store/patient_storage.hpp"

#include <algorithm>

#include "core/sorting.hpp"
#include "store/keys.hpp"

namespace mettle::store {

std::vector<std::string> PatientStorage::keys() const {
  std::vector<std::string> keys = device_->keys();
  std::erase_if(keys, [&](const std::string& key) { return held_.contains(key); });

  for (const auto& [key, held] : held_) keys.push_back(key);
  return keys;
}

std::optional<std::string> PatientStorage::read(const std::string& key) const {
  const auto held = held_.find(key);
  return held != held_.end() ? held->second.text : device_->read(key);
}

bool PatientStorage::write(const std::string& key, const std::string& text) {
  if (!held_.contains(key) && device_->write(key, text)) return true;

  Held& held = held_.try_emplace(key, Held{{}, device_->read(key)}).first->second;
  held.text = text;
  if (!store(key, held)) return false;

  held_.erase(key);
  return true;
}

void PatientStorage::remove(const std::string& key) {
  held_.erase(key);
  device_->remove(key);
}

std::vector<std::string> PatientStorage::heldKeys() const {
  std::vector<std::string> keys;
  keys.reserve(held_.size());
  for (const auto& [key, held] : held_) keys.push_back(key);
  return keys;
}

bool PatientStorage::retry() {
  std::vector<std::string> keys = heldKeys();
  std::ranges::partition(keys, [](const std::string& key) { return !isBinned(key); });

  bool stored = false;
  for (const std::string& key : keys) {
    // Each failure turns the bin over, so the first is the last for now.
    if (!store(key, held_.at(key))) break;

    held_.erase(key);
    stored = true;
  }
  return stored;
}

bool PatientStorage::store(const std::string& key, const Held& held) {
  // If another window has changed the item meanwhile, both are kept.
  std::string place = key;
  if (shelfOf(key) && device_->read(key) != held.replaces) {
    while (device_->read(place)) place = copysKey(place);
  }

  return device_->write(place, held.text) || (shelfOf(key) && storeOverBin(place, held.text));
}

/// Clears the bin, oldest first, until the text fits. If it never does, the bin is put back as it was.
bool PatientStorage::storeOverBin(const std::string& key, const std::string& text) {
  std::vector<std::string> bin = device_->keys();
  std::erase_if(bin, [](const std::string& each) { return !isBinned(each); });
  sortBy(bin, [](const std::string& each) { return binnedAt(each); });

  std::map<std::string, std::string> taken;
  for (const std::string& oldest : bin) {
    taken[oldest] = device_->read(oldest).value_or("");
    device_->remove(oldest);
    if (!device_->write(key, text)) continue;

    cleared_ += static_cast<int>(taken.size());
    return true;
  }

  for (const auto& [binned, item] : taken) {
    if (!device_->write(binned, item)) held_[binned] = {item};
  }
  return false;
}

}  // namespace mettle::store
