#include "render/town.hpp"

#include "core/enumerations.hpp"
#include "render/painter.hpp"

namespace mettle {

namespace {

constexpr Vec greenMiddle{430, 262};
constexpr Vec greenRadii{385, 200};
constexpr Vec townGate{430, 478};

constexpr Colour plaster = rgb(0xF2E8CE);
constexpr Colour masonryGrey = rgb(0xD9D2C2);
constexpr Colour roofTile = rgb(0xC9603E);
constexpr Colour roofThatch = rgb(0xDDB85E);
constexpr Colour roofSlate = rgb(0x7C9AB8);
constexpr Colour timber = rgb(0xA8763E);
constexpr Colour doorway = rgb(0x4A3322);

/// A front wall, a shaded gable and a roof, with its foot at the sketch's origin.
void sketchHouse(const Sketch& at, float width, float height, Colour wall, Colour roof) {
  const float half = width / 2;
  const float ridge = -height - 34;
  at.unlined().oval({14, 0}, {half + 26, 9}, faded(palette::ink, 0.16F));
  at.shape({{half, 0}, {half, -height}, {half + 10, ridge}, {half + 24, -height - 10}, {half + 24, -10}},
           blend(wall, palette::fadedInk, 0.3F));
  at.box({0, -height / 2}, width, height, wall);
  at.shape({{-half + 8, ridge}, {half + 10, ridge}, {half + 2, -height + 3}, {-half - 5, -height + 3}}, roof);

  for (const float down : {11.0F, 23.0F})
    at.line({{-half + 8 - (down / 3), ridge + down}, {half + 8 - (down / 5), ridge + down}},
            faded(palette::ink, 0.25F));
}

void sketchDoor(const Sketch& at, float x, float width, float height, Colour colour = doorway) {
  at.oval({x, (width / 2) - height}, {width / 2, width / 2}, colour);
  at.unlined().box({x, ((width / 2) - height) / 2}, width, height - (width / 2), colour);
}

void sketchTower(const Sketch& at, float width, float height, Colour roof) {
  at.box({0, -height / 2}, width, height, masonryGrey);
  at.unlined().box({width * 0.36F, -height / 2}, width * 0.25F, height - 2, faded(palette::ink, 0.14F));
  at.box({0, -height + 16}, 5, 12, doorway);

  const float tip = -height - (width * 1.15F);
  at.line({{0, tip}, {0, tip - 14}});
  at.shape({{0, tip - 14}, {15, tip - 10}, {0, tip - 6}}, palette::blue);
  at.shape({{0, tip}, {(width / 2) + 5, -height}, {(-width / 2) - 5, -height}}, roof);
}

void sketchTent(const Sketch& at) {
  at.box({0, -12}, 42, 24, palette::ivory);
  for (const float x : {-14.0F, 14.0F}) at.box({x, -12}, 7, 24, palette::blue);
  at.shape({{0, -22}, {6, 0}, {-6, 0}}, doorway);
  at.shape({{0, -50}, {24, -23}, {-24, -23}}, palette::ivory);
  at.shape({{0, -50}, {8, -23}, {-8, -23}}, palette::blue);
}

void sketchStall(const Sketch& at, Colour stripe) {
  for (const float x : {-22.0F, 22.0F}) at.box({x, -20}, 3, 40, timber);
  at.box({0, -8}, 48, 16, timber);
  for (const float x : {-14.0F, -4.0F, 6.0F, 15.0F}) at.disc({x, -19}, 4, x < 0 ? stripe : palette::gold);
  for (int band = 0; band < 5; ++band) {
    const float x = (real(band) * 11) - 28;
    at.shape({{x + 3, -50}, {x + 14, -50}, {x + 11, -32}, {x, -32}}, band % 2 == 0 ? stripe : palette::ivory);
  }
}

void sketchButt(const Sketch& at) {
  at.line({{-9, 0}, {0, -24}, {9, 0}}, doorway, 2);
  for (const float radius : {13.0F, 8.0F, 3.5F}) at.disc({0, -22}, radius, radius == 8 ? palette::red : roofThatch);
}

void sketchPlot(const Sketch& at) {
  const auto dash = [&](std::initializer_list<Vec> points) {
    std::vector<Vec> placed;
    for (const Vec point : points) placed.push_back(at.onScreen(point));
    Painter::dashed(placed, palette::fadedInk, 1.5F, 5, true);
  };
  at.unlined().box({4, -30}, 104, 62, faded(palette::ivory, 0.45F));
  dash({{-44, 0}, {-44, -32}, {34, -32}, {34, 0}});
  dash({{-44, -32}, {-34, -60}, {42, -60}, {54, -40}, {54, -8}, {34, 0}, {34, -32}});
}

/// Between two shares of a turn about the green.
void sketchPalisade(const Sketch& town, float from, float to) {
  const int stakes = static_cast<int>(std::abs(to - from) * 170);
  for (int stake = 0; stake <= stakes; ++stake) {
    const Vec foot =
        greenMiddle + (heading(fullTurn * (from + ((to - from) * real(stake) / real(stakes)))) * greenRadii);
    const float top = stake % 3 == 0 ? -30 : -27;
    town.at(foot).shape({{-7, 0}, {-7, top + 5}, {0, top}, {7, top + 5}, {7, 0}},
                        stake % 2 == 0 ? timber : rgb(0xB98850));
  }
}

}  // namespace

Vec footOf(Site site) {
  return entryFor(site, std::array{Vec{812, 104}, Vec{430, 160}, Vec{205, 212}, Vec{650, 212}, Vec{430, 312},
                                   Vec{215, 348}, Vec{645, 348}});
}

void drawTownBack(const Sketch& town) {
  town.unlined().oval(greenMiddle, greenRadii, rgb(0xC5CC96));
  for (const Vec end : {townGate, Vec{430, 160}, Vec{205, 225}, Vec{650, 225}, Vec{215, 350}, Vec{645, 350}})
    town.line({{430, 305}, end}, rgb(0xE6D5A8), 14);
  town.unlined().oval({430, 300}, {120, 52}, rgb(0xE6D5A8));

  sketchPalisade(town, 0.5F, 1);
  for (const Vec foot : {Vec{262, 92}, Vec{598, 92}}) sketchTower(town.at(foot), 28, 40, roofTile);
}

void drawSite(const Sketch& town, Site site, bool built) {
  const Sketch at = town.at(footOf(site));
  if (!built) {
    sketchPlot(at);
    return;
  }

  switch (site) {
    case Site::watchtower: sketchTower(at, 28, 52, roofSlate); break;

    case Site::chapel:
      sketchHouse(at.at({20, 0}), 84, 36, masonryGrey, roofSlate);
      for (const float x : {2.0F, 24.0F, 46.0F}) sketchDoor(at.at({0, -10}), x, 9, 18, palette::blue);
      sketchTower(at.at({-38, 2}), 34, 72, roofSlate);
      sketchDoor(at, -38, 15, 26);
      break;

    case Site::smithy:
      sketchHouse(at, 84, 36, plaster, roofTile);
      at.box({-20, -76}, 14, 26, masonryGrey);
      for (const float puff : {0.0F, 1.0F, 2.0F})
        at.unlined().disc({-20 - (puff * 5), -96 - (puff * 10)}, 6 + (puff * 2), faded(palette::white, 0.7F));
      sketchDoor(at, -12, 32, 28);
      sketchDoor(at, -12, 18, 16, rgb(0xF08A2E));
      break;

    case Site::surgery:
      sketchHouse(at, 92, 34, plaster, roofThatch);
      sketchDoor(at, 0, 16, 27);
      for (const float x : {-28.0F, 28.0F}) at.box({x, -18}, 14, 12, roofSlate);
      break;

    case Site::muster:
      for (const float x : {-68.0F, 68.0F}) sketchTent(at.at({x, -4}));
      at.line({{-12, -6}, {-12, -78}}, doorway, 2);
      at.box({8, -63}, 38, 28, palette::blue);
      break;

    case Site::market:
      sketchStall(at.at({-58, -4}), palette::red);
      sketchStall(at.at({0, -8}), rgb(0x4A7040));
      sketchStall(at.at({58, 0}), rgb(0xD9962E));
      break;

    case Site::drillYard:
      sketchHouse(at.at({-34, -4}), 52, 24, timber, roofThatch);
      for (const float x : {38.0F, 70.0F}) sketchButt(at.at({x, 0}));
      break;
  }
}

void drawTownFront(const Sketch& town) {
  sketchPalisade(town, 0, 0.235F);
  sketchPalisade(town, 0.5F, 0.5F - 0.235F);

  const Sketch gate = town.at(townGate);
  gate.box({0, -20}, 64, 40, masonryGrey);
  sketchDoor(gate, 0, 26, 32);
  for (const float x : {-42.0F, 42.0F}) sketchTower(gate.at({x, 2}), 26, 40, roofTile);
}

Vec drawWayOut(const Sketch& town, std::size_t way) {
  const Vec end{880, 450 - (real(way) * 90)};
  const Vec bend{860, 520};

  std::vector<Vec> points;
  for (int step = 0; step <= 16; ++step) {
    const float share = real(step) / 16;
    points.push_back(town.onScreen(mix(mix(townGate + Vec{0, 12}, bend, share), mix(bend, end, share), share)));
  }
  Painter::polyline(points, faded(palette::ivory, 0.8F), 6);
  Painter::dashed(points, palette::blue, 3, 7);
  return points.back();
}

}  // namespace mettle
