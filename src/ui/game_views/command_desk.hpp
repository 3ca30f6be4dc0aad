#pragma once

#include "ai/command_advice.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// The part of the battle screen that any game under Bravado! command has: the bid, the choice of a commander, pluck,
/// and how near each side is to breaking.
class CommandDesk {
 public:
  CommandDesk(Battle& battle, ai::Urgency urgency) : battle_(battle), urgency_(std::move(urgency)) {}

  /// Call for each new question.
  void reset();
  /// Whether the question is one of the desk's.
  bool asks() const { return asksSecret() || asking() == Asking::commander; }
  /// At a shared screen, secrets show only between lifting the curtain and answering.
  bool alone() const { return !battle_.shared() || (curtainLifted_ && battle_.ready()); }
  /// The commander whom the question is about, or is best answered with.
  PieceId obviousSelection() const;

  Decision decision(PieceId selected);
  /// None for a bid, whose dice show their own.
  std::optional<OddsTable> oddsInMind(PieceId selected) const;
  /// The dice to bid with, if a bid is asked for.
  void drawBidding(Ui& ui, Rect& column);
  void drawCurtain(Ui& ui, std::string_view latest);
  /// V7: the odds of a commander's test on his player's bid.
  OddsTable riskTo(PieceId commander) const;

  Phases phases() const;
  void drawBids(Ui& ui, Rect row) const;
  /// V3: everyone's die turning over, while that is being shown.
  void drawReveal(Ui& ui, const Camera& camera) const;
  /// Each side's break point, and what the end of the turn is waiting for, cut from the top of the column.
  void drawStandings(Ui& ui, Rect& column) const;
  /// A player's pluck, and how near his side is to breaking. Returns the width taken from the right of the row.
  float drawStanding(Ui& ui, Rect row, Seat seat) const;
  /// V10: whom the end of the turn is waiting for.
  std::string turnEnd() const;
  std::string pluckOf(Seat seat) const;
  /// The names of the command rules that are on.
  std::vector<std::string> specialRules() const;

 private:
  const bravado::CommandGame& game() const { return *battle_.match().commandGame(); }
  Asking asking() const { return battle_.ready() ? game().prompt().asking : Asking::nothing; }
  bool asksSecret() const { return asking() == Asking::bid || asking() == Asking::pluck; }
  const std::string& nameOf(PieceId id) const { return battle_.match().nameOf(id); }
  /// V19: a diamond for each piece that it takes to break the side, cut from the right of the row.
  void drawBreaking(Ui& ui, Rect& row, Side side) const;
  bool showsPluckOf(Seat seat) const;

  Decision bidDecision();
  Decision commanderDecision(PieceId selected);
  Decision pluckDecision(PieceId selected);

  Battle& battle_;
  ai::Urgency urgency_;
  int bid_ = 1;
  bool curtainLifted_ = false;
};

}  // namespace mettle::ui
