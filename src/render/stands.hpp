// Bravado!'s units, drawn as stands of small figures.
#pragma once

#include "engine/figures.hpp"
#include "render/tokens.hpp"

namespace mettle {

/// V20: how a unit stands, where that differs from its usual look.
enum class Posture : std::uint8_t { usual, dugIn, limbered, dismounted, shieldwall };

struct Stand {
  Figures figures = Figures::line;
  /// Grenadiers and men in armour have bright heads, and a tank is heavier.
  bool picked = false;
  /// Whether riders have something to shoot with.
  bool armed = false;
  Posture posture = Posture::usual;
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
Icon iconOf(Figures figures);
/// What a volley leaves in front of a stand.
void drawSmoke(Vec centre, float radius, const Stand& stand);

}  // namespace mettle
