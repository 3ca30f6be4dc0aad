#include "ai/moves.hpp"

#include "ai/errands.hpp"
#include "engine/storyteller.hpp"

namespace mettle::ai {

std::vector<Point> scenarioGoals(const Scene& scene, PieceId mover) {
  if (Errand errand = errandOf(scene, mover); !errand.places.empty()) return std::move(errand.places);

  const Goals& goals = scene.battlefield().goals;
  const Side side = scene.piece(mover).side;

  std::vector<Point> wanted;
  if (goals.objectives.empty()) return wanted;
  Table without = scene.table();
  without.pieces[mover].presence = Presence::fled;
  for (const Cell objective : goals.objectives) {
    if (holderOf(scene.field(), without, objective) != side) wanted.push_back(objective.centre());
  }
  return wanted;
}

double elapsedOf(const Scene& scene) {
  constexpr int longestWait = 12;
  return std::min(1.0, 1.0 * scene.table().round / std::min(scene.limit(), longestWait));
}

TimePressure pressureOn(const Scene& scene, Side side, std::array<Losses, 2> losses) {
  const double pressure = 3 * elapsedOf(scene) * elapsedOf(scene);
  // A side waits for help that is announced, and strikes before the enemy's comes.
  const bool helpComes = expectsArrivals(scene, side);
  if (helpComes != expectsArrivals(scene, opposing(side))) {
    if (helpComes) return {.lead = pressure};
    return {.hurry = std::max(pressure, 1.0)};
  }

  if (outcomeAtLimit(scene, losses).winner == side) return {.lead = pressure};
  return {.hurry = pressure};
}

std::uint64_t occasionOf(const Table& table, PieceId id) {
  std::uint64_t occasion = (((table.round * 16U) + table.phase) * maxPieces) + id;
  for (const Piece& piece : table.pieces)
    occasion += std::uint64_t{1 << 20} * static_cast<unsigned>(piece.markers[Marker::activations]);
  return occasion;
}

std::vector<PieceId> nearestEnemies(const Scene& scene, PieceId id, std::size_t most) {
  std::vector<std::pair<Length, PieceId>> ranked;
  for (const PieceId enemy : scene.table().enemiesOf(id)) ranked.emplace_back(scene.range(id, enemy), enemy);
  std::ranges::sort(ranked);
  std::vector<PieceId> enemies(std::min(ranked.size(), most));
  for (std::size_t i = 0; i < enemies.size(); ++i) enemies[i] = ranked[i].second;
  return enemies;
}

std::vector<Point> placesOf(const Scene& scene, const std::vector<PieceId>& pieces) {
  std::vector<Point> places(pieces.size());
  std::ranges::transform(pieces, places.begin(), [&](PieceId id) { return scene.piece(id).body.at; });
  return places;
}

std::optional<Action> moveTo(PieceId mover, const Reaches& reach, Point place) {
  const std::optional<Path> path = reach.pathTo(place);
  if (!path) return std::nullopt;
  return Action{.verb = Verb::move, .piece = mover, .path = *path};
}

std::optional<Action> advance(const Scene& scene, PieceId mover, const Courses& courses) {
  if (courses.empty() || scene.engaged(mover)) return std::nullopt;
  std::vector<Point> goals = scenarioGoals(scene, mover);
  if (goals.empty()) goals = placesOf(scene, nearestEnemies(scene, mover));
  const Body self = scene.piece(mover).body;
  const March march(scene.field(), goals);
  const Reaches reach({courses[0]}, Reach::Detail::coarse);
  const auto enemies = scene.table().enemiesOf(mover);
  // Units keep their line, by going straight from their own side's centre towards the enemy's.
  const auto sumOf = [&](const auto& ids) {
    Point sum;
    for (const PieceId id : ids) sum = sum + scene.piece(id).body.at;
    return sum;
  };
  const auto friends = scene.table().ofSide(scene.piece(mover).side);
  const bool inLine = scene.piece(mover).facing != Point{};
  const Point forward = withLength(
      (sumOf(enemies) * static_cast<int>(friends.size())) - (sumOf(friends) * static_cast<int>(enemies.size())),
      inLine ? cellWidth : 0);
  return moveToBest(mover, reach, reach.places(), 0.5, [&](Point at) {
    const double aside = static_cast<double>(std::abs(cross(forward, at - self.at))) / cellWidth / cellWidth;
    const auto touches = [&](PieceId enemy) {
      return scene.field().inContact({at, self.radius}, scene.piece(enemy).body);
    };
    // The shorter of two equal moves keeps a line from bunching.
    return std::ranges::any_of(enemies, touches)
               ? -1e9
               : -march.from(at) - (0.7 * aside) - (0.05 * length(at - self.at) / cellWidth);
  });
}

std::vector<Point> destinations(const Scene& scene, PieceId mover, const Reaches& reach) {
  std::vector<Point> points = reach.places();
  if (scene.field().onHexes()) return points;
  const Body self = scene.piece(mover).body;
  for (const PieceId enemy : scene.table().enemiesOf(mover)) {
    const Body other = scene.piece(enemy).body;
    if (!scene.field().within(self, other, reach.widest().course().span())) continue;
    std::vector<Point> sides{self.at};
    for (std::size_t i = 0; i < 6; ++i)
      sides.insert(sides.end(), {other.at + hexCorners[i], other.at + hexSteps[i].centre()});
    for (const Point side : sides) {
      const Point at = scene.field().touching(self.radius, other, side);
      if (at != self.at && reach.contains(at)) points.push_back(at);
    }
  }
  return points;
}

}  // namespace mettle::ai
