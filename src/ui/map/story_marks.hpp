#pragma once

#include "render/overlays.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// What a story puts on the map, as far as the players may know it: ways out, the places of goals and of announced
/// arrivals, and prizes that lie on the ground.
class StoryMarks {
 public:
  void draw(Ui& ui, const Camera& camera, const Story& story, const Progress& progress);
  /// A shaded block with a sign in its middle, for after `draw`.
  void drawPlace(const Ui& ui, const Camera& camera, const Zone& zone, Shade shade, Icon sign);

 private:
  /// In the order of drawing.
  std::vector<ZoneRegion> regions_;
  std::size_t drawn_ = 0;
};

/// An icon on a disc of ivory.
void drawBadge(const Painter& painter, Vec centre, float radius, Icon icon, Colour colour = palette::ink);

}  // namespace mettle::ui
