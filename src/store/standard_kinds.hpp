// The classes, monsters and eras that a file may name without spelling them out. They are parsed when first asked for.
#pragma once

#include "core/version.hpp"
#include "games/bravado/army.hpp"
#include "games/brigandine/roster.hpp"
#include "match/setup.hpp"

namespace mettle::store {

const brigandine::Classes& shippedClasses();
/// B31
const brigandine::Classes& shippedMonsters();
/// A class or a monster; null if there is none of this id.
const brigandine::Class* findShipped(std::string_view id);
/// The same. Throws BadInput, listing them all.
const brigandine::Class& shippedNamed(std::string_view id);

/// For a soldier of a squad, or one of the shipped monsters.
inline const brigandine::Class& shippedClassOf(const brigandine::Soldier& soldier) {
  return soldier.ownClass ? *soldier.ownClass : shippedNamed(soldier.classId);
}

/// From the earliest to the latest.
const std::vector<bravado::Era>& shippedEras();
/// The one that a new army begins in.
const bravado::Era& usualEra();
/// The era that a document of this format version means by a name. Throws BadInput, listing the eras, if there is none.
const bravado::Era& eraNamed(std::string_view name, std::uint16_t version = formatVersion);

/// Adds each shipped class that the rosters use and that is not already held, and gives a monster the dice and kit of
/// its kind where it has none of its own.
void completeForces(std::vector<brigandine::Roster>& rosters, brigandine::Classes& classes);
/// Adds the shipped classes that the story's own pieces need.
void completeCast(Setup& setup);

}  // namespace mettle::store
