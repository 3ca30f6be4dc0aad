#pragma once

#include <functional>

#include "match/match.hpp"

namespace mettle::ui {

/// What enemies could do to a piece from where they now stand. One that could do both charges.
enum class Hazard : std::uint8_t { none, shot, charge };
using Hazards = std::function<Hazard(Point)>;

/// For each place where the piece might stand, by the game's own judge. Only the nearest dozen enemies are asked.
Hazards hazardsTo(const Match& match, PieceId piece);

}  // namespace mettle::ui
