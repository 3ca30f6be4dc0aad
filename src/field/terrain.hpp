#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/names.hpp"
#include "field/geometry.hpp"

namespace mettle {

/// F4
enum class Terrain : std::uint8_t {
  open,
  road,
  hill,
  woods,
  rough,
  hedge,
  ford,
  water,
  building,
  wall,
  floor,
  door,
  openDoor,
  gate,
  openGate,
  brokenDoor,
  cliff,
  earthwork,
  bridge,
  house,
  rock,
};
constexpr std::string_view namesOf(Terrain) {
  return "open road hill woods rough hedge ford water building wall floor door open-door gate open-gate broken-door "
         "cliff earthwork bridge house rock";
}

constexpr bool givesCover(Terrain terrain) {
  using enum Terrain;
  return terrain == woods || terrain == hedge || terrain == earthwork || terrain == house;
}
constexpr bool isBroken(Terrain terrain) {
  return givesCover(terrain) || terrain == Terrain::rough || terrain == Terrain::ford;
}
constexpr bool isRoad(Terrain terrain) { return terrain == Terrain::road || terrain == Terrain::bridge; }

// F15
constexpr bool isShutDoor(Terrain terrain) { return terrain == Terrain::door || terrain == Terrain::gate; }
constexpr bool isOpenDoor(Terrain terrain) { return terrain == Terrain::openDoor || terrain == Terrain::openGate; }
constexpr bool isGate(Terrain terrain) { return terrain == Terrain::gate || terrain == Terrain::openGate; }
/// A door or a gate, in any state.
constexpr bool isDoorway(Terrain terrain) {
  return isShutDoor(terrain) || isOpenDoor(terrain) || terrain == Terrain::brokenDoor;
}
/// Whether nothing at all gets through it.
constexpr bool isBarrier(Terrain terrain) {
  return terrain == Terrain::wall || terrain == Terrain::rock || isShutDoor(terrain);
}

constexpr bool isImpassable(Terrain terrain) {
  using enum Terrain;
  return terrain == water || terrain == building || terrain == cliff || isBarrier(terrain);
}
/// Whether nobody can get through it, even by opening or breaking it.
constexpr bool isAlwaysImpassable(Terrain terrain) { return isImpassable(terrain) && !isShutDoor(terrain); }

/// F4: how a map looks. It changes no rule.
enum class Theme : std::uint8_t { farmland, forest, fen, winter, dryHills, ruins, underground };
constexpr std::string_view namesOf(Theme) { return "farmland forest fen winter dry-hills ruins underground"; }

/// F7: how a cell blocks a line of sight that crosses it.
enum class Screening : std::uint8_t {
  none,
  always,
  /// Unless the line starts or ends in it.
  beyond,
  /// Unless either end is on a hill.
  fromBelow,
};

constexpr Screening screeningOf(Terrain terrain) {
  switch (terrain) {
    case Terrain::building:
    case Terrain::wall:
    case Terrain::rock:
    case Terrain::door:
    case Terrain::gate: return Screening::always;
    case Terrain::woods:
    case Terrain::house: return Screening::beyond;
    case Terrain::hill:
    case Terrain::cliff: return Screening::fromBelow;
    default: return Screening::none;
  }
}

// F1
inline constexpr int maxColumns = 96;
inline constexpr int maxRows = 64;

/// F1: terrain painted on a grid of cells.
struct Map {
  int columns = 0;
  int rows = 0;
  std::vector<Terrain> cells;
  Theme theme = Theme::farmland;

  bool operator==(const Map&) const = default;

  bool contains(Cell cell) const {
    return cell.r >= 0 && cell.r < rows && cell.column() >= 0 && cell.column() < columns;
  }
  std::size_t indexOf(Cell cell) const {
    return (static_cast<std::size_t>(cell.r) * static_cast<std::size_t>(columns)) +
           static_cast<std::size_t>(cell.column());
  }
  Cell cellOf(std::size_t index) const {
    return Cell::at(static_cast<int>(index) % columns, static_cast<int>(index) / columns);
  }
  /// Off the board reads as a building: it cannot be entered, and it blocks sight (F7).
  Terrain at(Cell cell) const { return contains(cell) ? cells[indexOf(cell)] : Terrain::building; }
  /// Does nothing off the board.
  void set(Cell cell, Terrain terrain) {
    if (contains(cell)) cells[indexOf(cell)] = terrain;
  }
  /// The nearest cell on the board, by column and row.
  Cell clamped(Cell cell) const {
    return Cell::at(std::clamp(cell.column(), 0, columns - 1), std::clamp(cell.r, 0, rows - 1));
  }

  /// Calls `visit(cell)` for each cell on the board within `steps` of the centre.
  template <class Visit>
  void forCellsNear(Cell centre, int steps, Visit visit) const {
    for (int r = std::max(0, centre.r - steps); r <= std::min(rows - 1, centre.r + steps); ++r) {
      const int first = std::max(centre.q - steps + std::max(0, centre.r - r), Cell::at(0, r).q);
      const int last = std::min(centre.q + steps + std::min(0, centre.r - r), Cell::at(columns - 1, r).q);
      for (int q = first; q <= last; ++q) visit(Cell{q, r});
    }
  }
};

Map openMap(int columns, int rows);
/// A map from rows of letters, one for each cell; spaces are ignored. Throws BadInput, naming the row.
Map parseMap(const std::vector<std::string>& rows);
/// The rows of letters, spaced and indented so that they look like the board.
std::vector<std::string> rowsOf(const Map& map);

}  // namespace mettle
