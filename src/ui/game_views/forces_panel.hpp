#pragma once

// Squads on the battle screen: each piece's card and state.

#include "games/brigandine/combat.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// What is said of a piece, which is worked out only when the battle changes.
struct PieceWords {
  /// "To act", "Moved", "Wavering"…
  std::string state;
  /// What lasts longer than that: "Weary · grade B".
  std::string condition;
  /// Its class and hits, and both of those.
  std::string whole;
  /// As in `Token`.
  int livery = 0;
};

/// What the panels read.
struct SoldiersOnShow {
  const Battle& battle;
  /// The battle as it has been shown so far.
  const brigandine::SoldierScene& scene;
  /// The game itself, which may be further on.
  const brigandine::SoldierGame& game;
  const std::vector<PieceWords>& words;
  PieceId selected = nobody;

  /// Whether it is the turn of this piece's player, and the piece has yet to act.
  bool toAct(PieceId id) const { return battle.ready() && scene.piece(id).seat == battle.viewer() && game.canAct(id); }
  const std::string& stateOf(PieceId id) const { return words[id].state; }
  const std::string& conditionOf(PieceId id) const { return words[id].condition; }
  /// What `words` should now be.
  std::vector<PieceWords> freshWords() const;
  Token tokenOf(PieceId id) const;
};

/// Returns the piece that was picked, if any.
/// `note`, if there is one, gives what is written beside a player's name.
/// `under` is called below the card of each soldier on the field.
PieceId drawSquads(Ui& ui, Rect& column, const SoldiersOnShow& show, const std::function<std::string(Seat)>& note,
                   const std::function<void(PieceId)>& under);
/// His name, hits, condition and figures, cut from the top of the column.
void drawSoldierInBrief(Ui& ui, Rect& column, const SoldiersOnShow& show, PieceId id);

}  // namespace mettle::ui
