#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "field/zone.hpp"

// The plan of a delve: what a referee would keep behind his screen.
namespace mettle {

/// Of rooms, of doors and of finds.
inline constexpr std::size_t maxInPlan = 48;
inline constexpr std::size_t maxRoomText = 200;
/// Of flasks, of torches and of rations.
inline constexpr int mostSupplies = 20;

/// A place in one of the plan's lists, or `nobody`.
using RoomId = std::uint8_t;
using DoorId = std::uint8_t;
using FindId = std::uint8_t;

/// D7
enum class Trap : std::uint8_t { none, blade, bell };
constexpr std::string_view namesOf(Trap) { return "none blade bell"; }

/// What may stand about in a room. It is only drawn, and neither blocks nor hides anything.
enum class Furniture : std::uint8_t {
  barrels,
  crates,
  sacks,
  bones,
  tombs,
  tables,
  beds,
  mushrooms,
  urns,
  stairs,
  wheel,
  boat,
  hearth,
  chair,
};
constexpr std::string_view namesOf(Furniture) {
  return "barrels crates sacks bones tombs tables beds mushrooms urns stairs wheel boat hearth chair";
}

/// A room or a passage.
struct Room {
  std::string name;
  /// Its floor, without its walls.
  Zone zone;
  std::string text;
  /// The part of its description that hints at something hidden. It may mislead.
  std::string clue;
  Trap trap = Trap::none;
  /// D8: whether its monsters are.
  bool asleep = false;
  bool wayOut = false;
  std::vector<Furniture> furniture;

  bool operator==(const Room&) const = default;
};

/// D6. A bar is on the side that is farther from the start.
enum class Fastening : std::uint8_t { none, stuck, locked, barred };
constexpr std::string_view namesOf(Fastening) { return "none stuck locked barred"; }

/// A way between two rooms. Its cell's terrain says whether it is a wooden door, a metal gate or an opening.
struct Door {
  Cell cell;
  Fastening fastening = Fastening::none;
  bool secret = false;

  bool operator==(const Door&) const = default;
};

enum class Stuff : std::uint8_t { treasure, oil, rations, torch, key };
constexpr std::string_view namesOf(Stuff) { return "treasure oil rations torch key"; }

/// D10: something that lies in a room.
struct Find {
  std::string name;
  Cell cell;
  Stuff stuff = Stuff::treasure;
  /// In coins.
  std::uint8_t worth = 0;
  /// The slots that it fills.
  std::uint8_t bulk = 1;
  /// Whether it takes a search.
  bool hidden = false;

  bool operator==(const Find&) const = default;
};

struct Plan {
  std::vector<Room> rooms;
  std::vector<Door> doors;
  std::vector<Find> finds;
  /// What the party brings, besides a full lantern.
  std::uint8_t flasks = 3;
  std::uint8_t rations = 3;

  bool operator==(const Plan&) const = default;

  RoomId roomAt(Cell cell) const;
  /// The two rooms that a cell lies between. The second, or both, are `nobody` if it touches fewer.
  std::array<RoomId, 2> roomsBeside(Cell cell) const;
  /// The room beyond a door, for one who is in `room`; `nobody` if it is no door of that room.
  RoomId beyond(DoorId door, RoomId room) const;
};

/// Throws BadInput if anything in it is out of bounds.
void checkPlan(const Plan& plan, const Map& map);

}  // namespace mettle
