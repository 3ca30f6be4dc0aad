#pragma once

#include "games/brigandine/soldier_scene.hpp"
#include "render/region.hpp"

namespace mettle::ui {

/// Where a piece could move to, and where it could shoot from where it stands. The scene must outlive it.
struct Threat {
  Threat(const brigandine::SoldierScene& scene, PieceId id);

  PieceId piece;
  Gradual<Region> reach;
  Gradual<Region> charge;
  Gradual<Region> range;
  /// "½mv 5″" and "Self bow 15″"; the second is empty if it cannot shoot.
  std::string reachLabel;
  std::string rangeLabel;
};

/// B15: where a charge could end, beyond the places of an ordinary move.
Gradual<Region> chargeBand(const brigandine::SoldierScene& scene, PieceId id, const Reaches& ordinary);

/// An enemy's best attack on a piece, from where he stands.
struct Danger {
  PieceId enemy = nobody;
  /// "shoots", "strikes" or "charges"
  std::string_view deed;
  double chanceToHurt = 0;
};
/// The worst first.
std::vector<Danger> dangersTo(brigandine::SoldierScene scene, PieceId id);

}  // namespace mettle::ui
