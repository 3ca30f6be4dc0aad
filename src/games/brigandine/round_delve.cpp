// D9: how the round gives way to exploring, and exploring to the round.
#include "engine/storyteller.hpp"
#include "games/brigandine/aid.hpp"
#include "games/brigandine/delve_fights.hpp"
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Objection Game::judgeExploring(const Action& action) const {
  if (action.verb == Verb::explore) return judgeVenture(combat_, action);

  const bool isAid = action.verb == Verb::aid && combat_.onField(action.piece) && combat_.piece(action.piece).side == 0;
  return isAid ? judgeFreeAction(combat_, action) : Refusal{"D2", "Between fights, the party moves as one."};
}

/// D3: it takes the place of his move.
Objection Game::judgeSettingDown(const Action& action) const {
  if (ventureOf(action) != Venture::setDown || !combat_.holdsLight(action.piece))
    return Refusal{"D9", "That must wait until the fight is over."};
  return judgeMover(action.piece);
}

void Game::explore(const Action& action) {
  if (combat_.isExploring()) {
    Explorer(combat_, step_.delve).begin(action);
    return;
  }

  const Cell cell = combat_.field().map.clamped(cellAt(combat_.piece(action.piece).body.at));
  combat_.gauge(Gauge::lightColumn, cell.column() + 1);
  combat_.gauge(Gauge::lightRow, cell.r);
  combat_.mark(action.piece, Marker::done);
  combat_.mark(action.piece, Marker::handled);
  combat_.mark(action.piece, Marker::inHand, 0);
}

/// Returns whether a fight has begun.
bool Game::exploreOn() {
  if (step_.delve || storyHasDice()) return false;

  for (PieceId id = 0; id < table().pieces.size() && table().ofSide(1).empty(); ++id) {
    const Piece& piece = combat_.piece(id);
    const bool isAtHand = piece.side == 0 && combat_.partysRoom().zone.contains(cellAt(piece.body.at));
    if (piece.presence == Presence::captive && isAtHand) combat_.happen(Left{id, Presence::onField});
  }

  if (!table().ofSide(0).empty()) unfoldStory(combat_, moversOf(0));
  if (table().over() || storyHasDice()) return false;

  if (table().ofSide(1).empty() || table().ofSide(0).empty()) {
    Explorer(combat_, step_.delve).settle();
    return false;
  }

  prepareForFight(combat_);
  beginRound();
  return true;
}

}  // namespace mettle::brigandine
