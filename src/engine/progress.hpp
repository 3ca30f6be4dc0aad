#pragma once

// How far a scenario's story has got. This is part of the table, and so changes only through events.

#include "core/bounded.hpp"
#include "engine/chart.hpp"
#include "engine/story.hpp"

namespace mettle {

/// A block of cells whose terrain is no longer the scenario's. It is a `Zone` in bytes, to keep the table small.
struct Patch {
  std::uint8_t column = 0;
  std::uint8_t row = 0;
  std::uint8_t columns = 1;
  std::uint8_t rows = 1;
  Terrain terrain = Terrain::open;

  bool operator==(const Patch&) const = default;

  static Patch of(const Zone& zone, Terrain terrain) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(zone.column), byte(zone.row), byte(zone.columns), byte(zone.rows), terrain};
  }
  Zone zone() const { return {column, row, columns, rows}; }
};
/// The oldest first.
using Patches = Bounded<Patch, maxDoorCells + maxGroundEffects>;

enum class TriggerState : std::uint8_t {
  waiting,
  due,     ///< Its condition has been met, and its die is to be thrown.
  missed,  ///< The die has failed in this round.
  fired,
};
constexpr std::string_view namesOf(TriggerState) { return "waiting due missed fired"; }

enum class TaskState : std::uint8_t { open, hidden, met, dropped };
constexpr std::string_view namesOf(TaskState) { return "open hidden met dropped"; }

struct PrizeState {
  /// Where it lies, while it has no bearer.
  Point at;
  /// It is carried off once he has withdrawn.
  PieceId bearer = nobody;

  bool operator==(const PrizeState&) const = default;
};

/// F15: a blow at a door, whose dice are to be thrown.
struct Battering {
  PieceId piece = 0;
  Cell cell;

  bool operator==(const Battering&) const = default;
};

/// Its lists go with the story's.
struct Progress {
  Patches ground;
  Bounded<TriggerState, maxTriggers> triggers;
  Bounded<TaskState, maxTasks> tasks;
  Bounded<PrizeState, maxPrizes> prizes;
  /// The last round, if a trigger has changed it; otherwise 0.
  std::uint8_t limit = 0;
  std::optional<Battering> battering;
  Chart chart;

  bool operator==(const Progress&) const = default;

  bool hasSameGround(const Progress& other) const { return ground == other.ground && chart.showsTheSame(other.chart); }
  bool awaitsDice() const { return battering || triggers.contains(TriggerState::due); }
};

Progress progressAtStart(const Story& story);
Map patched(Map map, const Patches& patches);

}  // namespace mettle
