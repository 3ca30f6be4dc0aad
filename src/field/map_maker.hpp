#pragma once

#include "field/terrain.hpp"

namespace mettle {

enum class Theme : std::uint8_t { farmland, forest, hills, river, village };
constexpr std::string_view namesOf(Theme) { return "farmland forest hills river village"; }

/// A map that depends on these alone. The `margin` columns at each end are passable, and a rider can go from one to the
/// other on either board.
Map generatedMap(std::uint64_t seed, Theme theme, int columns, int rows, int margin);

}  // namespace mettle
