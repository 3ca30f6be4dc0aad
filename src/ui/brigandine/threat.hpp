#pragma once

#include "games/brigandine/fray.hpp"
#include "render/camera.hpp"
#include "render/region.hpp"

namespace mettle::ui {

/// Where a piece could move to, and where it could shoot from where it stands.
struct Threat {
  Threat(const brigandine::Fray& fray, PieceId id);

  void drawReach(const Camera& camera) const;
  void drawRange(const Camera& camera) const;

  PieceId piece;
  Region reach;
  Region range;
  /// "½mv 5″ · self bow 15″"
  std::string summary;
};

}  // namespace mettle::ui
