#pragma once

#include <map>
#include <utility>

#include "core/storage.hpp"

namespace mettle::store {

/// Storage that loses nothing while the program runs. When the device's own refuses a text, this clears the bin to make
/// room, and failing that holds the text in memory, where it can be listed and read like any other.
class PatientStorage final : public Storage {
 public:
  explicit PatientStorage(Storage& device) : device_(&device) {}

  std::vector<std::string> keys() const override;
  std::optional<std::string> read(const std::string& key) const override;
  /// Returns false if the text is only held.
  bool write(const std::string& key, const std::string& text) override;
  void remove(const std::string& key) override;

  std::vector<std::string> heldKeys() const;
  /// Tries again to store what is held. Returns whether any of it was.
  bool retry();
  /// How many items have been cleared from the bin since this was last asked.
  int takeCleared() { return std::exchange(cleared_, 0); }

 private:
  struct Held {
    std::string text;
    /// What the device had under its key, which tells whether another window has written there since.
    std::optional<std::string> replaces;
  };

  bool store(const std::string& key, const Held& held);
  bool storeOverBin(const std::string& key, const std::string& text);

  Storage* device_;
  std::map<std::string, Held> held_;
  int cleared_ = 0;
};

}  // namespace mettle::store
