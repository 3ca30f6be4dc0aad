#include "render/baked_ground.hpp"

#include "render/centre_lines.hpp"

namespace mettle {
namespace {

using Layer = std::vector<float>;

/// F4: how far a drawn outline may stray from the cells' own. The shader's wobble uses the rest of the fifth.
constexpr float slack = 0.13F;
constexpr float farAway = 1.5F;

double toSegment(Spot p, Spot a, Spot b) {
  const Spot along{b.x - a.x, b.y - a.y};
  const Spot off{p.x - a.x, p.y - a.y};
  const double span = (along.x * along.x) + (along.y * along.y) + 1e-12;
  const double t = std::clamp(((off.x * along.x) + (off.y * along.y)) / span, 0.0, 1.0);
  const Spot gap{off.x - (t * along.x), off.y - (t * along.y)};
  return std::sqrt((gap.x * gap.x) + (gap.y * gap.y));
}

class Baker {
 public:
  explicit Baker(const Map& map) : map_(map) {
    baked_.width = (map.columns + (2 * BakedGround::margin)) * BakedGround::texelsPerCell;
    baked_.height = (static_cast<int>(map.rows * rowHeight) + (2 * BakedGround::margin)) * BakedGround::texelsPerCell;
    const std::size_t texels = static_cast<std::size_t>(baked_.width) * static_cast<std::size_t>(baked_.height);
    baked_.areas.resize(texels);
    baked_.lines.resize(texels);
    terrain_.reserve(texels);
    for (std::size_t i = 0; i < texels; ++i) terrain_.push_back(terrainOf(cellAt(pointAt(baked_.spotOf(i)))));
  }

  BakedGround bake() && {
    using enum Terrain;
    store(baked_.areas, 0, depths({woods}, 3));
    store(baked_.areas, 1, depths({rough}, 3));
    store(baked_.areas, 2, depths({hill}, 5));
    store(baked_.areas, 3, depths({water, ford}, 3));
    store(baked_.lines, 0, distances(centreLines(map_, road)));
    store(baked_.lines, 1, distances(centreLines(map_, hedge)));
    store(baked_.lines, 2, depths({ford}, 3));
    for (std::size_t i = 0; i < terrain_.size(); ++i) baked_.lines[i][3] = terrain_[i] == building ? 1 : 0;
    return std::move(baked_);
  }

 private:
  using Kinds = std::initializer_list<Terrain>;

  /// Areas carry on beyond the board's edge, but houses do not.
  Terrain terrainOf(Cell cell) const {
    const Terrain terrain = map_.at(map_.clamped(cell));
    return terrain == Terrain::building && !map_.contains(cell) ? Terrain::open : terrain;
  }
  static bool isOneOf(Terrain terrain, Kinds kinds) { return std::ranges::contains(kinds, terrain); }

  static void store(std::vector<BakedGround::Texel>& texels, std::size_t channel, const Layer& layer) {
    for (std::size_t i = 0; i < layer.size(); ++i) texels[i][channel] = layer[i];
  }

  /// Replaces each value by the mean of those within `radius` along its row, and swaps rows with columns.
  static Layer blurredAndTurned(const Layer& layer, int width, int radius) {
    const int height = static_cast<int>(layer.size()) / width;
    Layer turned(layer.size());
    for (std::ptrdiff_t y = 0; y < height; ++y) {
      const auto at = [&](int x) { return layer.begin()[(y * width) + std::clamp(x, 0, width - 1)]; };
      float sum = 0;
      for (int x = -radius; x <= radius; ++x) sum += at(x);
      for (int x = 0; x < width; ++x) {
        turned.begin()[(std::ptrdiff_t{x} * height) + y] = sum / static_cast<float>((2 * radius) + 1);
        sum += at(x + radius + 1) - at(x - radius);
      }
    }
    return turned;
  }
  Layer blurred(const Layer& layer, int radius) const {
    return blurredAndTurned(blurredAndTurned(layer, baked_.width, radius), baked_.height, radius);
  }

  /// Calls `visit(texel, distance)` for the texels within `reach` of a segment's box.
  template <class Visit>
  void forTexelsNear(Spot a, Spot b, double reach, Visit visit) const {
    const auto texel = [](double at, int size) {
      return std::clamp(static_cast<int>((at + BakedGround::margin) * BakedGround::texelsPerCell), 0, size - 1);
    };
    const int right = texel(std::max(a.x, b.x) + reach, baked_.width);
    const int bottom = texel(std::max(a.y, b.y) + reach, baked_.height);
    for (int y = texel(std::min(a.y, b.y) - reach, baked_.height); y <= bottom; ++y) {
      for (int x = texel(std::min(a.x, b.x) - reach, baked_.width); x <= right; ++x) {
        const int index = (y * baked_.width) + x;
        visit(static_cast<std::size_t>(index),
              static_cast<float>(toSegment(baked_.spotOf(static_cast<std::size_t>(index)), a, b)));
      }
    }
  }

  Layer distances(const std::vector<Segment>& segments, float reach = 0.7F) const {
    Layer layer(terrain_.size(), reach);
    for (const Segment& segment : segments) {
      forTexelsNear(segment[0], segment[1], reach,
                    [&](std::size_t i, float away) { layer[i] = std::min(layer[i], away); });
    }
    return layer;
  }

  std::vector<Segment> outline(Kinds kinds) const {
    std::vector<Segment> edges;
    for (int row = -1; row <= map_.rows; ++row) {
      for (int column = -1; column <= map_.columns; ++column) {
        const Cell cell = Cell::at(column, row);
        for (std::size_t side = 0; side < 6 && isOneOf(terrainOf(cell), kinds); ++side) {
          if (isOneOf(terrainOf(cell + hexSteps[side]), kinds)) continue;
          edges.push_back(
              {spotOf(cell.centre() + hexCorners[(side + 5) % 6]), spotOf(cell.centre() + hexCorners[side])});
        }
      }
    }
    return edges;
  }

  /// The signed depth inside an area whose outline is smoothed by blurring, but held to within `slack` of the cells.
  Layer depths(Kinds kinds, int radius) const {
    Layer layer(terrain_.size(), -farAway);
    if (std::ranges::none_of(map_.cells, [&](Terrain terrain) { return isOneOf(terrain, kinds); })) return layer;
    for (std::size_t i = 0; i < layer.size(); ++i) layer[i] = isOneOf(terrain_[i], kinds) ? 1 : 0;
    for (int pass = 0; pass < 3; ++pass) layer = blurred(layer, radius);
    const Layer fromEdge = distances(outline(kinds), 0.5F);
    // Across a straight edge the blurred share follows a normal curve, which the logit all but undoes.
    const float spread = (static_cast<float>(radius) + 0.5F) / BakedGround::texelsPerCell / 1.7F;
    for (float& value : layer) {
      const float share = std::clamp(value, 0.004F, 0.996F);
      value = spread * std::log(share / (1 - share));
    }
    const auto hold = [&] {
      for (std::size_t i = 0; i < layer.size(); ++i) {
        const float least = fromEdge[i] - slack;
        const float give = least < 0 ? 3 * least : least;
        layer[i] = isOneOf(terrain_[i], kinds) ? std::max(layer[i], give) : std::min(layer[i], -give);
      }
    };
    // Holding it leaves creases, and smoothing those away lets the corners slip.
    hold();
    layer = blurred(layer, 1);
    hold();
    return layer;
  }

  const Map& map_;
  BakedGround baked_;
  std::vector<Terrain> terrain_;
};

}  // namespace

BakedGround bakeGround(const Map& map) { return Baker(map).bake(); }

}  // namespace mettle
