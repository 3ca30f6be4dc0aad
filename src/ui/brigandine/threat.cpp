#include "ui/brigandine/threat.hpp"

#include "render/overlays.hpp"

namespace mettle::ui {

using namespace brigandine;

Threat::Threat(const Fray& fray, PieceId id) : piece(id), reach(regionOf(Reach(fray.moveCourse(id)))) {
  const Field& field = fray.field();
  const Kit& kit = fray.soldier(id).kit;
  Item longest = fray.inHand(id);
  for (int slot = 0; slot < kit.slots() && !armOf(fray.inHand(id)).isMissile(); ++slot) {
    if (armOf(kit.slot(slot)).range > armOf(longest).range) longest = kit.slot(slot);
  }
  const Length inches = field.inches(armOf(longest).range);
  summary = concat("½mv ", field.label(fray.halfMove(id)), " · ", wordsFor(longest),
                   inches > 0 ? concat(' ', field.label(inches)) : "");
  if (inches == 0) return;
  // Where the centre of a man's base would be in range and sight.
  const Body body = fray.piece(id).body;
  range = regionWhere(field, body.at, inches + (2 * cellWidth), cellWidth / 2, [&](Point at) {
    return field.holds({at}) && field.within(body, {at}, inches) && field.sees(body.at, at);
  });
}

void Threat::drawReach(const Camera& camera) const { drawRegion(camera, reach, Shade::enemyReach); }
void Threat::drawRange(const Camera& camera) const { drawRegion(camera, range, Shade::range); }

}  // namespace mettle::ui
