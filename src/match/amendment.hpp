// F12: what a referee can do to a match.
#pragma once

#include "games/all/any_game.hpp"

namespace mettle {

struct Decree {
  Ruled ruled;
  /// Where a piece is moved to.
  Point at;
};

struct Reinforcement {
  /// This battle's, with one piece added, whose `arrival` is the latest.
  AnyForces forces;
};

/// Goes back to before a person's last action, whatever has been rolled since.
struct TakingBack {
  /// For the new dice.
  std::uint32_t seed = 0;
};

/// D11: in a delve he can also set a gauge, and so show the party a room or a door, or change its alarm or its stores.
using Amendment = std::variant<Decree, Reinforcement, TakingBack, Gauged>;

}  // namespace mettle
