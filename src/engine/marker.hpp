#pragma once

#include <array>
#include <cstdint>

#include "core/names.hpp"

namespace mettle {

/// The counters that can lie beside a piece or in front of a player. The games share one box of them, so that
/// saves, replays and the log need to know no rules, and so that one game can borrow another's markers.
enum class Marker : std::uint8_t {
  // On any piece.
  quarry,  ///< F11: its side loses with it.
  done,    ///< It has acted in this phase.
  moved,
  shot,
  fought,
  // On a soldier.
  damage,
  tally,    ///< B13: hits taken in this phase.
  parting,  ///< B12: damage from a tied player, which does not yet weaken its attack.
  inHand,   ///< The slot of its kit that it holds.
  drew,
  movedFirst,
  brokeOff,
  attackSpent,
  mustCheck,
  wavering,
  crossbowEmpty,
  gunEmpty,
  fired,
  aimingAt,    ///< B21: the target's id, plus one.
  aimingWith,  ///< B21: the slot of its kit.
  used0,       ///< Shots spent from each slot of its kit.
  used1,
  used2,
  used3,
  used4,
  used5,
  aimingFantasy,  ///< B29: its grenade will attack on the dragon's row.
  attacksMade,    ///< B25
  blowsOwed,      ///< B27: blows of its next attack that it has given up.
  struckAt,       ///< B24: whom it has attacked in this go round, plus one.
  shattered,      ///< B27: a bit for each slot of its kit.
  foe0,           ///< B24: pieces that it has fought in this round, plus one,
  foe1,
  foe2,
  lastFoe0,  ///< and in the round before.
  lastFoe1,
  lastFoe2,
  charged,   ///< B15: 1 during its charge, and 2 for the rest of the round.
  routed,    ///< B15: it failed to stand.
  fightRun,  ///< B16: rounds of combat in a row.
  weary,
  surprised,
  stillRun,  ///< B10: whole rounds spent planting stakes.
  stakes,    ///< B10: 1 while he is behind them, and 2 once he has left.
  taunted,
  goadedBy,  ///< B10: whom he must charge, plus one.
  driven,    ///< B30: ordinary hits taken over the battle.
  // In front of a player.
  initiative,
  delaying,
  standingOrder,
  bloodied,  ///< B18: he lost a piece or a man in this round.
  // In front of a player, under Bravado! command.
  bid,
  pluckSpent,
  turnsDone,
  // On a commander.
  activations,
  exhausted,
  restored,
  // On a piece that he commands.
  commanded,  ///< V5: it may take an order in this phase.
  grade,      ///< V16: 0 is A.
  scarred,    ///< V17: it has been at C or D.
  formed,
  firedBack,  ///< V15: it has fired at a charger in this phase.
  halfMoved,  ///< V11: 1 while it may still fire after its move in this phase, and 2 once it has.
  // On a soldier in a warband.
  captain,  ///< W1: 1 for a captain, and 2 once V7 has removed him as one.
  follows,  ///< W3: the captain whose orders it takes in this turn, plus one.
  nocked,   ///< W3: it has a second arrow to shoot.
  shotAt,   ///< W2
  tested,   ///< W5: it has checked morale in this phase.
  stirred,  ///< V17: it has moved in this turn.
  loosed,   ///< W3: 1 once it has shot in this phase, and 2 if it advanced too late to.
  // On a soldier, in either game.
  atBay,  ///< B30: it fights to the death.

  // On any piece, in a scenario that tells a story.
  posted,  ///< F16: the scenario has placed it.
  ward,    ///< F16: it makes no attacks.

  handled,  ///< F15: it has opened, shut or battered a door in this phase.
  laden,    ///< F17: it bears a prize.

  // B37: on a soldier.
  inspired,
  anointed,
  heartened,
  hallowed,   ///< He stands in his ring.
  blessings,  ///< Those that he has given.

  // In a delve.
  van,      ///< D2: the higher, the nearer the front.
  exposed,  ///< D3: it attacked in the last round.
  lurking,  ///< D9: the room that it has held against the party, plus one.
  past,     ///< It was lost in an earlier fight.

  // V20, V21
  settled,  ///< It has Formed since it last moved, and has a trait that goes by that.
  riding,   ///< The move of the transport that it may use in this phase, in inches.
  poor,
  brilliant,

  ordered,      ///< W8: it has taken its order for this turn.
  ordersGiven,  ///< W8: in front of a player, in this phase.
};
constexpr std::string_view namesOf(Marker) {
  return "quarry done moved shot fought damage tally parting in-hand drew moved-first broke-off attack-spent "
         "must-check wavering crossbow-empty gun-empty fired aiming-at aiming-with used-0 used-1 used-2 used-3 used-4 "
         "used-5 aiming-fantasy attacks-made blows-owed struck-at shattered foe-0 foe-1 foe-2 last-foe-0 last-foe-1 "
         "last-foe-2 charged routed fight-run weary surprised still-run stakes taunted goaded-by driven "
         "initiative delaying standing-order bloodied bid pluck-spent turns-done activations exhausted restored "
         "commanded grade scarred formed fired-back half-moved captain follows nocked shot-at tested stirred loosed "
         "at-bay posted ward handled laden inspired anointed heartened hallowed blessings van exposed lurking past "
         "settled riding poor brilliant ordered orders-given";
}

/// The marker so many places after the first of a numbered run.
constexpr Marker nth(Marker first, int places) { return static_cast<Marker>(static_cast<int>(first) + places); }

struct Markers {
  std::array<std::uint8_t, countOf<Marker>> counts{};

  bool operator==(const Markers&) const = default;
  int operator[](Marker marker) const { return counts[indexOf(marker)]; }
  void set(Marker marker, int count) { counts[indexOf(marker)] = static_cast<std::uint8_t>(std::clamp(count, 0, 255)); }
};

}  // namespace mettle
