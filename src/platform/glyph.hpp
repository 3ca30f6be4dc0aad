#pragma once

#include <cstdint>
#include <vector>

namespace mettle {

/// A character as one of the system's fonts draws it. Sizes are in pixels.
struct Glyph {
  /// How far its picture begins to the right of the pen, and above the baseline.
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  float advance = 0;
  /// A byte for each pixel, row by row.
  std::vector<std::uint8_t> coverage;
};

}  // namespace mettle
