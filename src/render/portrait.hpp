#pragma once

#include "engine/banner.hpp"
#include "render/painter.hpp"

namespace mettle {

/// What is on a soldier's shoulders.
enum class Garb : std::uint8_t { cloth, leather, mail, plate };
/// As far as the soldier's name tells.
enum class Sex : std::uint8_t { unknown, woman, man };

struct Portrait {
  /// It fixes the face.
  std::uint16_t seed = 0;
  /// It gives the headgear and the tool.
  Emblem emblem = Emblem::farmer;
  Garb garb = Garb::cloth;
  Sex sex = Sex::unknown;
  int rank = 1;
  bool scarred = false;
  bool fallen = false;
};

void drawPortrait(const Painter& painter, Vec centre, float radius, const Portrait& portrait);

}  // namespace mettle
