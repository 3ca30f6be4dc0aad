#include "render/dice_art.hpp"

namespace mettle {
namespace {

void drawPips(Vec centre, float size, int face, Colour colour, float angle) {
  const Vec east = heading(angle) * size * 0.25F;
  const auto pair = [&](Vec offset) {
    Painter::disc(centre + offset, size * 0.09F, colour);
    Painter::disc(centre - offset, size * 0.09F, colour);
  };
  if (face % 2 == 1) Painter::disc(centre, size * 0.09F, colour);
  if (face >= 2) pair(east - across(east));
  if (face >= 4) pair(east + across(east));
  if (face == 6) pair(east);
}

/// A triangle's numeral sits low, where there is room.
Vec labelPlace(Die die, Vec centre, float size) { return centre + Vec{0, die == Die::d4 ? size * 0.13F : 0}; }

}  // namespace

std::vector<Vec> dieShape(Die die, Vec centre, float size, float angle) {
  switch (die) {
    case Die::d4: return Painter::polygon(centre + Vec{0, size * 0.14F}, size * 0.68F, 3, angle);
    case Die::d5: return Painter::polygon(centre + Vec{0, size * 0.03F}, size * 0.57F, 5, angle);
    case Die::d6: return Painter::polygon(centre, size * 0.62F, 4, angle + (fullTurn / 8));
    case Die::d7: return Painter::polygon(centre, size * 0.55F, 7, angle);
    case Die::d8: return Painter::polygon(centre, size * 0.62F, 4, angle);
    default: return Painter::polygon(centre, size * 0.55F, die < Die::d4 ? 20 : 6, angle);
  }
}

void drawStatDie(const Painter& painter, Vec centre, float size, Die die, const Surface& surface) {
  const bool good = die > Die::d6;
  Painter::shape(dieShape(die, centre, size), good ? surface.text : palette::none,
                 good ? palette::none : surface.muted);
  painter.textAt(labelPlace(die, centre, size), concat(sides(die)),
                 serif(size * 0.62F, good ? surface.paper : surface.text));
}

void drawSolidDie(const Painter& painter, Vec centre, float size, Die die, std::string_view label, Colour colour,
                  float angle) {
  const std::vector<Vec> outer = dieShape(die, centre, size, angle);
  const Vec middle = labelPlace(die, centre, size);
  std::vector<Vec> inner = outer;
  for (Vec& corner : inner) corner = mix(middle, corner, 0.78F);
  Painter::shape(dieShape(die, centre + Vec{2, 3}, size, angle), faded(palette::black, 0.18F));
  Painter::shape(outer, blend(colour, palette::black, 0.2F), palette::ink, 1.4F);
  Painter::shape(inner, colour, faded(palette::ivory, 0.45F));
  for (std::size_t i = 0; i < outer.size(); ++i) Painter::line(outer[i], inner[i], faded(palette::ivory, 0.3F));
  painter.textAt(
      middle, label,
      serif(size * (die == Die::d4 ? 0.32F : 0.38F), colour == palette::gold ? palette::ink : palette::ivory));
}

void drawFace(const Painter& painter, Vec centre, float size, Die die, int face, Colour body, Colour marks,
              float angle) {
  const Colour edge = faded(palette::ink, 0.6F);
  if (die == Die::d6 && angle == 0) {
    Painter::box(Rect::around(centre, size * 0.94F, size * 0.94F), body, size * 0.17F, edge);
  } else {
    Painter::shape(dieShape(die, centre, size, angle), body, edge);
  }
  if (die == Die::d6 && face <= 6) {
    drawPips(centre, size * 0.94F, face, marks, angle);
  } else {
    painter.textAt(labelPlace(die, centre, size), concat(face), serif(size * 0.66F, marks));
  }
}

void drawFaces(const Painter& painter, Rect rect, float pitch, Throw dice, const Faces& faces, Colour body,
               Colour marks, float angle) {
  while (pitch > 7 && std::floor(rect.width() / pitch) * std::floor(rect.height() / pitch) < real(faces.size()))
    --pitch;
  const auto abreast = std::min(faces.size(), static_cast<std::size_t>(std::max(1.0F, rect.width() / pitch)));
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const std::size_t row = i / abreast;
    const Vec at{rect.middle().x + (pitch * (real(i % abreast) - (real(abreast - 1) / 2))),
                 rect.top + (pitch * (real(row) + 0.5F))};
    const bool exploded = faces[i] > sides(dice.dieAt(i));
    drawFace(painter, at, pitch * 0.88F, dice.dieAt(i), faces[i], exploded ? palette::gold : body,
             exploded ? palette::ink : marks, angle);
  }
}

void drawCoin(const Painter& painter, Vec centre, float radius, std::string_view label) {
  Painter::disc(centre, radius, palette::gold, palette::goldLip);
  if (!label.empty()) {
    painter.textAt(centre, label, serif(radius * 1.3F, palette::ink));
    return;
  }
  Painter::disc(centre, radius * 0.68F, palette::none, faded(palette::goldLip, 0.8F));
  Painter::shape(Painter::polygon(centre, radius * 0.32F, 4), palette::goldLip);
}

}  // namespace mettle
