#pragma once

// Bravado!'s pieces.

#include "render/tokens.hpp"

namespace mettle {

/// A body of troops in ranks, with its front arc marked on its base. `grade` is 0 for A.
void drawTroops(const Painter& painter, Vec centre, float radius, Vec facing, const Token& token, int grade = 0);
/// V16's markers, each with its letter and a shape of its own. Grade A has none. `radius` is its piece's.
void drawGrade(const Painter& painter, Vec centre, float radius, int grade);
/// The 120° ahead of a piece.
void drawFrontArc(Vec centre, float radius, Vec facing, Colour colour);

struct Standing {
  int activations = 0;
  bool exhausted = false;
  bool restored = false;
};
/// A shield on a dark base. It lies on its side when he is exhausted.
void drawCommander(const Painter& painter, Vec centre, float radius, const Token& token, Standing standing);

}  // namespace mettle
