#pragma once

#include "games/brigandine/soldier_scene.hpp"

// D8, D9: how monsters come on in a delve, and how a fight begins and ends.
namespace mettle::brigandine {

/// Puts on the table whoever is in the room that the party is entering.
void meetOccupants(SoldierScene& troops, RoomId room);
/// The next band comes into the party's room, if the plan has one.
void bringWanderers(SoldierScene& troops);

/// Before the first round.
void prepareForFight(SoldierScene& troops);
/// At the end of each round, while its markers are still out: counts a lull, and brings on those within earshot.
void closeFightRound(SoldierScene& troops);

bool isFightOver(const SoldierScene& troops);
/// Goes back to exploring, unless the delve is over.
void endFight(SoldierScene& troops);

}  // namespace mettle::brigandine
