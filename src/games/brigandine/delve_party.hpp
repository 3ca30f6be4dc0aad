#pragma once

#include "games/brigandine/soldier_scene.hpp"

// D2, D3, D8, D10: the party of a delve, its light and its load, as they stand.
namespace mettle::brigandine {

using Party = Bounded<PieceId, maxPieces>;

/// D2: those on their feet, in marching order.
Party partyOf(const SoldierScene& troops);

/// D1: those whom a rest and a ration would help. Nothing brings back the men of a unit.
Party woundedOf(const SoldierScene& troops);

/// D1: the rounds in a row that the party can go without a rest.
inline constexpr int mostStrain = 5;
inline bool isTired(const Chart& chart) { return chart[Gauge::strain] > mostStrain; }

/// D8: each three points of noise are a level.
inline constexpr int noiseInLevel = 3;
inline constexpr int highestAlarm = 4;
inline int alarmLevel(const Chart& chart) { return std::min(chart[Gauge::alarm] / noiseInLevel, highestAlarm); }

/// D8: the roll that keeps wanderers away for a round.
inline Check wanderCheck(const Chart& chart) {
  return {Test::wander, {Die::d20}, static_cast<std::int8_t>(alarmLevel(chart) + 1)};
}

/// D3
struct Light {
  Point at;
  Length reach = 0;

  bool operator==(const Light&) const = default;
};

/// None once the last has gone out.
std::optional<Light> lightOf(const Table& table);
/// The rounds of light that are left, spare oil and torches included.
int lightLeft(const Chart& chart);
bool isLit(const Scene& scene, PieceId id);

/// D3: the slot of his kit that he would fight with, if he had the light in his other hand.
int slotBesideLight(const SoldierScene& troops, PieceId id);
/// Whoever can best spare a hand.
PieceId likeliestBearer(const SoldierScene& troops);

/// D10: slots.
struct Load {
  int filled = 0;
  int of = 0;
};
Load loadOf(const SoldierScene& troops);

/// In coins.
int worthCarried(const Scene& scene);
/// The first key that the party carries, or `nobody`.
FindId keyCarried(const Scene& scene);

/// The room that a find lies in for all to see; `nobody` if it does not.
RoomId roomShowing(const Scene& scene, FindId id);

}  // namespace mettle::brigandine
