#pragma once

#include <array>

#include "engine/plan.hpp"

// How a delve stands: what the party has, and what it has found and done. It is a set of small numbers.
namespace mettle {

enum class Gauge : std::uint8_t {
  // One of each.
  room,
  cameFrom,
  leader,  ///< D2: a seat.
  time,    ///< D1: exploration rounds gone.
  paces,   ///< Cells of known ground crossed, towards the next round.
  strain,  ///< Rounds since the last rest.
  alarm,   ///< D8
  flame,   ///< D3: the rounds that the light has left.
  torchlight,
  flasks,
  torches,
  rations,
  bearer,
  lightColumn,  ///< Where the light has been set down, plus one.
  lightRow,
  fights,
  lull,  ///< D9: rounds of this fight with no attack, in a row.
  wanderings,

  // One for each room.
  mapped,
  entered,
  searched,
  spied,   ///< The party knows who is in it.
  warned,  ///< Whoever is in it has heard the party.
  trap,    ///< A `TrapState`.

  // One for each door.
  found,
  listened,
  unfastened,
  dents,

  // One for each find.
  find,     ///< A `FindState`.
  dropped,  ///< The room that it was left in, plus one.
};
constexpr std::string_view namesOf(Gauge) {
  return "room came-from leader time paces strain alarm flame torchlight flasks torches rations bearer light-column "
         "light-row fights lull wanderings mapped entered searched spied warned trap found listened unfastened dents "
         "find dropped";
}

/// D7. The players are not told `jammed` from `fiddled`.
enum class TrapState : std::uint8_t { unseen, found, fiddled, jammed, spent };
enum class FindState : std::uint8_t { untouched, uncovered, carried, used };

/// A gauge has a new value.
struct Gauged {
  Gauge gauge{};
  /// The room, door or find.
  std::uint8_t index = 0;
  std::uint8_t value = 0;

  bool operator==(const Gauged&) const = default;

  /// Whether it changes what is on the map.
  bool reveals() const { return gauge == Gauge::mapped || gauge == Gauge::found; }
  /// Whether it tells the players nothing new, and so can be undone.
  bool isArrangement() const {
    return gauge == Gauge::leader || gauge == Gauge::flasks || (gauge >= Gauge::bearer && gauge <= Gauge::lightRow);
  }
};

class Chart {
 public:
  /// How many there are of a gauge, in the largest plan.
  static constexpr std::size_t countOf(Gauge gauge) { return gauge < Gauge::mapped ? 1 : maxInPlan; }

  bool operator==(const Chart&) const = default;

  std::uint8_t operator[](Gauge gauge, std::size_t index = 0) const { return values_[slotOf(gauge, index)]; }
  bool has(Gauge gauge, std::size_t index = 0) const { return (*this)[gauge, index] != 0; }
  void set(const Gauged& gauged) { values_[slotOf(gauged.gauge, gauged.index)] = gauged.value; }

  TrapState trapIn(RoomId room) const { return static_cast<TrapState>((*this)[Gauge::trap, room]); }
  FindState stateOf(FindId find) const { return static_cast<FindState>((*this)[Gauge::find, find]); }

  /// Those that are not 0.
  std::vector<Gauged> readings() const;
  /// Whether the two have the same ground on the map.
  bool showsTheSame(const Chart& other) const;

 private:
  static constexpr std::size_t singles = indexOf(Gauge::mapped);

  static constexpr std::size_t slotOf(Gauge gauge, std::size_t index) {
    return gauge < Gauge::mapped ? indexOf(gauge) : singles + ((indexOf(gauge) - singles) * maxInPlan) + index;
  }

  std::array<std::uint8_t, singles + ((mettle::countOf<Gauge> - singles) * maxInPlan)> values_{};
};

/// D3
inline constexpr int roundsInFlask = 12;
inline constexpr int roundsInTorch = 3;

/// With the party in its first room.
Chart chartAtStart(const Plan& plan, RoomId first);

/// Whether a cell is in a room that is on the party's map, or in the wall of one.
bool isCharted(const Plan& plan, const Chart& chart, Cell cell);

/// D11: the map as the party knows it. All else is rock, and a secret door is wall, so that no rule, ruler or picture
/// that is given this map can tell of more.
Map asCharted(const Map& map, const Plan& plan, const Chart& chart);

/// Each throws BadInput unless what has been loaded can be of this plan.
void checkGauged(const Gauged& gauged, const Plan& plan);
void checkChart(const Chart& chart, const Plan& plan);

}  // namespace mettle
