#pragma once

#include "ui/battle/battle.hpp"
#include "ui/map/map_view.hpp"

namespace mettle::ui {

/// Points from the map's edge to enemies out of view, with one marker for those who lie the same way. Pressing a marker
/// looks there.
void drawEdgeMarkers(Ui& ui, MapView& map, const Battle& battle);

}  // namespace mettle::ui
