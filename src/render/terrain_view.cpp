#include "render/terrain_view.hpp"

#include "render/painter.hpp"

namespace mettle {
namespace {

/// Tiles overlap by a texel on each side, so that no seam shows when they are stretched.
constexpr int stride = TerrainShader::tileSize - 2;
/// About 40 MB. Beyond this, tiles out of view are dropped.
constexpr std::size_t mostTiles = 160;
/// How long a zoom must rest before the terrain is painted afresh.
constexpr double settleSeconds = 0.12;

Rect rectOf(std::pair<int, int> tile, float scale, const Camera& camera) {
  const Vec origin = camera.toScreen(Spot{});
  const float size = stride * camera.scale() / scale;
  return Rect::at(origin + (Vec{real(tile.first), real(tile.second)} * size), size, size);
}

}  // namespace

bool TerrainView::draw(TerrainShader& shader, const Field& field, const Camera& camera) {
  const Rotation rotation = camera.stage().rotation;
  const bool sameTiles = shader.generation() == generation_ && rotation == rotation_;
  const bool repainted = field.map != given_ && asPainted(field.map) != map_;
  if (repainted || field.onHexes() != grid_ || !sameTiles) {
    // A map that has only been touched up shows its old tiles until the new ones are painted.
    const bool alike = field.map.columns == map_.columns && field.map.rows == map_.rows && sameTiles;
    Layer old = alike ? std::move(complete_ ? current_ : previous_) : Layer{};
    *this = {};
    previous_ = std::move(old);
    generation_ = shader.generation();
    rotation_ = rotation;
    map_ = asPainted(field.map);
    doors_ = masonryOf(map_).doors;
    grid_ = field.onHexes();
  }
  if (field.map != given_) given_ = field.map;

  const float density = std::min(ImGui::GetIO().DisplayFramebufferScale.x, 2.0F);
  const float scale = camera.scale() * density;
  if (scale != lastScale_) zoomedAt_ = ImGui::GetTime();
  lastScale_ = scale;
  if (scale != current_.scale && (current_.tiles.empty() || ImGui::GetTime() > zoomedAt_ + settleSeconds)) {
    if (complete_) previous_ = std::move(current_);
    current_ = {scale};
  }
  const bool settled = scale == current_.scale;
  if (settled) complete_ = fill(current_, shader, camera, density);

  const Clip clip(camera.visible());
  if (!complete_ || !settled) {
    Painter::box(camera.visible(), map_.theme == Theme::underground ? palette::ground : rgb(0xECE0BF));
    show(previous_, camera);
  }
  show(current_, camera);
  drawDoors(camera, given_, doors_);
  return !settled;
}

bool TerrainView::fill(Layer& layer, TerrainShader& shader, const Camera& camera, float density) {
  const Rect visible = camera.visible().clippedTo(Clip::current());
  if (visible.empty()) return false;
  if (layer.tiles.size() > mostTiles) {
    std::erase_if(layer.tiles,
                  [&](const auto& tile) { return rectOf(tile.first, layer.scale, camera).clippedTo(visible).empty(); });
  }
  const Rect first = rectOf({0, 0}, layer.scale, camera);
  const auto index = [&](float at, float start) { return static_cast<int>(std::floor((at - start) / first.width())); };
  for (int row = index(visible.top, first.top); row <= index(visible.bottom, first.top); ++row) {
    for (int column = index(visible.left, first.left); column <= index(visible.right, first.left); ++column) {
      if (layer.tiles.contains({column, row})) continue;
      if (!ground_) ground_ = shader.groundOf(map_);
      if (!ground_ || !shader.isBaked(ground_) || !shader.takeRation()) return false;

      const Vec corner = Vec{real((column * stride) - 1), real((row * stride) - 1)} / layer.scale;
      layer.tiles[{column, row}] = shader.paint(*ground_, corner, layer.scale, density, grid_, rotation_);
    }
  }
  return true;
}

void TerrainView::show(const Layer& layer, const Camera& camera) {
  constexpr float edge = 1.0F / TerrainShader::tileSize;
  for (const auto& [place, texture] : layer.tiles) {
    const Rect rect = rectOf(place, layer.scale, camera);
    if (rect.clippedTo(camera.view()).empty()) continue;
    Painter::list().AddImage(ImTextureID{texture.name()}, rect.min(), rect.max(), {edge, edge}, {1 - edge, 1 - edge});
  }
}

}  // namespace mettle
