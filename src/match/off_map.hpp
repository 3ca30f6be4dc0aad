#pragma once

// A battle whose pieces are on a real table. The game still has a board, which nobody sees: pieces wait on it far
// apart, and for an attack the two are set out in a lane that has the facts which the players give. So every rule of
// attack is the one that a battle on the map uses.

#include "match/setup.hpp"

namespace mettle {

enum class Footing : std::uint8_t { open, broken, cover, hill };

/// What a map would know of an attack.
struct Facts {
  /// In inches, for a shot.
  std::uint8_t range = 6;
  /// The attacker's, and the target's.
  std::array<Footing, 2> footing{};
  bool flank = false;

  bool operator==(const Facts&) const = default;
};

/// The same forces and limit, on the unseen board, with a person in every seat.
Setup withoutMap(Setup setup);

/// The commander or captain who is attached to a piece, or `nobody`.
PieceId leaderWith(const Scene& scene, PieceId id);
/// Each returns the events that set the pieces out: all waiting, with their leaders still attached;
Events waiting(const Scene& scene);
/// the same, but with this leader attached to the piece, or none;
Events attached(const Scene& scene, PieceId id, PieceId leader);
/// and for this attack.
Events staged(const Scene& scene, const Action& attack, const Facts& facts);

/// The game as it would stand after these events. Throws BadInput if it cannot.
AnyGame after(AnyGame game, const Events& events);

}  // namespace mettle
