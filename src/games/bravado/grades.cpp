#include "games/bravado/grades.hpp"

namespace mettle::bravado {

bool dropGrades(Scene& scene, PieceId id, int grades) {
  const int grade = scene.piece(id).markers[Marker::grade] + grades;
  if (grade >= static_cast<int>(Grade::E)) return false;
  scene.mark(id, Marker::grade, grade);
  if (grade >= static_cast<int>(Grade::C)) scene.mark(id, Marker::scarred);
  return true;
}

void recover(Scene& scene, PieceId id, bool moved, const std::function<bool()>& led) {
  const Piece& piece = scene.piece(id);
  const auto distant = [&](PieceId enemy) { return scene.range(id, enemy) > scene.field().inches(6); };
  const auto isClear = [&] { return std::ranges::all_of(scene.table().enemiesOf(id), distant); };
  const bool maySteady = piece.grade() == Grade::B && !moved && !piece.has(Marker::scarred);

  if (piece.grade() >= Grade::C && led()) {
    scene.mark(id, Marker::grade, static_cast<int>(Grade::B));
  } else if (maySteady && scene.holds({FactKind::steadies, id}, isClear)) {
    scene.mark(id, Marker::grade, static_cast<int>(Grade::A));
  }
}

Losses breaking(const Table& table, Side side, int quarters) {
  Losses count;
  for (const Piece& piece : table.pieces) {
    if (!piece.countsFor(side)) continue;
    ++count.of;
    count.lost += static_cast<int>(piece.grade() >= Grade::D);
  }
  count.of = breakPointOf(count.of, quarters);
  return count;
}

}  // namespace mettle::bravado
