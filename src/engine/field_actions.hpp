#pragma once

// F15, F17: what a piece can do with doors, prizes, prisoners and ways out. A game says when it may act at all.

#include "engine/prompt.hpp"
#include "engine/scene.hpp"
#include "field/map_editing.hpp"

namespace mettle {

/// Whether the field allows it. Off the map, the player vouches that the piece is near enough.
Objection judgeFieldAction(const Scene& scene, const Action& action);
/// All that the field allows this piece. A door that it could open is not offered for battering, except off the map.
std::vector<Action> fieldActionsOf(const Scene& scene, PieceId id);
/// Battering leaves the scene waiting for dice.
void takeFieldAction(Scene& scene, const Action& action);

/// Changes every leaf of a door. `by` may be `nobody`.
void setDoor(Scene& scene, Cell door, Terrain terrain, PieceId by);

Check batteringCheck(const Scene& scene, const Battering& blow);
void rollBattering(Scene& scene, const Battering& blow, const Faces& faces);

/// The prizes of bearers who have been lost fall where they stood.
void dropPrizes(Scene& scene);

}  // namespace mettle
