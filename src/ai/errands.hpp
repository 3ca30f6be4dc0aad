#pragma once

// F15 to F18: what a scenario's story asks of the computer's pieces. It goes only by what is on the table, the goals
// that are known, and the triggers that are announced.

#include <optional>
#include <vector>

#include "engine/scene.hpp"

namespace mettle::ai {

enum class Haste : std::uint8_t {
  /// It fights as usual, and makes that way.
  loose,
  /// The same, but it goes straight there once it is within one move.
  keen,
  /// It does nothing else.
  pressing,
};

/// Where a piece is wanted. With no places it has no errand.
struct Errand {
  std::vector<Point> places;
  Haste haste = Haste::loose;
  /// Whether it is to leave the field there.
  bool leaves = false;
};

Errand errandOf(const Scene& scene, PieceId id);

/// Whether a side has a way out, and has lost too much to do better than take it.
bool isBeaten(const Scene& scene, Side side);

}  // namespace mettle::ai
