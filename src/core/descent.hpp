// How two copies of a shared thing are related.
#pragma once

#include <cstdint>

#include "core/bounded.hpp"

namespace mettle {

/// What one copy is to another.
enum class Kinship : std::uint8_t { unrelated, same, newer, older, diverged };

/// The changes that a thing has been through. They are counted, and each run of them is signed by a random number,
/// its `hand`, which lasts for one sitting at one screen. Copies that were changed apart therefore differ in a hand.
struct Descent {
  struct Run {
    /// The revision that its first change made.
    std::uint32_t from = 0;
    std::uint16_t hand = 0;

    bool operator==(const Run&) const = default;
  };

  std::uint32_t revision = 0;
  /// Only the latest are kept, so that links stay short. A copy from before them counts as diverged.
  Bounded<Run, 12> runs;

  bool operator==(const Descent&) const = default;

  /// Counts one more change.
  void revise(std::uint16_t hand);
  /// The run that made that revision; an empty one if that is not known.
  Run runAt(std::uint32_t made) const;
};

/// What `other` is to `held`, for two copies of one thing. `alike` is whether their contents are the same.
Kinship kinshipOf(const Descent& other, const Descent& held, bool alike);

/// The same for anything that has an `id` and a `descent`. An id of 0 is one that has yet to be given.
template <class Thing>
Kinship kinshipOf(Thing other, const Thing& held) {
  const Descent descent = other.descent;
  other.descent = held.descent;
  const bool alike = other == held;

  const bool identified = other.id == held.id && held.id != decltype(held.id){};
  return identified || alike ? kinshipOf(descent, held.descent, alike) : Kinship::unrelated;
}

}  // namespace mettle
