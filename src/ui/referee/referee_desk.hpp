#pragma once

#include "ui/battle/game_view.hpp"
#include "ui/forces/check_roller.hpp"
#include "ui/referee/plan_dialog.hpp"

namespace mettle::ui {

/// F12: the referee's tools.
class RefereeDesk {
 public:
  /// Whether the map and the decision panel are his.
  bool presiding = false;

  /// Dragging moves a piece, and pressing one opens its sheet.
  void point(Ui& ui, Battle& battle, const Pointing& pointing);
  void drawOnMap(const Ui& ui, const Camera& camera, const Battle& battle) const;
  Decision decision(App& app, Battle& battle);

  void openSheet(PieceId id);
  void drawDialogs(Ui& ui, App& app, Battle& battle, const GameView& view);

 private:
  void drawAddition(Ui& ui, App& app, Battle& battle);
  void drawSeats(Ui& ui, Rect& column, const Battle& battle);
  void drawSheetDialog(Ui& ui, Battle& battle, const GameView& view);
  void drawSheetButtons(Ui& ui, Rect row, Battle& battle, PieceId id);

  /// The piece whose sheet is open, and what was last rolled on it.
  PieceId sheet_ = nobody;
  CheckRoller checks_;

  /// The piece that is being moved, by dragging or to the next place pressed, and where it would go.
  PieceId moving_ = nobody;
  std::optional<Point> over_;

  /// The seat that a piece is being added to, and the classes and monsters on offer.
  std::optional<Seat> addingTo_;
  brigandine::Classes kinds_;
  bool asCaptain_ = false;

  std::optional<PlanDialog> plan_;
};

/// The contents of a piece's sheet: its hits, grade and markers.
void drawPieceSheet(Ui& ui, Rect& column, Battle& battle, PieceId id);
/// For the log.
std::string wordsOfRuling(const Match& match, const Ruled& ruled);

}  // namespace mettle::ui
