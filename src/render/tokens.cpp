#include "render/tokens.hpp"

namespace mettle {
namespace {

void drawPips(const Painter& painter, Vec centre, float radius, const Token& token) {
  const auto tint = [&](Colour colour) { return faded(colour, token.opacity); };
  const float pip = std::clamp(radius * 0.17F, 2.0F, 4.5F);
  if (token.startingHits > 5) {
    const Rect pill = Rect::around(centre, pip * 7, pip * 4.4F);
    Painter::box(pill, tint(palette::ink), pill.height() / 2);
    painter.textAt(centre, concat(token.hits), serif(pip * 4.4F, tint(palette::ivory)));
    return;
  }
  const float pitch = pip * 2.6F;
  Painter::box(Rect::around(centre, (pitch * real(token.startingHits)) + pip, pip * 3.5F), tint(palette::ink),
               pip * 1.75F);
  for (int i = 0; i < token.startingHits; ++i) {
    const Vec at = centre + Vec{pitch * (real(i) - (real(token.startingHits - 1) / 2)), 0};
    if (i < token.hits) {
      Painter::disc(at, pip, tint(palette::ivory));
    } else {
      Painter::disc(at, pip - 1, palette::none, tint(palette::muted));
    }
  }
}

void drawCrown(const Painter& painter, Vec centre, float radius, const Token& token) {
  const float size = std::max(11.0F, radius * 0.8F);
  const float lean = token.exhausted ? 0.9F : 0;
  const Vec at = centre + Vec{token.exhausted ? radius * 0.3F : 0, -radius * 1.05F};
  painter.icon(Icon::crown, at, size + 4, faded(palette::ink, token.opacity), lean);
  painter.icon(Icon::crown, at, size, faded(token.exhausted ? palette::muted : palette::gold, token.opacity), lean);
  const int pips = std::min(token.crown.value_or(0), 4);
  for (int i = 0; i < pips; ++i)
    Painter::disc(centre + (heading(fullTurn * (0.5F - (real(i) * 0.06F))) * radius * 1.05F),
                  std::max(2.5F, radius * 0.17F), palette::white, palette::ink, 1.2F);
}

/// What tells soldiers of one class apart, in colour or without it.
struct Livery {
  Colour colour;
  /// The shape behind his initial.
  int corners;
  float angle;
  float size;
};

Livery liveryOf(const Token& token) {
  constexpr Livery plain{palette::ivory, 16, 0, 1};
  // None is yellow or red, which mark grades.
  constexpr std::array liveries{
      Livery{rgb(0x8FE3F2), 16, 0, 1.1F},
      Livery{rgb(0xFFFFFF), 4, 0, 1.45F},
      Livery{rgb(0x8FE596), 3, fullTurn / 2, 1.75F},
      Livery{rgb(0xEDB0F5), 4, fullTurn / 8, 1.4F},
      Livery{rgb(0xFFC08A), 5, 0, 1.3F},
      Livery{rgb(0xC4C0FF), 3, fullTurn / 4, 1.75F},
  };
  if (token.livery == 0) return plain;
  return liveries[static_cast<std::size_t>(token.livery - 1) % liveries.size()];
}

void drawInitial(const Painter& painter, Vec centre, float size, const Token& token, bool legible) {
  const Livery livery = liveryOf(token);
  const Colour ink = faded(palette::ink, token.opacity);
  Painter::convex(Painter::polygon(centre, size * livery.size, livery.corners, livery.angle),
                  faded(livery.colour, token.opacity), ink);
  if (!legible) return;

  const bool twoDigits = token.initial.size() > 1 && token.initial[0] <= '9' && token.initial[0] >= '0';
  painter.textAt(centre + Vec{0, 0.5F}, token.initial, serif(size * (twoDigits ? 1.35F : 1.7F), ink));
}

void drawBadges(const Painter& painter, Vec centre, float radius, const Token& token) {
  const auto tint = [&](Colour colour) { return faded(colour, token.opacity); };
  const float size = std::clamp(radius * 0.38F, std::min(5.5F, radius * 0.65F), 9.0F);

  const bool legible = radius >= 9;
  if (!token.initial.empty() && (legible || token.livery > 0))
    drawInitial(painter, centre + (Vec{-0.74F, -0.66F} * radius), size, token, legible);

  const Vec right = centre + (Vec{0.72F, -0.66F} * radius);
  if (!token.badge.empty()) {
    Painter::disc(right, size + 1, tint(palette::yellow), tint(palette::ink));
    painter.textAt(right, token.badge, serif(size * 2, tint(palette::ink)));
  } else if (token.done) {
    drawDoneMark(right, size, token.opacity);
  }
}

}  // namespace

void drawRings(Vec centre, float radius, const Token& token) {
  const float collar = std::min(5.0F, radius * 0.26F);
  if (token.selected) Painter::disc(centre, radius + collar, palette::gold, palette::ink, 1.25F);
  if (token.aim == Aim::none) return;
  Painter::disc(centre, radius + collar, faded(palette::ivory, 0.7F), palette::red,
                token.aim == Aim::chosen ? 2.2F : 1.2F);
  if (token.aim != Aim::chosen) return;
  for (const Vec direction : Painter::polygon({}, 1, 4)) {
    Painter::line(centre + (direction * (radius + 1)), centre + (direction * (radius + (2.2F * collar))), palette::red,
                  2.4F);
  }
}

void drawDoneMark(Vec centre, float radius, float opacity) {
  Painter::disc(centre, radius, faded(palette::ink, opacity), faded(palette::ivory, opacity));
  drawTick(centre, radius * 1.1F, faded(palette::ivory, opacity));
}

namespace {

void drawSword(Vec centre, Vec up, float size) {
  const Vec side = across(up) * size;
  const auto at = [&](float along, float aside) { return centre + (up * size * along) + (side * aside); };
  Painter::shape(std::array{at(0.62F, 0), at(0.52F, 0.04F), at(-0.34F, 0.04F), at(-0.34F, 0)}, rgb(0x9A9C94));
  Painter::shape(std::array{at(0.62F, 0), at(-0.34F, 0), at(-0.34F, -0.04F), at(0.52F, -0.04F)}, rgb(0xD0CFC4));
  Painter::line(at(-0.36F, 0), at(-0.55F, 0), palette::goldLip, size * 0.05F);
  Painter::line(at(-0.36F, -0.12F), at(-0.36F, 0.12F), palette::gold, size * 0.042F);
  for (const Vec knob : {at(-0.36F, -0.12F), at(-0.36F, 0.12F)}) Painter::disc(knob, size * 0.021F, palette::gold);
  Painter::disc(at(-0.58F, 0), size * 0.042F, palette::gold);
}

/// The half of a shield's outline that lies to the right of its middle.
std::span<const Vec> rightHalf(const std::vector<Vec>& shield) {
  return std::span(shield).first((shield.size() / 2) + 1);
}

}  // namespace

Icon iconOf(Emblem emblem) {
  using enum Icon;
  return entryFor(emblem,
                  std::array{knight, swords, bowman, cannon, hood,   farmer, barbute, horse, musket, poleArm, goblin,
                             imp,    orc,    brute,  warg,   howler, giant,  ogre,    troll, lizard, jackal,  ape,
                             dragon, rat,    ghost,  skull,  cart,   cowl,   mitre,   mask,  burrow, lyre,    dog});
}

Icon iconOf(Arms arms) { return static_cast<Icon>(indexOf(Icon::lily) + indexOf(arms)); }

void drawToken(const Painter& painter, Vec centre, float radius, const Token& token) {
  if (Clip::hides(Rect::at(centre, 0, 0).inset(-(2 * radius) - 16))) return;
  const auto tint = [&](Colour colour) { return faded(colour, token.opacity); };
  Painter::disc(centre + Vec{1.5F, 2.5F}, radius + 1.5F, tint(faded(palette::black, 0.14F)));
  Painter::disc(centre + Vec{0.8F, 1.5F}, radius + 0.5F, tint(faded(palette::black, 0.22F)));
  drawRings(centre, radius, token);
  Painter::disc(centre, radius, tint(palette::rimOfSide(token.side)), tint(palette::ink), 1.25F);
  Painter::disc(centre, radius * 0.85F, tint(palette::ofSide(token.side)),
                tint(token.side == 0 ? palette::none : faded(palette::ivory, 0.35F)));
  Painter::list().PathArcTo(centre, radius * 0.85F, -fullTurn / 4, fullTurn / 4);
  Painter::list().PathFillConvex(tint(faded(palette::black, 0.13F)));
  painter.icon(token.icon, centre, radius * 1.2F, tint(liveryOf(token).colour));
  if (token.startingHits > 0) drawPips(painter, centre + Vec{0, radius * 0.98F}, radius, token);
  if (token.mark && radius >= 9) {
    const Vec at = centre + (Vec{0.9F, 0.34F} * radius);
    const float width = std::clamp(radius * 0.72F, 10.0F, 17.0F);
    Painter::shape(shieldShape(at, width), tint(palette::gold), tint(palette::ink));
    painter.icon(*token.mark, at - Vec{0, 0.5F}, width * 0.82F, tint(palette::ink));
  }
  if (token.crown) drawCrown(painter, centre, radius, token);
  drawBadges(painter, centre, radius, token);
}

void drawGhost(const Painter& painter, Vec centre, float radius, Icon icon, Colour colour) {
  Painter::disc(centre, radius, faded(palette::ivory, 0.92F));
  Painter::dashed(Painter::polygon(centre, radius, 32), colour, 2, 4.5F, true);
  painter.icon(icon, centre, radius * 1.2F, colour);
}

std::vector<Vec> shieldShape(Vec centre, float width, float angle) {
  std::vector<Vec> half{{0, -0.58F}, {0.5F, -0.58F}};
  for (int i = 0; i <= 8; ++i) {
    const float t = real(i) / 8;
    half.push_back(mix(mix({0.5F, -0.02F}, {0.5F, 0.42F}, t), mix({0.5F, 0.42F}, {0, 0.64F}, t), t));
  }
  std::vector<Vec> points = half;
  for (std::size_t i = half.size() - 2; i > 0; --i) points.emplace_back(-half[i].x, half[i].y);
  const Vec east = heading(angle) * width;
  for (Vec& point : points) point = centre + (east * point.x) + (across(east) * point.y);
  return points;
}

void drawShield(const Painter& painter, Vec centre, float width, Colour field, Icon charge, Colour edge, float angle) {
  const std::vector<Vec> outline = shieldShape(centre, width, angle);
  Painter::shape(outline, field);
  Painter::shape(rightHalf(outline), faded(palette::black, 0.15F));
  Painter::polyline(outline, edge, std::max(1.4F, width * 0.045F), true);
  painter.icon(charge, centre - (across(heading(angle)) * width * 0.05F), width * 0.7F, palette::ivory, angle);
}

void drawTick(Vec centre, float size, Colour colour) {
  Painter::polyline(std::array{centre + (Vec{-0.48F, 0.02F} * size), centre + (Vec{-0.14F, 0.36F} * size),
                               centre + (Vec{0.5F, -0.36F} * size)},
                    colour, std::max(1.5F, size * 0.18F));
}

void drawCrest(const Painter& painter, Vec centre, float size) {
  for (const float lean : {-1.0F, 1.0F}) drawSword(centre, unit({lean, -1}), size * 1.1F);
  const std::vector<Vec> outline = shieldShape(centre, size * 0.54F);
  Painter::shape(outline, palette::blue, palette::ground, size * 0.07F);
  Painter::shape(outline, palette::blue);
  Painter::shape(rightHalf(outline), palette::ofSide(1));
  Painter::polyline(outline, palette::gold, size * 0.022F, true);
  painter.icon(Icon::griffin, centre - Vec{0, size * 0.025F}, size * 0.42F, palette::ivory);
}

}  // namespace mettle
