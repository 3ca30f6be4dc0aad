#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mettle {

/// Text kept under keys between runs: the browser's local storage, or files in the user's data folder.
/// Keys hold only lower-case letters, digits and hyphens.
class Storage {
 public:
  virtual ~Storage() = default;

  virtual std::vector<std::string> keys() const = 0;
  virtual std::optional<std::string> read(const std::string& key) const = 0;
  /// Replaces the whole text, or returns false and leaves the old text as it was.
  virtual bool write(const std::string& key, const std::string& text) = 0;
  virtual void remove(const std::string& key) = 0;
};

}  // namespace mettle
