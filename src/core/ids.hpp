#pragma once

#include <cstdint>

namespace mettle {

/// A piece's place in the table's list, which never changes during a battle.
using PieceId = std::uint8_t;
/// A player's place at the table.
using Seat = std::uint8_t;
/// 0 or 1.
using Side = std::uint8_t;

/// Stands for no piece, seat or side.
inline constexpr std::uint8_t nobody = 255;

// F10
inline constexpr int maxPieces = 128;
inline constexpr int maxSeats = 8;
inline constexpr int maxSeatsASide = 4;

constexpr Side opposing(Side side) { return side == 0 ? 1 : 0; }

}  // namespace mettle
