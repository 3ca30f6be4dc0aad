// An attack between two pieces on a real table, apart from the dialog that asks about it.
#pragma once

#include "match/match.hpp"
#include "ui/odds/odds_panel.hpp"

namespace mettle::ui {

/// The kinds of attack that a piece could make off the map, now or once its player's turn of this phase comes.
std::vector<Verb> attacksOffMap(const Match& match, PieceId id);

/// An attack, with what the players have said of it in the place of a map.
struct AttackPlan {
  Action attack;
  /// Whether it follows a move that has not been entered.
  bool movedFirst = false;
  /// The slot of a soldier's kit, unless it is the obvious one.
  std::optional<std::uint8_t> weapon;
  Facts draft;

  bool operator==(const AttackPlan&) const = default;
};

/// What a plan comes to.
struct AttackOutlook {
  /// What leads up to the attack, and then the attack.
  std::vector<Action> actions;
  Objection refusal;
  OddsTable odds;
  /// The facts that the odds depend on, with the answers taken.
  Facts questions;

  // What the plan may choose.
  bool mayMoveFirst = false;
  bool mayBeFantasy = false;
  /// The slots of a soldier's kit that he could use, and the one that he would.
  std::vector<std::uint8_t> weapons;
  std::uint8_t weapon = 0;
};
AttackOutlook outlookOf(const AttackPlan& plan, const Match& match);

}  // namespace mettle::ui
