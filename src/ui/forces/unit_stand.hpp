#pragma once

#include "games/bravado/army.hpp"
#include "render/stands.hpp"

namespace mettle::ui {

inline Figures figuresOf(const bravado::UnitType& type) {
  if (type.kind == bravado::Kind::artillery) return Figures::guns;
  if (type.kind == bravado::Kind::horse) return Figures::horse;
  if (type.light) return Figures::skirmishers;
  if (type.spears) return Figures::pikes;
  return type.emblem == Emblem::bowman ? Figures::archers : Figures::line;
}

/// A unit of this type, in good order and facing up the screen.
inline Stand standOf(const bravado::UnitType& type) {
  return {.figures = figuresOf(type), .picked = type.armoured || type.emblem == Emblem::barbute};
}

}  // namespace mettle::ui
