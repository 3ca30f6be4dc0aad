#include "render/baked_ground.hpp"

#include "render/centre_lines.hpp"
#include "render/masonry.hpp"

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

/// The distance from a segment that makes square ends, where `toSegment` makes round ones.
double toSquaredSegment(Spot p, Spot a, Spot b) {
  const double length = std::hypot(b.x - a.x, b.y - a.y);
  const Spot way{(b.x - a.x) / length, (b.y - a.y) / length};
  const Spot off{p.x - ((a.x + b.x) / 2), p.y - ((a.y + b.y) / 2)};
  return std::max(std::abs((off.x * way.y) - (off.y * way.x)),
                  std::abs((off.x * way.x) + (off.y * way.y)) - (length / 2));
}

class Baker {
 public:
  explicit Baker(const Map& map) : map_(map) {
    baked_.width = (map.columns + (2 * BakedGround::margin)) * BakedGround::texelsPerCell;
    baked_.height = (static_cast<int>(map.rows * rowHeight) + (2 * BakedGround::margin)) * BakedGround::texelsPerCell;
    const std::size_t texels = static_cast<std::size_t>(baked_.width) * static_cast<std::size_t>(baked_.height);
    for (auto* texture : {&baked_.areas, &baked_.lines, &baked_.works, &baked_.roofs}) texture->resize(texels);
    terrain_.reserve(texels);
    for (std::size_t i = 0; i < texels; ++i) terrain_.push_back(terrainOf(cellAt(pointAt(baked_.spotOf(i)))));
  }

  BakedGround bake() && {
    using enum Terrain;
    store(baked_.areas, 0, depths({woods}, 3));
    store(baked_.areas, 1, depths({rough}, 3));
    store(baked_.areas, 2, depths({hill}, 5));
    store(baked_.areas, 3, depths({water, ford, bridge}, 3));
    store(baked_.lines, 0, distances(centreLines(map_, road)));
    store(baked_.lines, 1, distances(centreLines(map_, hedge)));
    store(baked_.lines, 2, depths({ford}, 3));
    store(baked_.lines, 3, depths({bridge}, 1));

    store(baked_.works, 0, fromWalls());
    store(baked_.works, 1, distances(centreLines(map_, earthwork)));
    store(baked_.works, 2, floorDepths());
    store(baked_.works, 3, depths({cliff, rock}, 3));
    bakeRoofs();
    return std::move(baked_);
  }

 private:
  using Kinds = std::initializer_list<Terrain>;

  /// Areas carry on beyond the board's edge.
  Terrain terrainOf(Cell cell) const { return map_.at(map_.clamped(cell)); }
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

  /// Calls `visit(texel, spot)` for the texels within `reach` of a segment's box.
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
        visit(static_cast<std::size_t>(index), baked_.spotOf(static_cast<std::size_t>(index)));
      }
    }
  }

  Layer distances(const std::vector<Segment>& segments, float reach = 0.7F,
                  double (*measure)(Spot, Spot, Spot) = toSegment) const {
    Layer layer(terrain_.size(), reach);
    for (const Segment& line : segments) {
      forTexelsNear(line[0], line[1], reach, [&](std::size_t i, Spot spot) {
        layer[i] = std::min(layer[i], static_cast<float>(measure(spot, line[0], line[1])));
      });
    }
    return layer;
  }

  Layer fromWalls() const {
    const Masonry masonry = masonryOf(map_);
    Layer layer = distances(masonry.walls, 0.7F, toSquaredSegment);
    for (const Spot pillar : masonry.pillars) {
      forTexelsNear(pillar, pillar, 0.7, [&](std::size_t i, Spot spot) {
        layer[i] = std::min(layer[i], static_cast<float>(toSegment(spot, pillar, pillar)));
      });
    }
    return layer;
  }

  /// A floor runs on under a wall or a door as far as its middle, where the masonry hides its edge.
  Layer floorDepths() const {
    Layer layer(terrain_.size(), -0.5F);
    if (!std::ranges::contains(map_.cells, Terrain::floor)) return layer;

    const auto isBuilt = [&](Cell cell) { return terrainOf(cell) == Terrain::wall || isDoorway(terrainOf(cell)); };
    for (std::size_t i = 0; i < layer.size(); ++i) {
      Terrain terrain = terrain_[i];
      if (terrain == Terrain::wall || isDoorway(terrain)) {
        const Point at = pointAt(baked_.spotOf(i));
        const auto remoteness = [&](Cell step) {
          return std::pair(isBuilt(cellAt(at) + step), norm((cellAt(at) + step).centre() - at));
        };
        terrain = terrainOf(cellAt(at) + std::ranges::min(hexSteps, {}, remoteness));
      }
      if (terrain == Terrain::floor) layer[i] = 0.5F;
    }
    return blurred(layer, 1);
  }

  void bakeRoofs() {
    constexpr float yard = 0.5F;
    Layer nearest(terrain_.size(), yard);

    for (const Roof& roof : roofsOf(map_)) {
      const Spot first{roof.centre.x - roof.half.x, roof.centre.y - roof.half.y};
      const Spot last{roof.centre.x + roof.half.x, roof.centre.y + roof.half.y};
      forTexelsNear(first, last, yard, [&](std::size_t i, Spot spot) {
        const Spot way{roof.centre.x - spot.x, roof.centre.y - spot.y};
        const auto away = static_cast<float>(std::max(std::abs(way.x) - roof.half.x, std::abs(way.y) - roof.half.y));
        if (away >= nearest[i]) return;

        nearest[i] = away;
        baked_.roofs[i] = {static_cast<float>(way.x), static_cast<float>(way.y),
                           static_cast<float>(roof.thatched ? -roof.half.x : roof.half.x),
                           static_cast<float>(roof.half.y)};
      });
    }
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
