#include "render/baked_ground.hpp"

#include "core/bounded.hpp"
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

/// Plans the baking. Each of its passes adds steps that work on `layer_`, and only those steps touch a texel.
class Baker {
 public:
  Baker(Map map, Chores& chores) : map_(std::move(map)), chores_(chores) {
    baked.width = (map_.columns + (2 * BakedGround::margin)) * BakedGround::texelsPerCell;
    baked.height = (static_cast<int>(map_.rows * rowHeight) + (2 * BakedGround::margin)) * BakedGround::texelsPerCell;
    texels_ = static_cast<std::size_t>(baked.width) * static_cast<std::size_t>(baked.height);
  }

  void plan() {
    using enum Terrain;
    allocate();

    storeDepths(baked.areas, 0, {woods}, 3);
    storeDepths(baked.areas, 1, {rough}, 3);
    storeDepths(baked.areas, 2, {hill}, 5);
    storeDepths(baked.areas, 3, {water, ford, bridge}, 3);
    storeLines(baked.lines, 0, road);
    storeLines(baked.lines, 1, hedge);
    storeDepths(baked.lines, 2, {ford}, 3);
    storeDepths(baked.lines, 3, {bridge}, 1);

    storeWalls(baked.works, 0);
    storeLines(baked.works, 1, earthwork);
    storeFloors(baked.works, 2);
    storeDepths(baked.works, 3, {cliff, rock}, 3);
    bakeRoofs();
  }

  BakedGround baked;

 private:
  using Texels = std::vector<BakedGround::Texel>;
  using Kinds = Bounded<Terrain, 3>;
  static constexpr std::size_t texelsInAStep = 8192;
  static constexpr std::size_t shapesInAStep = 64;
  static constexpr float lineReach = 0.7F;

  /// Areas carry on beyond the board's edge.
  Terrain terrainOf(Cell cell) const { return map_.at(map_.clamped(cell)); }

  template <class Each>
  void forEachTexel(const Each& each) {
    chores_.add(texels_, texelsInAStep, each);
  }

  void allocate() {
    for (Texels* texture : {&baked.areas, &baked.lines, &baked.works, &baked.roofs}) {
      texture->reserve(texels_);
      forEachTexel([texture](std::size_t) { texture->emplace_back(); });
    }
    for (Layer* layer : {&layer_, &turned_, &fromEdge_}) chores_.add([this, layer] { layer->resize(texels_); });

    terrain_.reserve(texels_);
    forEachTexel([this](std::size_t i) { terrain_.push_back(terrainOf(cellAt(pointAt(baked.spotOf(i))))); });
  }

  void fill(Layer& layer, float value) {
    chores_.add([&layer, value] { std::ranges::fill(layer, value); });
  }

  void store(Texels& texels, std::size_t channel) {
    forEachTexel([this, &texels, channel](std::size_t i) { texels[i][channel] = layer_[i]; });
  }

  /// Replaces each value by the mean of those within `radius` along its row, and swaps rows with columns.
  void blurAndTurn(const Layer& layer, Layer& turned, int width, int radius) {
    const int height = static_cast<int>(texels_) / width;
    const auto blurRow = [&layer, &turned, width, height, radius](std::size_t row) {
      const auto y = static_cast<std::ptrdiff_t>(row);
      const auto at = [&](int x) { return layer.begin()[(y * width) + std::clamp(x, 0, width - 1)]; };
      float sum = 0;
      for (int x = -radius; x <= radius; ++x) sum += at(x);
      for (int x = 0; x < width; ++x) {
        turned.begin()[(std::ptrdiff_t{x} * height) + y] = sum / static_cast<float>((2 * radius) + 1);
        sum += at(x + radius + 1) - at(x - radius);
      }
    };
    chores_.add(static_cast<std::size_t>(height), texelsInAStep / static_cast<std::size_t>(width), blurRow);
  }

  void blur(int radius) {
    blurAndTurn(layer_, turned_, baked.width, radius);
    blurAndTurn(turned_, layer_, baked.height, radius);
  }

  /// Calls `visit(texel, spot)` for the texels within `reach` of a segment's box.
  template <class Visit>
  void forTexelsNear(Spot a, Spot b, double reach, Visit visit) const {
    const auto texel = [](double at, int size) {
      return std::clamp(static_cast<int>((at + BakedGround::margin) * BakedGround::texelsPerCell), 0, size - 1);
    };
    const int right = texel(std::max(a.x, b.x) + reach, baked.width);
    const int bottom = texel(std::max(a.y, b.y) + reach, baked.height);
    for (int y = texel(std::min(a.y, b.y) - reach, baked.height); y <= bottom; ++y) {
      for (int x = texel(std::min(a.x, b.x) - reach, baked.width); x <= right; ++x) {
        const int index = (y * baked.width) + x;
        visit(static_cast<std::size_t>(index), baked.spotOf(static_cast<std::size_t>(index)));
      }
    }
  }

  /// Lowers each value to its distance from the nearest of the segments, where that is within `reach`.
  void measureFrom(std::vector<Segment> segments, Layer& layer, float reach,
                   double (*measure)(Spot, Spot, Spot) = toSegment) {
    const std::size_t count = segments.size();
    const auto shared = std::make_shared<const std::vector<Segment>>(std::move(segments));
    chores_.add(count, shapesInAStep, [this, shared, &layer, reach, measure](std::size_t index) {
      const Segment& line = (*shared)[index];
      forTexelsNear(line[0], line[1], reach, [&](std::size_t i, Spot spot) {
        layer[i] = std::min(layer[i], static_cast<float>(measure(spot, line[0], line[1])));
      });
    });
  }

  void storeLines(Texels& texels, std::size_t channel, Terrain terrain) {
    fill(layer_, lineReach);
    measureFrom(centreLines(map_, terrain), layer_, lineReach);
    store(texels, channel);
  }

  void storeWalls(Texels& texels, std::size_t channel) {
    Masonry masonry = masonryOf(map_);
    std::vector<Segment> pillars;
    pillars.reserve(masonry.pillars.size());
    for (const Spot pillar : masonry.pillars) pillars.push_back({pillar, pillar});

    fill(layer_, lineReach);
    measureFrom(std::move(masonry.walls), layer_, lineReach, toSquaredSegment);
    measureFrom(std::move(pillars), layer_, lineReach);
    store(texels, channel);
  }

  /// A floor runs on under a wall or a door as far as its middle, where the masonry hides its edge.
  bool isFloor(std::size_t texel) const {
    if (!isMasonry(terrain_[texel])) return terrain_[texel] == Terrain::floor;

    const Point at = pointAt(baked.spotOf(texel));
    const Cell cell = cellAt(at);
    const auto remoteness = [&](Cell step) {
      return std::pair(isMasonry(terrainOf(cell + step)), norm((cell + step).centre() - at));
    };
    return terrainOf(cell + std::ranges::min(hexSteps, {}, remoteness)) == Terrain::floor;
  }

  void storeFloors(Texels& texels, std::size_t channel) {
    if (std::ranges::contains(map_.cells, Terrain::floor)) {
      forEachTexel([this](std::size_t i) { layer_[i] = isFloor(i) ? 0.5F : -0.5F; });
      blur(1);
    } else {
      fill(layer_, -0.5F);
    }
    store(texels, channel);
  }

  void bakeRoofs() {
    static constexpr float yard = 0.5F;
    const auto roofs = std::make_shared<const std::vector<Roof>>(roofsOf(map_));

    // The layer has the distance to the nearest so far.
    fill(layer_, yard);
    chores_.add(roofs->size(), shapesInAStep / 8, [this, roofs](std::size_t index) {
      const Roof& roof = (*roofs)[index];
      const Spot first{roof.centre.x - roof.half.x, roof.centre.y - roof.half.y};
      const Spot last{roof.centre.x + roof.half.x, roof.centre.y + roof.half.y};
      forTexelsNear(first, last, yard, [&](std::size_t i, Spot spot) {
        const Spot way{roof.centre.x - spot.x, roof.centre.y - spot.y};
        const auto away = static_cast<float>(std::max(std::abs(way.x) - roof.half.x, std::abs(way.y) - roof.half.y));
        if (away >= layer_[i]) return;

        layer_[i] = away;
        baked.roofs[i] = {static_cast<float>(way.x), static_cast<float>(way.y),
                          static_cast<float>(roof.thatched ? -roof.half.x : roof.half.x),
                          static_cast<float>(roof.half.y)};
      });
    });
  }

  std::vector<Segment> outline(Kinds kinds) const {
    std::vector<Segment> edges;
    for (int row = -1; row <= map_.rows; ++row) {
      for (int column = -1; column <= map_.columns; ++column) {
        const Cell cell = Cell::at(column, row);
        for (std::size_t side = 0; side < 6 && kinds.contains(terrainOf(cell)); ++side) {
          if (kinds.contains(terrainOf(cell + hexSteps[side]))) continue;
          edges.push_back(
              {spotOf(cell.centre() + hexCorners[(side + 5) % 6]), spotOf(cell.centre() + hexCorners[side])});
        }
      }
    }
    return edges;
  }

  /// Keeps an area's outline to within `slack` of its cells.
  void hold(Kinds kinds) {
    forEachTexel([this, kinds](std::size_t i) {
      const float least = fromEdge_[i] - slack;
      const float give = least < 0 ? 3 * least : least;
      layer_[i] = kinds.contains(terrain_[i]) ? std::max(layer_[i], give) : std::min(layer_[i], -give);
    });
  }

  /// The signed depth inside an area whose outline is smoothed by blurring.
  void storeDepths(Texels& texels, std::size_t channel, Kinds kinds, int radius) {
    if (std::ranges::none_of(map_.cells, [&](Terrain terrain) { return kinds.contains(terrain); })) {
      fill(layer_, -farAway);
      store(texels, channel);
      return;
    }

    forEachTexel([this, kinds](std::size_t i) { layer_[i] = kinds.contains(terrain_[i]) ? 1 : 0; });
    for (int pass = 0; pass < 3; ++pass) blur(radius);

    // Across a straight edge the blurred share follows a normal curve, which the logit all but undoes.
    const float spread = (static_cast<float>(radius) + 0.5F) / BakedGround::texelsPerCell / 1.7F;
    forEachTexel([this, spread](std::size_t i) {
      const float share = std::clamp(layer_[i], 0.004F, 0.996F);
      layer_[i] = spread * std::log(share / (1 - share));
    });

    constexpr float edgeReach = 0.5F;
    fill(fromEdge_, edgeReach);
    measureFrom(outline(kinds), fromEdge_, edgeReach);

    // Holding it leaves creases, and smoothing those away lets the corners slip.
    hold(kinds);
    blur(1);
    hold(kinds);
    store(texels, channel);
  }

  Map map_;
  Chores& chores_;
  std::size_t texels_ = 0;
  std::vector<Terrain> terrain_;
  Layer layer_;
  Layer turned_;
  Layer fromEdge_;
};

}  // namespace

std::shared_ptr<const BakedGround> planBaking(const Map& map, Chores& chores) {
  const auto baker = std::make_shared<Baker>(map, chores);
  baker->plan();

  // The last step keeps the baker alive for those before it.
  chores.add([baker] {});
  return {baker, &baker->baked};
}

}  // namespace mettle
