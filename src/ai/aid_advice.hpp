#pragma once

// B37: when a song or a blessing is worth giving.

#include "games/brigandine/aid.hpp"

namespace mettle::ai {

/// For a legal action of aid.
bool isWorthGiving(const brigandine::SoldierScene& troops, const Action& aid);

/// The first of a seat's that is, and that its game allows.
template <class Game>
std::optional<Action> obviousAid(const Game& game, Seat seat) {
  for (const PieceId id : game.table().ofSeat(seat)) {
    for (const Action& aid : aidsOf(game.combat(), id)) {
      if (!game.judge(aid) && isWorthGiving(game.combat(), aid)) return aid;
    }
  }
  return std::nullopt;
}

}  // namespace mettle::ai
