#pragma once

// Brigandine's rolls and events in words, and its odds as tables.

#include "games/brigandine/game.hpp"
#include "ui/battle/game_view.hpp"
#include "ui/battle/odds_panel.hpp"

namespace mettle::ui {

RollWords wordsForRoll(const brigandine::Fray& fray, const Setup& setup, const Rolled& rolled);
std::string wordsForEvent(const brigandine::Fray& fray, const Setup& setup, const Event& event);

OddsTable oddsTableOf(const brigandine::Fray& fray, const brigandine::Shot& shot);
/// `mayDefend` adds what the target's defensive action would make of it.
OddsTable meleeOddsTable(const brigandine::Fray& fray, PieceId attacker, PieceId target, bool mayDefend);
/// B23: what defending would make of the attack on the table.
OddsTable defenceOddsTable(const brigandine::Game& game);

}  // namespace mettle::ui
