#pragma once

#include <cstddef>
#include <cstdint>

namespace mettle {

/// A stream of numbers that is a function of `seed` and `stream` alone, and the same on every platform,
/// which the standard distributions are not. The generator is SplitMix64.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15U); }
  /// From 0 to count − 1.
  constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
  /// From low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool oneIn(int count) { return below(count) == 0; }

  template <class List>
  constexpr const auto& pick(const List& list) {
    return list[static_cast<std::size_t>(below(static_cast<int>(list.size())))];
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace mettle
