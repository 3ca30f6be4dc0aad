#pragma once

// Bravado!'s commanders and markers.

#include "render/tokens.hpp"

namespace mettle {

/// A small disc with a letter or number on it. `radius` is its piece's.
void drawCounter(const Painter& painter, Vec centre, float radius, std::string_view text, Colour fill);
/// V16's markers, each with its letter and a shape of its own. Grade A has none. `radius` is its piece's.
void drawGrade(const Painter& painter, Vec centre, float radius, int grade);
/// The 120° ahead of a piece.
void drawFrontArc(Vec centre, float radius, Vec facing, Colour colour);

struct Standing {
  int activations = 0;
  bool exhausted = false;
  bool restored = false;
};
/// A shield on a small base. It lies on its side when he is exhausted.
void drawCommander(const Painter& painter, Vec centre, float radius, const Token& token, Standing standing);

}  // namespace mettle
