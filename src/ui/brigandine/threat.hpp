#pragma once

#include "games/brigandine/fray.hpp"
#include "render/region.hpp"

namespace mettle::ui {

/// Where a piece could move to, and where it could shoot from where it stands.
struct Threat {
  Threat(const brigandine::Fray& fray, PieceId id);

  PieceId piece;
  Region reach;
  Region range;
  /// "½mv 5″" and "Self bow 15″"; the second is empty if it cannot shoot.
  std::string reachLabel;
  std::string rangeLabel;
};

}  // namespace mettle::ui
