#pragma once

#include "engine/prompt.hpp"
#include "games/brigandine/soldier_scene.hpp"

// D1 to D10: what a party may do between fights, who would do it, its chance and its cost. Nothing here looks at what
// the party has not found.
namespace mettle::brigandine {

/// The `value` of an action of exploring.
enum class Venture : std::uint8_t {
  // At a door, which the party first walks to. From `enter` on, it goes through if it can.
  listen,
  scout,
  scry,
  enter,
  force,
  pick,
  unlock,
  smash,
  blast,

  go,  ///< To a room.

  // In the party's room.
  search,
  rest,
  disarm,
  spring,
  leave,
  spill,  ///< Leaves a flask of oil.

  // With a find.
  take,
  drop,

  // For a piece.
  bear,     ///< It takes the light.
  lead,     ///< It goes first.
  raise,    ///< A Priest brings it back.
  setDown,  ///< In a fight, it puts the light on the ground.

  appoint,  ///< A seat becomes the leader.
};
constexpr std::string_view namesOf(Venture) {
  return "listen scout scry enter force pick unlock smash blast go search rest disarm spring leave spill take drop "
         "bear "
         "lead raise set-down appoint";
}

constexpr bool isAtDoor(Venture venture) { return venture <= Venture::blast; }
constexpr bool goesThrough(Venture venture) { return venture >= Venture::enter && isAtDoor(venture); }
/// D7: whether it sets off the room's trap.
constexpr bool disturbs(Venture venture) { return goesThrough(venture) || venture == Venture::take; }

constexpr Action actionOf(Venture venture, std::size_t subject = 0) {
  return {
      .verb = Verb::explore, .target = static_cast<std::uint8_t>(subject), .value = static_cast<std::uint8_t>(venture)};
}
constexpr Venture ventureOf(const Action& action) { return static_cast<Venture>(action.value); }

/// What a venture comes to.
struct Undertaking {
  /// Who does it, where that matters.
  PieceId who = nobody;
  /// For an opposed check, its `need` is not known until the other die has been thrown.
  std::optional<Check> check;
  /// D4: the die to beat, or a d0.
  Die against = Die::d0;
  /// D5: for a skill check.
  int figures = 0;
  int hits = 0;

  int rounds = 0;
  /// D8: what it adds to the alarm if it succeeds, and if it fails.
  int noise = 0;
  int noiseOfFailure = 0;

  double chance() const;
};

/// D1: the cells of known ground that take a round to cross.
inline constexpr int pacesInRound = 40;
/// D7: a disarming roll under this sets the trap off.
inline constexpr int leastSafeRoll = 4;
/// D6
int hitsToBreak(const Scene& scene, DoorId door);
/// B37
inline constexpr int blessingsToRaise = 3;
/// The slot of a grenade that he has yet to throw, if he has one.
std::optional<int> grenadeOf(const SoldierScene& troops, PieceId id);

/// For any venture but `setDown`, while the party is exploring.
Objection judgeVenture(const SoldierScene& troops, const Action& action);

/// For one that is allowed, with the time that it takes to walk there.
Undertaking undertakingOf(const SoldierScene& troops, const Action& action);

/// Those that are allowed, from `first` to `last`, with this subject.
std::vector<Action> venturesAbout(const SoldierScene& troops, Venture first, Venture last, std::size_t subject = 0);

/// D7: whether the party knows of a trap in a room that may still go off.
bool fearsTrap(const Chart& chart, RoomId room);

}  // namespace mettle::brigandine
