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

void drawTroops(const Painter& painter, Vec centre, float radius, Vec facing, const Token& token, int grade) {
  const auto tint = [&](Colour colour) { return faded(colour, token.opacity); };
  const Colour rim = palette::rimOfSide(token.side);
  drawRings(centre, radius, token);
  Painter::disc(centre, radius, tint(faded(palette::ivory, 0.55F)), tint(faded(palette::ink, 0.45F)));
  traceArc(centre, radius - 1, facing);
  Painter::list().PathStroke(tint(palette::ofSide(token.side)), 0, std::max(2.5F, radius * 0.16F));

  const auto at = [&](float ahead, float aside) {
    return centre + (facing * ahead * radius) + (across(facing) * aside * radius);
  };
  const std::array block{at(0.42F, -0.84F), at(0.62F, 0), at(0.42F, 0.84F), at(-0.48F, 0.84F), at(-0.48F, -0.84F)};
  std::array shadow = block;
  for (Vec& corner : shadow) corner += {1.2F, 2};
  Painter::shape(shadow, tint(faded(palette::black, 0.3F)));
  Painter::shape(block, tint(palette::ofSide(token.side)), tint(palette::ink), 2.6F);
  Painter::polyline(block, tint(rim), 1.2F, true);
  // The men of the flanking files.
  for (const float ahead : {0.26F, 0.0F, -0.26F}) {
    for (const float aside : {-0.63F, 0.63F})
      Painter::disc(at(ahead, aside), radius * 0.075F, tint(faded(palette::ivory, 0.85F)));
  }
  painter.icon(token.icon, centre, radius * 0.88F, tint(palette::ivory));
  Token badges = token;
  badges.done = token.done && grade == 0;
  drawBadges(painter, centre, radius, badges);
  drawGrade(painter, centre + (Vec{0.72F, -0.72F} * radius), radius, grade);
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
  Painter::disc(centre, radius, faded(palette::ink, token.opacity),
                faded(palette::rimOfSide(token.side), token.opacity));
  const Colour field =
      standing.exhausted ? blend(palette::ofSide(token.side), palette::outline, 0.65F) : palette::ofSide(token.side);
  drawShield(painter, centre - Vec{0, standing.exhausted ? 0 : radius * 0.2F}, radius * 1.6F,
             faded(field, token.opacity), token.icon, standing.exhausted ? palette::muted : palette::gold,
             standing.exhausted ? -fullTurn / 4 : 0);
  const auto counter = [&](float side, std::string_view text, Colour fill) {
    const float size = std::clamp(radius * 0.55F, std::min(6.0F, radius), 9.0F);
    Painter::disc(centre + (Vec{side, 0.8F} * radius), size, fill, palette::ink);
    painter.textAt(centre + (Vec{side, 0.8F} * radius), text, serif(size * 1.7F, palette::ink));
  };
  if (standing.activations > 0) counter(0.9F, concat(standing.activations), palette::ivory);
  if (standing.restored) counter(-0.9F, "R", palette::yellow);
}

}  // namespace mettle
