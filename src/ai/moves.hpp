#pragma once

// What all the players need in choosing a move.

#include "ai/march.hpp"
#include "engine/prompt.hpp"
#include "engine/scene.hpp"
#include "engine/victory.hpp"
#include "field/reach.hpp"

namespace mettle::ai {

/// F11: the places that the scenario wants `mover` at: those of its errand, or any that its side does not hold without
/// it.
std::vector<Point> scenarioGoals(const Scene& scene, PieceId mover);

/// F11: how the clock bears on a side. One of the two grows from 0 to 3 as the battle goes on.
struct TimePressure {
  /// If the side would not win at the limit, and so has to attack.
  double hurry = 0;
  /// If it would.
  double lead = 0;
};
/// The share of the battle that has gone. A limit beyond the usual is no reason to wait longer.
double elapsedOf(const Scene& scene);
TimePressure pressureOn(const Scene& scene, Side side, std::array<Losses, 2> losses);

/// Places worth weighing for a move: the reach's lattice and, on tape, points in contact with each enemy.
std::vector<Point> destinations(const Scene& scene, PieceId mover, const Reaches& reach);

/// Names a piece's decision. A soldier is asked again after he changes weapons, and must then choose as before.
std::uint64_t occasionOf(const Table& table, PieceId id);

/// The nearest first.
std::vector<PieceId> nearestEnemies(const Scene& scene, PieceId id, std::size_t most = 6);
std::vector<Point> placesOf(const Scene& scene, const std::vector<PieceId>& pieces);

/// None if it is not within reach.
std::optional<Action> moveTo(PieceId mover, const Reaches& reach, Point place);

/// An ordinary move as far towards the scenario's goals or the enemy as it can go without touching him.
std::optional<Action> advance(const Scene& scene, PieceId mover, const Courses& courses);

/// The move to the place of highest `value(point)`, unless none beats staying put by `margin`.
template <class Value>
std::optional<Action> moveToBest(PieceId mover, const Reaches& reach, const std::vector<Point>& places, double margin,
                                 Value value) {
  Point best = reach.courses()[0].mover().body.at;
  double most = value(best) + margin;
  for (const Point place : places) {
    if (const double worth = value(place); worth > most) {
      most = worth;
      best = place;
    }
  }
  return moveTo(mover, reach, best);
}

}  // namespace mettle::ai
