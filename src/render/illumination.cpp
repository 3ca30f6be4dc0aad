#include "render/illumination.hpp"

#include "core/enumerations.hpp"
#include "render/sketch.hpp"

namespace mettle {

namespace {

constexpr Colour leafGreen = rgb(0x6F8F5C);

void drawInkedIcon(const Painter& painter, Icon icon, Vec centre, float size, Colour fill) {
  for (const Vec at : Painter::polygon(centre, std::max(1.5F, size / 50), 8))
    painter.icon(icon, at, size, palette::ink);
  painter.icon(icon, centre, size, fill);
}

}  // namespace

void drawGiltFrame(Rect rect, Colour boss) {
  Painter::box(rect, palette::none, 0, palette::ink, 6);
  Painter::box(rect, palette::none, 0, palette::gold, 3.5F);
  for (const Vec corner : {rect.min(), Vec{rect.right, rect.top}, rect.max(), Vec{rect.left, rect.bottom}})
    Painter::convex(Painter::polygon(corner, 6, 4), boss, palette::ink);
}

void drawInitial(const Painter& painter, Rect square, std::string_view letter, Colour field) {
  Painter::box(square, field);
  drawGiltFrame(square, field == palette::red ? palette::blue : palette::red);
  painter.textAt(square.middle() + Vec{1.5F, 2}, letter, serif(square.height() * 0.8F, palette::ink));
  painter.textAt(square.middle(), letter, serif(square.height() * 0.8F, palette::gold));
}

void drawVine(Rect strip) {
  constexpr float pitch = 34;
  const int bends = static_cast<int>(strip.height() / pitch);
  const auto stemAt = [&](float along) {
    return Vec{strip.middle().x + (5 * std::sin(along * fullTurn / 2)), strip.top + (along * pitch)};
  };

  std::vector<Vec> stem;
  for (int step = 0; step <= bends * 6; ++step) stem.push_back(stemAt(real(step) / 6));
  Painter::polyline(stem, palette::fadedInk, 1.2F);

  for (int bend = 0; bend < bends; ++bend) {
    const float side = bend % 2 == 0 ? -1 : 1;
    const Sketch shoot(stemAt(real(bend) + 0.5F), 1, 0.8F);
    shoot.at({side * 7, 9}, side * 0.7F).oval({}, {6, 3}, bend % 3 == 0 ? palette::gold : leafGreen);
    if (bend % 3 != 1) continue;

    shoot.disc({side * 9, -3}, 5, bend % 2 == 0 ? palette::red : palette::blue);
    shoot.unlined().disc({side * 9, -3}, 1.8F, palette::gold);
  }
}

void drawVignette(const Painter& painter, Rect rect, Sky sky, Icon figure, Icon scenery) {
  const Colour zenith = rgb(entryFor(sky, std::array{0x7FA8D0U, 0x4A5E9AU, 0x16244AU}));
  const Colour horizon = rgb(entryFor(sky, std::array{0xF2E8C4U, 0xF0B878U, 0x4A5E8AU}));
  const auto dimmed = [&](unsigned hex) { return blend(rgb(hex), zenith, 0.2F * real(indexOf(sky))); };
  const float unit = rect.height();
  const auto at = [&](float x, float y) { return Vec{rect.left + (x * rect.width()), rect.top + (y * unit)}; };

  {
    const Clip clip(rect);
    Painter::list().AddRectFilledMultiColor(rect.min(), at(1, 0.7F), zenith, zenith, horizon, horizon);
    Painter::disc(at(0.82F, 0.18F), unit * 0.07F, sky == Sky::night ? palette::ivory : palette::tape, palette::ink);

    const Sketch ground({}, 1, 1.2F);
    ground.oval(at(0.85F, 0.85F), {rect.width() * 0.6F, unit * 0.3F}, dimmed(0x7C9C86));
    ground.oval(at(0.1F, 0.9F), {rect.width() * 0.65F, unit * 0.3F}, dimmed(0x6F8F5C));
    drawInkedIcon(painter, scenery, at(0.16F, 0.48F), unit * 0.42F,
                  dimmed(scenery == Icon::pine ? 0x2F4A34 : 0xD9B878));
    ground.oval(at(0.55F, 1.1F), {rect.width() * 0.8F, unit * 0.32F}, dimmed(0x8AA560));
    drawInkedIcon(painter, figure, at(0.58F, 0.63F), unit * 0.52F, palette::ivory);
  }
  drawGiltFrame(rect, palette::blue);
}

void drawCandle(Vec foot, float height) {
  const Sketch candle(foot, height, 0.008F);
  for (const float radius : {0.26F, 0.16F}) candle.unlined().disc({0, -0.88F}, radius, faded(palette::gold, 0.12F));
  candle.shape({{-0.04F, -0.2F}, {0.04F, -0.2F}, {0.14F, 0}, {-0.14F, 0}}, palette::gold);
  candle.box({0, -0.5F}, 0.11F, 0.54F, palette::ivory);
  candle.box({0, -0.22F}, 0.26F, 0.05F, palette::gold);
  candle.unlined().shape({{0, -1}, {0.05F, -0.86F}, {0, -0.79F}, {-0.05F, -0.86F}}, rgb(0xF5B23C));
}

}  // namespace mettle
