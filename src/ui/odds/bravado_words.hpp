#pragma once

// Bravado!'s rolls and events in words, and its odds as tables.

#include "games/bravado/game.hpp"
#include "match/match.hpp"
#include "ui/odds/odds_panel.hpp"
#include "ui/words/log_words.hpp"

namespace mettle::ui {

RollWords commandWords(const Match& match, const Rolled& rolled);
/// The event must be one of the match's own record.
News commandNews(const Match& match, const Event& event);

/// For a shot or a charge.
OddsTable oddsTableOf(const bravado::Game& game, const Action& attack);
/// V7: for a commander's test on his player's bid.
OddsTable riskTableOf(const Table& table, PieceId commander, std::string title);

}  // namespace mettle::ui
