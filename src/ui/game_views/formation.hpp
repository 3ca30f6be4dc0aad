#pragma once

#include "games/bravado/game.hpp"

namespace mettle::ui {

/// Several units making the same move, and keeping their facings.
struct FormationMove {
  /// Ordinary orders, the leading units first so that each leaves room for the next.
  std::vector<Action> actions;
  /// The units that cannot make it.
  std::vector<PieceId> stuck;
};

FormationMove formationMove(const bravado::Game& game, std::vector<PieceId> units, Point displacement);

}  // namespace mettle::ui
