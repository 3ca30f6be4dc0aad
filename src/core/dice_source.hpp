#pragma once

#include "core/dice.hpp"
#include "core/random.hpp"

namespace mettle {

/// Throws dice from a seed. Die n, with all its explosions, depends on the seed and n alone; `thrown` counts them.
inline Faces throwDice(Throw dice, std::uint64_t seed, std::uint32_t& thrown) {
  Faces faces;
  for (std::size_t i = 0; i < dice.count; ++i) {
    Random random(seed, thrown++);
    const auto face = [&](int top) { return random.between(1, top); };
    int result = rollOne(dice.dieAt(i), dice.explodes, face);

    const bool isLucky = dice.luck != Die::d0 && sides(dice.die) > 1 && !(dice.withD6 && i == 0);
    if (result == 1 && isLucky) result = rollOne(dice.luck, true, face);
    faces.push_back(static_cast<std::uint8_t>(result));
  }
  return faces;
}

}  // namespace mettle
