#pragma once

#include "core/random.hpp"
#include "games/brigandine/game.hpp"

// The computer as the leader of a party. It goes only by what the party has found.
namespace mettle::ai {

/// Every level of the computer is `careful`. The others are yardsticks.
enum class Temper : std::uint8_t {
  /// It listens or scouts, searches where a description has a clue, and rests in time.
  careful,
  /// It does none of those.
  hasty,
  /// It is careful, but searches every room.
  thorough,
  /// It is careful, but fights only by holding the doorway that it came in by.
  doorways,
};
constexpr std::string_view namesOf(Temper) { return "careful hasty thorough doorways"; }

Action partyChoice(const brigandine::SoldierScene& troops, Temper temper = Temper::careful);
Action randomVenture(const brigandine::SoldierScene& troops, Random& random);

/// D10: whether the party has only to get out.
bool hasWhatItCameFor(const Scene& scene);
/// The venture that leaves the delve, or leads to the nearest way out; none if the party can get to none.
std::optional<Action> wayHome(const brigandine::SoldierScene& troops);

/// The doors that lead somewhere new or hostile and that the party can get to, the most inviting first.
std::vector<DoorId> doorsAhead(const brigandine::SoldierScene& troops);
/// The quietest of the ways through a door that the party has, if it has any.
std::optional<Action> wayThrough(const brigandine::SoldierScene& troops, DoorId door);

/// For `Temper::doorways`: the next move of a seat's pieces, if any has one to make.
std::optional<Action> moveToDoorway(const brigandine::Game& game, Seat seat);

}  // namespace mettle::ai
