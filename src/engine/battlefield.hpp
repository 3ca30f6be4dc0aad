#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "engine/story.hpp"
#include "field/field.hpp"

namespace mettle {

/// A place name on the map.
struct Landmark {
  std::string name;
  Cell cell;

  bool operator==(const Landmark&) const = default;
};

/// F11: a side wins by bringing this many pieces into the zone.
struct Breakthrough {
  Side side = 0;
  Zone zone;
  int pieces = 1;

  bool operator==(const Breakthrough&) const = default;
};

/// F11: the ways to win besides defeating the enemy.
struct Goals {
  /// Rounds or turns.
  int limit = 12;
  std::vector<Cell> objectives;
  std::optional<Breakthrough> breakthrough;
  /// The name of a piece whose side loses with it.
  std::string quarry;
  /// The side that wins by lasting to the limit.
  std::optional<Side> survivor;

  bool operator==(const Goals&) const = default;
};

inline constexpr int maxLimit = 99;

/// F11: the part of a scenario that is the same in every game.
struct Battlefield {
  Field field;
  std::vector<Landmark> landmarks;
  std::array<Zone, 2> zones;
  Goals goals;
  /// F13: the pieces are on a real table, and have no places here.
  bool offMap = false;
  Story story;

  bool operator==(const Battlefield&) const = default;

  /// Where a side deploys: its own zone, and then any further ones.
  std::vector<Zone> zonesOf(Side side) const;
};

/// Throws BadInput if anything lies off the map or out of bounds.
void checkBattlefield(const Battlefield& battlefield);

/// The map with all that its triggers could open or clear.
Map mapAtItsMostOpen(const Battlefield& battlefield);

/// What players may see of the map before they play: of a delve, only its first room.
Map mapAtStart(const Battlefield& battlefield);

/// Lists every way that a delve's map has between two rooms, and no other.
void completeDoors(Battlefield& battlefield);

/// For a delve, the room that the party starts in; `nobody` if its zone is in none.
inline RoomId firstRoomOf(const Battlefield& battlefield) {
  return battlefield.story.plan.roomAt(cellAt(battlefield.zones[0].middle()));
}

/// "Blue" or "Red"
inline std::string_view colourOfSide(Side side) { return side == 0 ? "Blue" : "Red"; }

}  // namespace mettle
