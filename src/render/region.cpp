#include "render/region.hpp"

#include <map>

#include "core/changes.hpp"

namespace mettle {
namespace {

using Key = std::pair<Length, Length>;
/// The end of each stretch of outline, by its start.
using Edges = std::multimap<Key, Point>;

Key keyOf(Point point) { return {point.q, point.r}; }

std::vector<std::vector<Point>> loopsOf(Edges edges) {
  std::vector<std::vector<Point>> loops;
  while (!edges.empty()) {
    std::vector<Point>& loop = loops.emplace_back();
    for (auto edge = edges.begin(); edge != edges.end(); edge = edges.find(keyOf(loop.back()))) {
      loop.push_back(edge->second);
      edges.erase(edge);
    }
  }
  return loops;
}

/// The answers of a test over a square of lattice points.
class Samples {
 public:
  Samples(Point centre, Length radius, Length pitch)
      : pitch_(pitch),
        reach_((radius * 7 / 6 / pitch) + 2),
        first_(cellAt(centre * (cellWidth / pitch)) - Cell{reach_, reach_}) {}

  /// The rows must be taken in order.
  void takeRow(int r, const PointTest& test) {
    for (int q = 0; q < side(); ++q)
      answers_.push_back(stepsBetween({q, r}, {reach_, reach_}) < reach_ && test(pointOf({q, r})));
  }

  int side() const { return (2 * reach_) + 1; }
  Point pointOf(Cell at) const { return Point{first_.q + at.q, first_.r + at.r} * pitch_; }
  /// The square's border always fails, so its inner points' neighbours can be asked about.
  bool operator()(Cell at) const { return answers_.begin()[(at.r * side()) + at.q]; }

 private:
  Length pitch_;
  int reach_;
  Cell first_;
  std::vector<bool> answers_;
};

/// Makes a region from its samples, a row at a time.
class Tracer {
 public:
  Tracer(Samples samples, PointTest test) : inside_(std::move(samples)), test_(std::move(test)) {}

  void sampleRow(int r) { inside_.takeRow(r, test_); }

  /// Whole cells, for hexes.
  void traceCells(int r) {
    for (int q = 0; q < inside_.side(); ++q) {
      if (!inside_({q, r})) continue;
      std::vector<Point>& corners = region_.patches.emplace_back();
      for (const Point corner : hexCorners) corners.push_back(inside_.pointOf({q, r}) + corner);
      for (std::size_t side = 0; side < 6; ++side) {
        if (!inside_(Cell{q, r} + hexSteps[side])) edges_.emplace(keyOf(corners[(side + 5) % 6]), corners[side]);
      }
    }
  }

  /// Any shape, through the triangles between this row and the next. Halving finds where it crosses their sides.
  void traceTriangles(int r) {
    for (int q = 0; q + 1 < inside_.side(); ++q) {
      // A run of lozenges that are wholly inside is one patch.
      int end = q;
      while (inside_({end, r}) && inside_({end, r + 1}) && inside_({end + 1, r}) && inside_({end + 1, r + 1})) ++end;
      if (end > q) {
        region_.patches.push_back({inside_.pointOf({q, r}), inside_.pointOf({end, r}), inside_.pointOf({end, r + 1}),
                                   inside_.pointOf({q, r + 1})});
        q = end;
      }
      triangle({Cell{q, r}, Cell{q + 1, r}, Cell{q, r + 1}});
      triangle({Cell{q + 1, r}, Cell{q + 1, r + 1}, Cell{q, r + 1}});
    }
  }

  Region finish() {
    region_.outlines = loopsOf(std::move(edges_));
    return std::move(region_);
  }

 private:
  Point crossing(Cell in, Cell out) {
    Point good = inside_.pointOf(in);
    Point bad = inside_.pointOf(out);
    const auto [known, fresh] = crossings_.try_emplace({keyOf(good), keyOf(bad)});
    for (int halving = 0; fresh && halving < 5; ++halving) {
      const Point middle{(good.q + bad.q) / 2, (good.r + bad.r) / 2};
      if (test_(middle)) {
        good = middle;
      } else {
        bad = middle;
      }
      known->second = good;
    }
    return known->second;
  }

  void triangle(const std::array<Cell, 3>& corners) {
    if (std::ranges::none_of(corners, std::cref(inside_))) return;
    std::vector<Point>& patch = region_.patches.emplace_back();
    Point leaving;
    Point entering;
    for (std::size_t i = 0; i < 3; ++i) {
      const Cell here = corners[i];
      const Cell next = corners[(i + 1) % 3];
      if (inside_(here)) patch.push_back(inside_.pointOf(here));
      if (inside_(here) && !inside_(next)) patch.push_back(leaving = crossing(here, next));
      if (!inside_(here) && inside_(next)) patch.push_back(entering = crossing(next, here));
    }
    if (leaving != entering) edges_.emplace(keyOf(leaving), entering);
  }

  Samples inside_;
  PointTest test_;
  std::map<std::pair<Key, Key>, Point> crossings_;
  Edges edges_;
  Region region_;
};

}  // namespace

Gradual<Region> regionWhere(const Field& field, Point centre, Length radius, Length pitch, PointTest test) {
  const bool hexes = field.onHexes();
  const Samples samples(centre, radius, hexes ? cellWidth : pitch);
  const auto rows = static_cast<std::size_t>(samples.side());
  const auto tracer = std::make_shared<Tracer>(samples, std::move(test));
  const auto trace = hexes ? &Tracer::traceCells : &Tracer::traceTriangles;

  Gradual<Region> region;
  Chores& chores = region.chores();
  chores.add(rows, 1, [tracer](std::size_t row) { tracer->sampleRow(static_cast<int>(row)); });
  chores.add(rows - 1, 1, [tracer, trace](std::size_t row) { std::invoke(trace, *tracer, static_cast<int>(row)); });
  chores.add([tracer, &traced = region.soFar()] { traced = tracer->finish(); });
  return region;
}

namespace {

/// `Reached` is a `Reach` or `Reaches`, of which the region keeps one copy.
template <class Reached>
Gradual<Region> regionWithin(const Reach& widest, const Reached& reached) {
  const Course& course = widest.course();
  const Point origin = course.mover().body.at;
  const bool hexes = course.field().onHexes();
  return regionWhere(course.field(), origin, course.span(), widest.pitch(),
                     [=](Point at) { return (hexes && at == origin) || reached.contains(at); });
}

}  // namespace

Gradual<Region> regionOf(const Reaches& reach) { return regionWithin(reach.widest(), reach); }
Gradual<Region> regionOf(const Reach& reach) { return regionWithin(reach, reach); }

const Region& ZoneRegion::of(const Zone& zone) {
  if (changes(zone_, zone)) {
    region_ = regionWhere({}, zone.middle(), (zone.columns + zone.rows) * cellWidth / 2, cellWidth, [&](Point at) {
                return zone.contains(cellAt(at));
              }).whole();
  }
  return region_;
}

}  // namespace mettle
