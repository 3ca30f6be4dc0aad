#pragma once

#include "games/brigandine/melee_rules.hpp"
#include "games/brigandine/roster.hpp"
#include "ui/odds/odds_panel.hpp"

namespace mettle::ui {

/// One attack between two pieces, with each fact that a battle would supply.
struct MatchUp {
  enum class Attack : std::uint8_t { melee, charge, shot };
  enum class Ground : std::uint8_t { open, broken, cover };

  struct Fighter {
    brigandine::Class kind;
    /// Its one soldier, on terms that allow anything.
    brigandine::Roster roster;
    Ground ground = Ground::open;
    bool weary = false;
    std::uint8_t damage = 0;

    explicit Fighter(const brigandine::Class& of);
    bool operator==(const Fighter&) const = default;
    brigandine::Soldier& soldier() { return roster.soldiers[0]; }
    const brigandine::Soldier& soldier() const { return roster.soldiers[0]; }
  };

  /// The attacker, then the defender.
  std::array<Fighter, 2> fighters;
  Attack attack = Attack::melee;
  /// In inches, for a charge or a shot.
  std::uint8_t range = 6;
  std::uint8_t tally = 0;
  /// B20: how many like the attacker shoot together.
  std::uint8_t archers = 1;
  brigandine::MeleeRules melee;
  bool fantasy = false;
  bool ahead = true;
  bool laterRound = false;
  bool grenade = false;
  bool operator==(const MatchUp&) const = default;
};

struct MatchUpOdds {
  /// Why the attack cannot be made, if it cannot.
  Objection refusal;
  OddsTable attack;
  OddsTable morale;
};

/// Sets the two out on an empty field, and asks the same judges and odds as a battle does.
MatchUpOdds oddsOf(const MatchUp& matchUp);

}  // namespace mettle::ui
