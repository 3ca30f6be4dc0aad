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
};
constexpr std::string_view namesOf(Marker) {
  return "quarry done moved shot fought damage tally parting in-hand drew moved-first broke-off attack-spent "
         "must-check wavering crossbow-empty gun-empty fired aiming-at aiming-with used-0 used-1 used-2 used-3 used-4 "
         "used-5 initiative delaying standing-order bloodied bid pluck-spent turns-done activations exhausted restored "
         "commanded grade scarred formed fired-back half-moved";
}

struct Markers {
  std::array<std::uint8_t, countOf<Marker>> counts{};

  bool operator==(const Markers&) const = default;
  int operator[](Marker marker) const { return counts[indexOf(marker)]; }
  void set(Marker marker, int count) { counts[indexOf(marker)] = static_cast<std::uint8_t>(std::clamp(count, 0, 255)); }
};

}  // namespace mettle
