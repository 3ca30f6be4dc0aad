#pragma once

#include "games/bravado/command.hpp"
#include "games/brigandine/melee_rules.hpp"
#include "games/brigandine/roster.hpp"

namespace mettle::warband {

inline constexpr int usualBudget = 24;
inline constexpr int usualPieces = 4;

struct Options {
  brigandine::Terms terms{.budget = usualBudget};
  /// W1: the fewest pieces that a roster may have.
  std::uint8_t fewestPieces = usualPieces;
  bravado::CommandRules command;
  brigandine::MeleeRules melee;
  /// W8: soldiers have twice their hits, orders go by the bid, and a lone captain gets a second.
  bool longGame = true;

  bool operator==(const Options&) const = default;
};

/// Who fights a battle of Warband, and under which options.
struct Forces {
  Options options;
  /// One for each seat.
  std::vector<brigandine::Roster> rosters;
  /// The classes in use, kept with the battle.
  brigandine::Classes classes;
  bool operator==(const Forces&) const = default;
};

/// W1: whether a soldier may be a captain.
Objection judgeCaptain(const brigandine::Soldier& soldier, const brigandine::Class& kind);
Objection judgeCaptain(const brigandine::Soldier& soldier, const brigandine::Classes& classes);
/// W1: whether the roster names two or three who may be.
Objection judgeCaptains(const brigandine::Roster& roster, const brigandine::Classes& classes);
/// W1: the first rule that a roster breaks, its own game's included.
Objection judgeWarband(const brigandine::Roster& roster, const brigandine::Classes& classes, const Options& options);
/// The roster with captains named up to two, or three among eight pieces or more, by their IQ; unless it has them.
brigandine::Roster withCaptains(brigandine::Roster roster, const brigandine::Classes& classes);

}  // namespace mettle::warband
