// An attack between two pieces on a real table, apart from the dialog that asks about it.
#pragma once

#include "match/match.hpp"
#include "match/off_map.hpp"
#include "ui/odds/odds_panel.hpp"

namespace mettle::ui {

/// The kinds of attack that a piece could make off the map, now or once its player's turn of this phase comes.
std::vector<Verb> attacksOffMap(const Match& match, PieceId id);

/// An attack, with what the players have said of it in the place of a map.
struct AttackPlan {
  Action attack;
  Facts facts;
  bool longRange = false;
  bool movedFirst = false;
  /// The slot of a soldier's kit, unless it is the obvious one.
  std::optional<std::uint8_t> weapon;
  /// Whether each has a commander or captain attached.
  bool attackerLed = false;
  bool targetLed = false;

  bool operator==(const AttackPlan&) const = default;
};

/// The slot of his kit that a soldier attacks with.
int weaponOf(const AttackPlan& plan, const brigandine::SoldierScene& soldiers);

/// Brings play to the attacker's player, sets the two pieces out as the plan says, and gives the action to submit.
/// It may have changed the match even if it objects.
Objection prepareAttack(const AttackPlan& plan, Match& match, Action& attack);

/// The match must be one that `prepareAttack` has prepared for this attack.
OddsTable oddsOfPrepared(const Match& match, const Action& attack);

}  // namespace mettle::ui
