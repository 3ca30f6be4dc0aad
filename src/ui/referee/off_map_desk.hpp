#pragma once

#include "ui/referee/attack_dialog.hpp"
#include "ui/referee/facts_dialog.hpp"
#include "ui/referee/referee_desk.hpp"

namespace mettle::ui {

/// What stands in the map's place when the pieces are on a real table: a list of them, and the order of play.
class OffMapDesk {
 public:
  void drawPieces(Ui& ui, Rect rect, Battle& battle, const GameView& view, RefereeDesk& referee);
  /// None when the game's own view should ask, as for pluck or a defence.
  std::optional<Decision> decision(Battle& battle, const GameView& view);
  /// What to do on the table now, and the bids if they are to be entered. They are cut from the top of the column.
  void drawNotes(Ui& ui, Rect& column, const Battle& battle);
  /// F13: for while the battle awaits facts.
  Decision factsDecision();
  /// Shows how the scenario's table is laid out.
  Choice choiceOfPlan();
  void drawDialogs(Ui& ui, App& app, Battle& battle, const GameView& view);

  /// Whether bids are entered as they have been revealed on the table.
  bool takesBids(const Battle& battle) const {
    return !secretBids_ && battle.ready() && battle.match().prompt().asking == Asking::bid;
  }

 private:
  /// What can be entered for a piece now.
  struct Entries {
    bool attacks = false;
    /// Activating, moving, forming and reloading.
    std::vector<Action> orders;
    std::vector<Action> fieldActions;
  };

  void findEntries(const Battle& battle);
  void drawBids(Ui& ui, Rect& column, const Battle& battle);
  void revealBids(Ui& ui, Battle& battle);
  void drawFieldActions(Ui& ui, Battle& battle, PieceId id);
  void drawPluckDialog(Ui& ui, const Battle& battle, Seat seat);
  void drawPieceButtons(Ui& ui, Rect& row, Battle& battle, PieceId id);
  void drawPiece(Ui& ui, Rect rect, Battle& battle, const GameView& view, RefereeDesk& referee, PieceId id);

  Battle::Seen seen_;
  std::vector<Entries> entries_;

  std::optional<AttackDialog> attack_;
  FactsDialog facts_;
  FieldPlan plan_;
  bool planOpen_ = false;
  /// The piece whose field actions are listed.
  std::optional<PieceId> acting_;
  /// V2: whose stock is about to be looked at, and whether the others have looked away.
  std::optional<Seat> peeking_;
  bool alone_ = false;

  /// The face that each seat has entered, counted from 0.
  std::array<std::uint8_t, maxSeats> bids_{};
  bool secretBids_ = false;
};

}  // namespace mettle::ui
