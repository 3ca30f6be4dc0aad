// F14: a hash chain. A device shows its links one by one. Nobody can tell the next from the last, and the device
// cannot choose it.
#pragma once

#include "core/digest.hpp"

namespace mettle {

inline constexpr std::uint16_t chainLength = 1024;

/// A link of the chain that grows from this secret. Link 0 is its anchor, which commits to all the others.
Digest linkOf(const Digest& root, std::uint16_t number);

/// What everyone knows of a device's chain.
struct Chain {
  /// The latest link to have been shown, and its number.
  Digest last;
  std::uint16_t shown = 0;
  /// The number of the link that is due, which passes over any that may have been seen without being used.
  std::uint16_t due = 1;

  bool operator==(const Chain&) const = default;
  bool isSpent() const { return due > chainLength; }
  /// Takes the link if it is the one that is due, and returns whether it was.
  bool take(const Digest& link);
  void passOver();
};

/// The chance that comes of two devices' links.
inline Digest chanceOf(const Digest& first, const Digest& second) { return digestOf(first.hex(), second); }

}  // namespace mettle
