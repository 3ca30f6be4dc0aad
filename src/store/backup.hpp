#pragma once

// The whole library as one JSON file.

#include "store/library.hpp"

namespace mettle::store {

/// These items, each with its key and time. One that cannot be read is kept as it is stored.
std::string backupOf(const Library& library, std::span<const std::string> keys);
/// Whether the text is such a file, as far as its first and last lines tell.
bool isBackup(std::string_view text);

/// The counts are of items on the shelves, and not of settings or of what is in the bin.
struct Restored {
  int added = 0;
  /// Those that were there already, exactly so.
  int present = 0;
  /// Why each of the others was left out.
  std::vector<std::string> problems;
};
/// Adds each item that is not there, and changes none that is. Throws BadInput if the file as a whole cannot be read.
Restored restore(Library& library, std::string_view text);

}  // namespace mettle::store
