// Bravado!'s units, drawn as stands of small figures.
#pragma once

#include "render/tokens.hpp"

namespace mettle {

/// What is on a stand.
enum class Figures : std::uint8_t { line, archers, skirmishers, pikes, horse, guns };

struct Stand {
  Figures figures = Figures::line;
  /// Grenadiers and men in armour have bright heads.
  bool picked = false;
  /// A unit vector of the screen.
  Vec facing{0, -1};
  /// 0 for A. The ranks thin and stray as it rises.
  int grade = 0;
  /// Settles which men go, and how the rest stray.
  std::uint32_t seed = 0;
  bool awaitsOrder = false;
};

/// It fits a round base of this radius. The token gives its side, rings and badges.
void drawStand(const Painter& painter, Vec centre, float radius, const Stand& stand, const Token& token);
/// What a volley leaves in front of a stand.
void drawSmoke(Vec centre, float radius, const Stand& stand);

}  // namespace mettle
