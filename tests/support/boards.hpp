#pragma once

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "field/field.hpp"

namespace mettle::test {

inline constexpr std::array bothBoards{Board::hex, Board::tape};

inline Point at(int column, int row) { return Cell::at(column, row).centre(); }

inline Field openField(Board board, int columns = 30, int rows = 20) {
  return {{columns, rows, std::vector<Terrain>(static_cast<std::size_t>(columns * rows), Terrain::open)}, board};
}

inline Field drawn(Board board, const std::vector<std::string>& rows) { return {parseMap(rows), board}; }

inline void paint(Field& field, Point point, Terrain terrain) {
  field.map.cells[field.map.indexOf(cellAt(point))] = terrain;
}

/// A map on which one cell in `rarity` is of some terrain picked at random.
inline Field randomField(Board board, Random& random, int rarity) {
  Field field = openField(board, 20, 16);
  for (Terrain& terrain : field.map.cells) {
    if (random.oneIn(rarity)) terrain = random.pick(valuesOf<Terrain>);
  }
  return field;
}

inline Point randomPoint(const Field& field, Random& random) {
  const Point centre = at(random.between(1, field.map.columns - 2), random.between(1, field.map.rows - 2));
  return field.snapped(centre + Point{random.between(-200, 200), random.between(-200, 200)});
}

/// The id of the rule that refuses, or "allowed".
inline std::string ruleOf(const Objection& objection) { return objection ? std::string(objection->rule) : "allowed"; }

/// The message of the BadInput that the action throws, or "accepted".
template <class Action>
std::string errorOf(Action action) {
  try {
    action();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "accepted";
}

inline bool mentions(const std::string& text, std::string_view part) { return text.contains(part); }

}  // namespace mettle::test
