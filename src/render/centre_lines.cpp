#include "render/centre_lines.hpp"

namespace mettle {
namespace {

struct Knot {
  Spot home;
  Spot at;
  std::vector<std::size_t> links;
};

void link(std::vector<Knot>& knots, std::size_t a, std::size_t b) {
  knots[a].links.push_back(b);
  knots[b].links.push_back(a);
}

bool carries(const Map& map, Cell cell, Terrain kind) {
  if (kind != Terrain::road) return map.at(cell) == kind;

  const auto leadsToRoad = [&](Cell step) { return isRoad(map.at(cell + step)); };
  return isRoad(map.at(cell)) || (isDoorway(map.at(cell)) && std::ranges::any_of(hexSteps, leadsToRoad));
}

/// One knot for each cell of the map. Those of this kind are linked to their like, but never in a triangle.
std::vector<Knot> knotsOf(const Map& map, Terrain kind) {
  std::vector<Knot> knots(map.cells.size());
  for (std::size_t i = 0; i < knots.size(); ++i) {
    const Cell cell = map.cellOf(i);
    knots[i].home = knots[i].at = spotOf(cell.centre());
    const auto alike = [&](std::size_t side) { return carries(map, cell + hexSteps[side], kind); };
    for (std::size_t side = 0; side < 3 && carries(map, cell, kind); ++side) {
      if (alike(side) && (side != 1 || !(alike(0) || alike(2)))) link(knots, i, map.indexOf(cell + hexSteps[side]));
    }
  }
  return knots;
}

/// Joins each loose end beside a ford to the nearest one on the far bank.
void crossFords(const Map& map, std::vector<Knot>& knots) {
  const auto landing = [&](Cell cell) {
    return map.at(cell) == Terrain::road && knots[map.indexOf(cell)].links.size() <= 1 &&
           std::ranges::any_of(hexSteps, [&](Cell step) { return map.at(cell + step) == Terrain::ford; });
  };
  for (std::size_t i = 0; i < knots.size(); ++i) {
    const Cell cell = map.cellOf(i);
    for (int steps = 2; steps <= 5 && landing(cell); ++steps) {
      map.forCellsNear(cell, steps, [&](Cell other) {
        const Spot middle = between(knots[i].home, spotOf(other.centre()), 0.5);
        if (landing(cell) && landing(other) && map.at(cellAt(pointAt(middle))) == Terrain::ford)
          link(knots, i, map.indexOf(other));
      });
    }
  }
}

void runOffTheBoard(const Map& map, std::vector<Knot>& knots) {
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    const Cell cell = map.cellOf(i);
    const int east = static_cast<int>(cell.column() == map.columns - 1) - static_cast<int>(cell.column() == 0);
    const int south = static_cast<int>(cell.r == map.rows - 1) - static_cast<int>(cell.r == 0);
    if (knots[i].links.size() != 1 || (east == 0 && south == 0)) continue;
    const Spot beyond{knots[i].home.x + (2 * east), knots[i].home.y + (2 * south)};
    knots.push_back({beyond, beyond});
    link(knots, i, knots.size() - 1);
  }
}

/// Pulls each knot that is not an end or a junction towards its neighbours, without letting it leave its cell.
void relax(std::vector<Knot>& knots) {
  for (int pass = 0; pass < 4; ++pass) {
    for (Knot& knot : knots) {
      if (knot.links.size() != 2) continue;
      const Spot wanted = between(knot.at, between(knots[knot.links[0]].at, knots[knot.links[1]].at, 0.5), 0.6);
      const double strayed = std::hypot(wanted.x - knot.home.x, wanted.y - knot.home.y);
      knot.at = between(knot.home, wanted, std::min(1.0, 0.3 / (strayed + 1e-9)));
    }
  }
}

}  // namespace

std::vector<Segment> centreLines(const Map& map, Terrain kind) {
  std::vector<Knot> knots = knotsOf(map, kind);
  if (kind == Terrain::road) {
    crossFords(map, knots);
    runOffTheBoard(map, knots);
  }
  relax(knots);
  std::vector<Segment> segments;
  for (std::size_t i = 0; i < knots.size(); ++i) {
    const Knot& knot = knots[i];
    const auto halfway = [&](std::size_t link) { return between(knot.at, knots[link].at, 0.5); };
    if (knot.links.empty() && carries(map, map.cellOf(i), kind)) {
      segments.push_back({Spot{knot.at.x - 0.35, knot.at.y}, Spot{knot.at.x + 0.35, knot.at.y}});
    } else if (knot.links.size() == 2) {
      // A quadratic curve from the middle of one link to the middle of the next.
      const auto curve = [&](double t) {
        return between(between(halfway(knot.links[0]), knot.at, t), between(knot.at, halfway(knot.links[1]), t), t);
      };
      for (int part = 0; part < 3; ++part) segments.push_back({curve(part / 3.0), curve((part + 1) / 3.0)});
    } else {
      for (const std::size_t other : knot.links) {
        // An end reaches well into its cell.
        segments.push_back({between(knot.at, knots[other].at, knot.links.size() == 1 ? -0.3 : 0), halfway(other)});
      }
    }
  }
  return segments;
}

}  // namespace mettle
