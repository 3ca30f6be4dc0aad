#pragma once

#include "content/shipped.hpp"
#include "match/match.hpp"
#include "support/boards.hpp"

namespace mettle::test {

inline Setup setupOf(std::string_view scenario, Board board, Controller first, Controller second) {
  Setup setup = content::scenarioNamed(scenario).setup;
  setup.battlefield.field.board = board;
  for (Player& player : setup.players) player.controller = player.side == 0 ? first : second;
  return setup;
}

/// Lets the dice and the computer go on until a person is needed, the battle ends, or this many steps are taken.
inline void playOn(Match& match, int steps = 100'000) {
  while (steps > 0 && match.advance()) steps -= match.thinking() ? 0 : 1;
}

}  // namespace mettle::test
