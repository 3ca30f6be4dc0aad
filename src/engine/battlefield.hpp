#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "field/field.hpp"

namespace mettle {

/// A block of cells.
struct Zone {
  int column = 0;
  int row = 0;
  int columns = 1;
  int rows = 1;

  bool operator==(const Zone&) const = default;
  bool contains(Cell cell) const {
    return cell.column() >= column && cell.column() < column + columns && cell.r >= row && cell.r < row + rows;
  }
  Point middle() const {
    const Point corners = Cell::at(column, row).centre() + Cell::at(column + columns - 1, row + rows - 1).centre();
    return {corners.q / 2, corners.r / 2};
  }
};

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

  bool operator==(const Battlefield&) const = default;
};

/// Throws BadInput if anything lies off the map or out of bounds.
void checkBattlefield(const Battlefield& battlefield);

/// "Blue" or "Red"
inline std::string_view colourOfSide(Side side) { return side == 0 ? "Blue" : "Red"; }

}  // namespace mettle
