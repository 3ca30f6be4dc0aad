#pragma once

#include <vector>

#include "games/brigandine/melee_rules.hpp"
#include "games/brigandine/roster.hpp"

namespace mettle::brigandine {

struct Options {
  Terms terms;
  /// B12: the first round's order stands for the whole battle.
  bool keepInitiative = false;
  MeleeRules melee;
  /// B17
  std::optional<Side> surprised;

  bool operator==(const Options&) const = default;
};

/// Who fights a battle of Brigandine, and under which options.
struct Forces {
  Options options;
  /// One for each seat.
  std::vector<Roster> rosters;
  /// The classes in use, kept with the battle so that later changes to the shipped ones leave it alone.
  Classes classes;

  bool operator==(const Forces&) const = default;
};

}  // namespace mettle::brigandine
