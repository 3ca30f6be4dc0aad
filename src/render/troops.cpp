#include "render/troops.hpp"

namespace mettle {
namespace {

constexpr Colour markerRed = rgb(0xCF2F22);

void traceArc(Vec centre, float radius, Vec facing) {
  const float angle = std::atan2(facing.y, facing.x);
  Painter::list().PathArcTo(centre, radius, angle - (fullTurn / 6), angle + (fullTurn / 6));
}

}  // namespace

void drawFrontArc(Vec centre, float radius, Vec facing, Colour colour) {
  for (const bool filled : {true, false}) {
    Painter::list().PathLineTo(centre);
    traceArc(centre, radius, facing);
    if (filled) {
      Painter::list().PathFillConvex(faded(colour, 0.13F));
    } else {
      Painter::list().PathStroke(faded(colour, 0.55F), ImDrawFlags_Closed, 1.2F);
    }
  }
}

void drawCounter(const Painter& painter, Vec centre, float radius, std::string_view text, Colour fill) {
  const float size = std::clamp(radius * 0.45F, std::min(6.0F, radius), 9.0F);
  Painter::disc(centre, size, fill, palette::ink);
  painter.textAt(centre, text, serif(size * 1.7F, palette::ink));
}

void drawGrade(const Painter& painter, Vec centre, float radius, int grade) {
  if (grade < 1 || grade > 3) return;
  const float size = std::clamp(radius * 0.9F, std::min(14.0F, radius * 1.5F), 22.0F);
  if (grade == 1) Painter::shape(Painter::polygon(centre, size * 0.72F, 3), palette::yellow, palette::ink, 1.2F);
  if (grade == 2)
    Painter::shape(Painter::polygon(centre, size * 0.64F, 4, fullTurn / 8), markerRed, palette::ink, 1.2F);
  if (grade == 3) {
    Painter::shape(Painter::polygon(centre, size * 0.78F, 4), markerRed, palette::ink, 1.2F);
    Painter::shape(Painter::polygon(centre, size * 0.52F, 4), palette::yellow);
  }
  painter.textAt(centre, std::string(1, static_cast<char>('A' + grade)),
                 serif(size * 0.7F, grade == 2 ? palette::white : palette::ink));
}

void drawCommander(const Painter& painter, Vec centre, float radius, const Token& token, Standing standing) {
  drawRings(centre, radius, token);
  Painter::list().AddEllipseFilled(centre + Vec{0, radius * 0.7F}, Vec{0.85F, 0.36F} * radius,
                                   faded(palette::ink, 0.85F * token.opacity));
  const Colour field =
      standing.exhausted ? blend(palette::ofSide(token.side), palette::outline, 0.65F) : palette::ofSide(token.side);
  drawShield(painter, centre - Vec{0, standing.exhausted ? 0 : radius * 0.2F}, radius * 1.6F,
             faded(field, token.opacity), token.icon, standing.exhausted ? palette::muted : palette::gold,
             standing.exhausted ? -fullTurn / 4 : 0);
  if (standing.activations > 0)
    drawCounter(painter, centre + (Vec{0.9F, 0.7F} * radius), radius, concat(standing.activations), palette::ivory);
  if (standing.restored) drawCounter(painter, centre + (Vec{-0.9F, 0.7F} * radius), radius, "R", palette::yellow);
}

}  // namespace mettle
