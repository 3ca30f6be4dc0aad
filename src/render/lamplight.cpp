#include "render/lamplight.hpp"

#include "render/gl.hpp"
#include "render/painter.hpp"

namespace mettle {

namespace {

constexpr Colour gloom = rgb(0x7288A0);

/// What is drawn next is multiplied into the picture, which tints the floor and leaves the ink black.
void beginTinting() {
  Painter::list().AddCallback(
      [](const ImDrawList*, const ImDrawCmd*) { glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE); },
      nullptr);
}

void endTinting() { Painter::list().AddCallback(ImDrawCallback_ResetRenderState, nullptr); }

/// At this share of the light's reach.
Colour glowAt(float share) {
  constexpr Colour heart = rgb(0xFFF6D8);
  constexpr Colour rim = rgb(0xE2B47E);
  constexpr float edge = 0.8F;
  return share < edge ? blend(heart, rim, share / edge)
                      : blend(rim, gloom, std::min(1.0F, (share - edge) / (1 - edge)));
}

}  // namespace

/// One fan of triangles covers the whole view. Each ray has a vertex in every ring.
void Lamplight::draw(const Camera& camera, const Map& map, Point from, Length reach) {
  if (reach == 0) {
    beginTinting();
    Painter::box(camera.view(), gloom);
    endTinting();
    return;
  }

  // It fades out over the last cell, a little beyond what the rules count as lit.
  const Length seen = reach + cellWidth;
  if (std::tie(map, from, seen) != cast_) {
    cast_ = {map, from, seen};
    rays_ = castRays(map, from, seen);
  }

  constexpr int rings = 5;
  constexpr int rays = raysInTurn;
  const float cells = real(seen) / cellWidth;
  const Vec centre = camera.toScreen(from);
  const float beyond =
      (lengthOf(centre - camera.view().middle()) + lengthOf(camera.view().max() - camera.view().min())) /
      camera.scale();

  beginTinting();
  ImDrawList& list = Painter::list();
  const Vec blank = ImGui::GetFontTexUvWhitePixel();
  list.PrimReserve(rays * (rings - 1) * 6, rays * rings);
  const unsigned first = list._VtxCurrentIdx;

  for (int ray = 0; ray < rays; ++ray) {
    const Vec way = rotated(heading(fullTurn * real(ray) / rays), camera.stage().rotation) * camera.scale();
    const float end = rays_[static_cast<std::size_t>(ray)];
    const float bright = std::min(end, 0.8F * cells);

    for (const float far : {0.0F, bright, end}) list.PrimWriteVtx(centre + (way * far), blank, glowAt(far / cells));
    for (const float far : {end + 0.12F, end + beyond}) list.PrimWriteVtx(centre + (way * far), blank, gloom);

    const int here = ray * rings;
    const int next = (ray + 1) % rays * rings;
    for (int ring = 0; ring < rings - 1; ++ring) {
      for (const int corner : {here, next, next + 1, here, next + 1, here + 1})
        list.PrimWriteIdx(static_cast<ImDrawIdx>(first + static_cast<unsigned>(corner + ring)));
    }
  }
  endTinting();
}

}  // namespace mettle
