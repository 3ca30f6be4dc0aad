#include "field/field.hpp"

#include "field/line.hpp"

namespace mettle {

bool Field::holds(Body body) const {
  if (onHexes()) return body.at == snapped(body.at) && map.contains(cellAt(body.at));
  // The tape board is the rectangle that just holds a base one cell wide on every cell's centre.
  const Length margin = body.radius - (cellWidth / 2);
  const Length rowMargin = ((margin * 1155) + 999) / 1000;
  const Length doubleX = (2 * body.at.q) + body.at.r;
  return doubleX >= 2 * margin && doubleX <= (((2 * map.columns) - 1) * cellWidth) - (2 * margin) &&
         body.at.r >= rowMargin && body.at.r <= ((map.rows - 1) * cellWidth) - rowMargin;
}

Verdict Field::judgeGround(Body body) const {
  if (!holds(body)) return Refusal{"F5", "That is off the board."};
  bool blocked = false;
  map.forCellsNear(cellAt(body.at), onHexes() ? 0 : 2, [&](Cell cell) {
    blocked = blocked || (isImpassable(map.at(cell)) && overlap(body, {cell.centre()}));
  });
  if (blocked) return Refusal{"F4", "Nobody can stand in water or a building."};
  return {};
}

Point Field::touching(Length radius, Body other, Point towards) const {
  const Point direction = towards == other.at ? Point{cellWidth, 0} : towards - other.at;
  if (onHexes()) return snapped(other.at + withLength(direction, cellWidth));
  // A hair's breadth apart, so that rounding cannot make the bases overlap.
  return other.at + withLength(direction, radius + other.radius + 4);
}

std::optional<Cell> Field::sightBlocker(Point from, Point to) const {
  const Cell first = map.clamped(cellAt(from));
  const Cell last = map.clamped(cellAt(to));
  const bool fromAbove = map.at(first) == Terrain::hill || map.at(last) == Terrain::hill;
  const auto blocks = [&](Cell cell) {
    switch (map.at(cell)) {
      case Terrain::building: return true;
      case Terrain::woods: return cell != first && cell != last;
      case Terrain::hill: return !fromAbove;
      default: return false;
    }
  };
  std::optional<Cell> blocker;
  walkLine(from, to, [&](const Stretch& stretch) {
    if (!blocks(stretch.cell) || !blocks(stretch.beside)) return true;
    blocker = map.contains(stretch.cell) ? stretch.cell : stretch.beside;
    return false;
  });
  return blocker;
}

std::string Field::label(Length distance, std::optional<Length> limit) const {
  int hundredths = ((distance * 10) + (inch / 2)) / inch * 10;
  if (limit && distance > *limit && hundredths * inch <= *limit * 100) {
    hundredths = ((distance * 100) + inch - 1) / inch;
  }
  std::string text = concat(hundredths / 100);
  if (hundredths % 100 != 0) text += concat('.', hundredths / 10 % 10);
  if (hundredths % 10 != 0) text += concat(hundredths % 10);
  return text + "″";
}

}  // namespace mettle
