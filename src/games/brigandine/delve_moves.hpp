#pragma once

#include "games/brigandine/delve_ways.hpp"
#include "games/brigandine/soldier_scene.hpp"

// D1 to D3, D8, D10: the changes that both exploring and fights make to a delve.
namespace mettle::brigandine {

/// D2: the party goes by these points, and draws up in its order as near to a cell as it can.
void gatherParty(SoldierScene& troops, Cell at, const Path& way = {});
/// D2: it is now in this room, which goes on its map.
void setFootIn(SoldierScene& troops, RoomId room);
/// The cell of a room where the party stands when it has no business at a door.
Cell hearthOf(const Scene& scene, RoomId room);

/// D3
void handLight(SoldierScene& troops, PieceId id);
/// Gives it to someone else, if its bearer has fallen or has put it down.
void recoverLight(SoldierScene& troops);

/// D8
void makeNoise(Scene& scene, int noise);
/// D3: if the light is out, and there is oil or a torch.
void relight(Scene& scene);
/// D1, D3, D8: one exploration round.
void passRound(Scene& scene);

/// D10: it has won if that meets its goals, and has fled otherwise.
void leaveDelve(SoldierScene& troops);

}  // namespace mettle::brigandine
