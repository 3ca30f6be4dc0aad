#pragma once

// B37: a bard's song and a priest's blessings. A game allows them whenever it allows the engine's field actions.

#include "engine/prompt.hpp"
#include "games/brigandine/soldier_scene.hpp"

namespace mettle::brigandine {

/// The `value` of an action of aid.
enum class Aid : std::uint8_t { song, chrism, unction, eucharist, ring };
constexpr std::string_view namesOf(Aid) { return "song chrism unction eucharist ring"; }

int blessingsLeft(const SoldierScene& troops, PieceId id);
void spendBlessings(SoldierScene& troops, PieceId priest, int count);
/// All that this piece could give, if its game lets it act.
std::vector<Action> aidsOf(const SoldierScene& troops, PieceId id);

/// These two take the place of `judgeFieldAction` and `takeFieldAction` in a game of soldiers.
Objection judgeFreeAction(const SoldierScene& troops, const Action& action);
void takeFreeAction(SoldierScene& troops, const Action& action);

}  // namespace mettle::brigandine
