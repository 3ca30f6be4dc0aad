#pragma once

#include "analysis/encounter.hpp"

namespace mettle::content {

/// What a veteran should score with the player's squad.
constexpr double targetOf(Difficulty difficulty) { return entryFor(difficulty, std::array{0.8, 0.5, 0.25}); }

/// A squad on a generated field against monsters, whose number it finds by trying.
Sizing quickBattle(const brigandine::Roster& squad, Board board, Difficulty difficulty, std::uint32_t seed);

/// An army on a generated field with flags to hold, against a mixed army of its era.
Setup quickBattleOfArmies(const bravado::Army& army, Board board, Difficulty difficulty, std::uint32_t seed);
/// The same for a warband, which is given captains if it lacks them.
Setup quickBattleOfBands(const brigandine::Roster& band, Board board, Difficulty difficulty, std::uint32_t seed);

}  // namespace mettle::content
