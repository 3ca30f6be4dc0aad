#pragma once

// Soldiers' odds as tables.

#include "games/brigandine/combat.hpp"
#include "ui/odds/odds_panel.hpp"

namespace mettle::ui {

OddsTable shotTable(const brigandine::SoldierScene& scene, const brigandine::Shot& shot);
/// For a melee attack or a charge that has just been opened.
OddsTable exchangeTable(const brigandine::Combat& combat, brigandine::FailToStand failToStand);
/// For any attack, from a position that may be only supposed.
OddsTable attackTable(const brigandine::SoldierGame& game, brigandine::Combat combat, const Action& attack);
/// B23, B27: both of the choices that a defender is being offered.
OddsTable resistTable(const brigandine::Combat& combat);
/// B10
OddsTable tauntTable(const brigandine::SoldierScene& scene, PieceId taunter, PieceId knight);
/// B18
OddsTable moraleTable(const brigandine::SoldierScene& scene, PieceId id, std::string title);

}  // namespace mettle::ui
