#pragma once

// V16, V17, V19: morale grades, whatever the pieces are.

#include "engine/scene.hpp"
#include "engine/victory.hpp"

namespace mettle::bravado {

/// Returns false, and changes nothing, if that would bring the piece to E.
bool dropGrades(Scene& scene, PieceId id, int grades);
/// V17, as a turn ends. `moved`: whether it is known to have moved in the turn. `led` says whether a standing commander
/// is attached, and is called only if that matters.
void recover(Scene& scene, PieceId id, bool moved, const std::function<bool()>& led);
/// How many lost pieces break a side of this size: so many quarters of it, rounded up.
constexpr int breakPointOf(int pieces, int quarters) { return ((pieces * quarters) + 3) / 4; }
/// How many of a side's pieces are at D or removed, of its break point.
Losses breaking(const Table& table, Side side, int quarters);

}  // namespace mettle::bravado
