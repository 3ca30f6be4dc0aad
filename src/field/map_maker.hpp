#pragma once

#include <cstdint>

#include "field/terrain.hpp"

namespace mettle {

/// What a map is composed round. All but a meeting have it in the middle, on the road.
enum class Situation : std::uint8_t { meeting, ford, hilltop, street, camp, pass, gatehouse };
constexpr std::string_view namesOf(Situation) { return "meeting ford hilltop street camp pass gatehouse"; }

struct Landscape {
  Theme theme = Theme::farmland;
  Situation situation = Situation::meeting;
};

/// A map that depends on these alone. The `margin` columns at each end are passable, and a road runs from one to the
/// other, by which a rider can go on either board once any gate is open.
Map generatedMap(std::uint64_t seed, Landscape landscape, int columns, int rows, int margin);

}  // namespace mettle
