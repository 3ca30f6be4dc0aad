#pragma once

#include "core/dice.hpp"
#include "core/random.hpp"

namespace mettle {

/// Throws dice from a seed. Die n, with all its explosions, depends on the seed and n alone; `thrown` counts them.
inline Faces throwDice(Throw dice, std::uint64_t seed, std::uint32_t& thrown) {
  Faces faces;
  for (std::size_t i = 0; i < dice.count; ++i) {
    Random random(seed, thrown++);
    const int result = rollOne(dice.dieAt(i), dice.explodes, [&](int top) { return random.between(1, top); });
    faces.push_back(static_cast<std::uint8_t>(result));
  }
  return faces;
}

}  // namespace mettle
