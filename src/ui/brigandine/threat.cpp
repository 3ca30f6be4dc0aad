#include "ui/brigandine/threat.hpp"

namespace mettle::ui {

using namespace brigandine;

Threat::Threat(const Fray& fray, PieceId id) : piece(id), reach(regionOf(Reaches({fray.moveCourse(id)}))) {
  const Field& field = fray.field();
  const Kit& kit = fray.soldier(id).kit;
  Item longest = fray.inHand(id);
  for (int slot = 0; slot < kit.slots() && !armOf(fray.inHand(id)).isMissile(); ++slot) {
    if (armOf(kit.slot(slot)).range > armOf(longest).range) longest = kit.slot(slot);
  }
  const Length inches = field.inches(armOf(longest).range);
  reachLabel = concat("½mv ", field.label(fray.halfMove(id)));
  if (inches == 0) return;
  rangeLabel = concat(capitalised(wordsFor(longest)), ' ', field.label(inches), ", in sight");
  // Where the centre of a man's base would be in range and sight.
  const Body body = fray.piece(id).body;
  range = regionWhere(field, body.at, inches + (2 * cellWidth), cellWidth / 2, [&](Point at) {
    return field.holds({at}) && field.within(body, {at}, inches) && field.sees(body.at, at);
  });
}

}  // namespace mettle::ui
