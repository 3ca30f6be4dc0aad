#pragma once

#include "games/brigandine/delve_ventures.hpp"
#include "match/match.hpp"
#include "ui/words/log_words.hpp"

// A delve in words. None of them tells of anything that the party has not found.
namespace mettle::ui {

/// D1: "2 h 40", or "20 min".
std::string timeOfRounds(int rounds);

/// "North door", as it is seen from a room.
std::string nameOfDoor(const Scene& scene, DoorId door, RoomId from);
/// How it is fastened, and what the party knows of the other side.
std::string describeDoor(const brigandine::SoldierScene& troops, DoorId door, RoomId from);
/// "Goblin ×3, Ogre"
std::string namesOfMonstersIn(const brigandine::SoldierScene& troops, RoomId room);

/// "Force the north door"
std::string labelOfVenture(const brigandine::SoldierScene& troops, const Action& action);
/// Who would roll what, and the cost: "Hugh: d8 against d6 · 20 min · noise +1 if it fails".
std::string termsOfVenture(const brigandine::SoldierScene& troops, const Action& action);

RollWords delveRollWords(const Match& match, const Rolled& rolled);
/// `event` is the one of the match's own record that holds `gauged`.
News delveNews(const Match& match, const Event& event, const Gauged& gauged);

std::string goalsOfDelve(const Setup& setup, const Progress& progress);
/// For one that is over.
std::string verdictOfDelve(const Match& match);
std::string reasonOfDelve(const Match& match);

}  // namespace mettle::ui
