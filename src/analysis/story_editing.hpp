#pragma once

// Changes to a scenario that is being made, which keep its parts in step with one another.

#include "match/setup.hpp"

namespace mettle {

/// The names of a side's pieces in the rosters.
std::vector<std::string> namesInRosters(const Setup& setup, Side side);
/// Those of every piece, the story's own first.
std::vector<std::string> namesOfPieces(const Setup& setup);

/// Each changes the name, and whatever refers to it.
void renamePiece(Battlefield& battlefield, Actor& actor, const std::string& name);
void renamePrize(Story& story, Prize& prize, const std::string& name);
void renameFind(Story& story, Find& find, const std::string& name);
void renameTask(Story& story, Task& task, const std::string& name);
void renameTrigger(Story& story, Trigger& trigger, const std::string& name);

/// Takes it out of the story, and out of every trigger that brings it on.
void removeActor(Story& story, std::size_t index);

/// F19: adds a battle at the end, on the ground and with the forces of the last, which then leads to it.
void addBattle(Setup& first);
/// Whatever led to it leads to its own sequel instead. The first cannot be removed.
void removeBattle(Setup& first, std::size_t number);

}  // namespace mettle
