#include "ai/errand_moves.hpp"

#include "ai/errands.hpp"
#include "ai/march.hpp"
#include "ai/moves.hpp"
#include "engine/field_actions.hpp"

namespace mettle::ai {
namespace {

/// In cells of march: near enough to lay a hand on something.
constexpr double armsLength = 1.3;

/// In cells of march, what it is worth to keep away from a place. Only a ward is shy of more than contact.
double perilAt(const Scene& scene, PieceId id, Point at) {
  const Piece& self = scene.piece(id);
  const Body there{at, self.body.radius};

  double peril = 0;
  for (const PieceId enemy : scene.table().enemiesOf(id)) {
    const Body other = scene.piece(enemy).body;
    const double cells = 1.0 * scene.field().range(there, other) / cellWidth;
    if (scene.field().inContact(there, other)) peril = std::max(peril, 3.0);
    if (self.has(Marker::ward) && cells < 7 && !scene.field().barred(at, other.at))
      peril = std::max(peril, 1.5 * (7 - cells));
  }
  return peril;
}

/// A side that is meant to sit tight keeps its doors shut.
bool holdsDoors(const Scene& scene, PieceId id) {
  const Side side = scene.piece(id).side;
  const bool defends = scene.story().keeper == side || scene.battlefield().goals.survivor == side;
  if (!defends || errandOf(scene, id).haste != Haste::loose) return false;

  // With the enemy already in, and at what he came for, a door is only in the way.
  const auto hasGotIn = [&](PieceId enemy) {
    return scene.piece(enemy).has(Marker::laden) || scene.piece(enemy).has(Marker::ward);
  };
  return std::ranges::none_of(scene.table().enemiesOf(id), hasGotIn);
}

bool isWorthOpening(const Scene& scene, PieceId id, const std::vector<Cell>& leaves) {
  if (holdsDoors(scene, id)) return false;

  std::vector<Point> goals = scenarioGoals(scene, id);
  if (goals.empty()) goals = placesOf(scene, nearestEnemies(scene, id));

  const March march(scene.field(), goals);
  return std::ranges::any_of(leaves, [&](Cell leaf) {
    return std::ranges::contains(goals, leaf.centre()) || march.leadsThrough(leaf, scene.piece(id).body.at);
  });
}

/// It lies between the piece and the enemy, and no friend would be shut out.
bool isWorthShutting(const Scene& scene, PieceId id, const std::vector<Cell>& leaves) {
  if (!holdsDoors(scene, id)) return false;

  const March march(scene.field(), placesOf(scene, nearestEnemies(scene, id)));
  const auto isBeyond = [&](PieceId ally) {
    return march.from(scene.piece(ally).body.at) <= march.from(leaves[0].centre());
  };
  return std::ranges::any_of(leaves, [&](Cell leaf) { return march.leadsThrough(leaf, scene.piece(id).body.at); }) &&
         std::ranges::none_of(scene.table().ofSide(scene.piece(id).side), isBeyond);
}

bool wantsPrize(const Scene& scene, const Action& take) {
  return std::ranges::contains(errandOf(scene, take.piece).places, scene.table().progress.prizes[take.value].at);
}

}  // namespace

std::optional<Action> errandMove(const Scene& scene, PieceId id, const Courses& courses) {
  const Errand errand = errandOf(scene, id);
  const bool pressing = errand.haste == Haste::pressing;
  if (errand.haste == Haste::loose || errand.places.empty() || courses.empty() || (!pressing && scene.engaged(id)))
    return std::nullopt;

  const March march(scene.field(), errand.places);
  const Reaches reach(courses, Reach::Detail::coarse);
  const auto toGo = [&](Point at) { return march.from(at) + perilAt(scene, id, at); };
  const std::optional<Action> move = moveToBest(id, reach, reach.places(), 0.1, [&](Point at) { return -toGo(at); });

  if (move && (pressing || toGo(move->path.back()) <= armsLength)) return move;
  const bool hasArrived = pressing && march.from(scene.piece(id).body.at) < armsLength / 2;
  if (hasArrived || scene.piece(id).has(Marker::ward)) return Action{Verb::pass};
  return std::nullopt;
}

bool isWorthDoing(const Scene& scene, const Action& action) {
  const auto leaves = [&] { return leavesOf(scene.field().map, cellAt(action.path.back())); };
  switch (action.verb) {
    case Verb::release: return true;
    case Verb::take: return wantsPrize(scene, action);
    case Verb::withdraw: return errandOf(scene, action.piece).leaves;
    case Verb::shut: return isWorthShutting(scene, action.piece, leaves());
    default: return isWorthOpening(scene, action.piece, leaves());
  }
}

std::optional<Action> obviousFieldAction(const Scene& scene, Seat seat,
                                         const std::function<Objection(const Action&)>& judge) {
  for (const PieceId id : scene.table().ofSeat(seat)) {
    for (const Action& action : fieldActionsOf(scene, id)) {
      if (!judge(action) && isWorthDoing(scene, action)) return action;
    }
  }
  return std::nullopt;
}

}  // namespace mettle::ai
