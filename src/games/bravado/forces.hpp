#pragma once

#include "games/bravado/army.hpp"
#include "games/bravado/command.hpp"

namespace mettle::bravado {

/// The special rules. With none of them on, the game is as published.
struct Options {
  CommandRules command;
  bool efficiency = false;
  bool oneOrder = false;
  bool dash = false;
  Scale scale = Scale::inches;

  bool operator==(const Options&) const = default;
};

/// Those of a quick battle, by which the eras are priced.
inline constexpr Options usualOptions{.oneOrder = true, .dash = true};

/// Who fights a battle of Bravado!, and under which options.
struct Forces {
  Options options;
  /// One army for each seat.
  std::vector<Army> rosters;

  bool operator==(const Forces&) const = default;
};

/// V1: whether each side has the two commanders that it needs. `sides` has the side of each seat.
Objection judgeSides(const Forces& forces, std::span<const Side> sides);

}  // namespace mettle::bravado
