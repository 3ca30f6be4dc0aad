#pragma once

namespace mettle::brigandine {

/// How a table has agreed to fight its melees.
struct MeleeRules {
  /// B24 to B27 in place of B22.
  bool manToMan = false;
  /// B24: only between worthy opponents, with skirmish for the rest.
  bool byOpponent = false;
  /// B26: the table by weapon, in place of the one by class.
  bool byWeapon = false;

  bool operator==(const MeleeRules&) const = default;
};

}  // namespace mettle::brigandine
