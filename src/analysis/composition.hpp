#pragma once

// A generated map, with the forces' places on it and something to fight for.

#include "engine/battlefield.hpp"
#include "field/map_maker.hpp"

namespace mettle {

/// How Blue begins. Red is drawn up to suit.
enum class Start : std::uint8_t { line, corner, column, surrounded, split };
constexpr std::string_view namesOf(Start) { return "line corner column surrounded split"; }

/// The row in which the road crosses a column.
int roadRowAt(const Map& map, int column);

/// Clears a zone of whatever cannot be stood on, and joins it to the road.
void makeRoom(Field& field, const Zone& zone);

/// Gives a battlefield a new map of its present size, with zones and flags to go with it. Every zone can be reached
/// from every other.
void compose(Battlefield& battlefield, std::uint64_t seed, Landscape landscape, Start start);

}  // namespace mettle
