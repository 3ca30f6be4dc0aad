#pragma once

#include "engine/battlefield.hpp"

// Changes to a delve that is being made, which keep its map and its plan in step.
namespace mettle {

/// A new room with this floor, less whatever would crowd another, and walls round it. Doors in its walls stay.
void digRoom(Battlefield& battlefield, Zone floor);

/// Turns it back to rock, but for the walls that it shares.
void fillInRoom(Battlefield& battlefield, RoomId room);

/// Puts a wooden door at the place between two rooms that is nearest to a cell, if any is near.
void cutDoor(Battlefield& battlefield, Cell near);

}  // namespace mettle
