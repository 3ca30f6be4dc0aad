#pragma once

#include <concepts>

#include "engine/event.hpp"
#include "engine/scene.hpp"

namespace mettle {

/// What a game has stopped for.
enum class Asking : std::uint8_t {
  nothing,
  dice,
  deployment,
  declaration,
  moves,
  shots,
  melee,
  defence,
  bid,
  commander,
  commanderMove,
  orders,
  pluck,
  /// F13: only a match stops for these.
  facts,
  exploring,
};
constexpr std::string_view namesOf(Asking) {
  return "nothing dice deployment declaration moves shots melee defence bid commander commander-move orders pluck "
         "facts exploring";
}

struct Prompt {
  /// `nothing` once the battle is over.
  Asking asking = Asking::nothing;
  Seat seat = nobody;
  /// The piece that the question is about, if it is about one.
  PieceId piece = nobody;
  /// What to throw, when dice are asked for.
  Throw dice;

  bool operator==(const Prompt&) const = default;
  bool isChoice() const { return asking != Asking::nothing && asking != Asking::dice && asking != Asking::facts; }
};

enum class Verb : std::uint8_t {
  pass,           ///< Finishes the player's part of a phase, or declines what is offered.
  concede,        ///< `value` is the side.
  place,          ///< Deploys `piece` at the end of `path`.
  move,           ///< `piece` goes along `path`, which is empty off the map.
  draw,           ///< `piece` takes slot `value` of its kit in hand.
  reload,         ///< `piece` reloads.
  declare,        ///< `piece` aims slot `value` of its kit at `target`.
  shoot,          ///< `piece` shoots `target`.
  strike,         ///< `piece` attacks `target` in melee.
  defend,         ///< Takes the defensive action on offer.
  delay,          ///< `value` is 1 to take a 1 for the next initiative.
  standingOrder,  ///< `value` is the order.
  bid,            ///< `value` is the Bravado Number. The match keeps it until all are in.
  pick,           ///< `piece` is the commander.
  charge,         ///< `piece` charges `target`.
  form,           ///< `piece` forms up.
  face,           ///< `piece` takes the facing that is the one point of `path`.
  pluck,          ///< Spends a marker to roll again.
  taunt,          ///< `piece` taunts `target`.
  // From here on, the field actions that every game has.
  open,      ///< `piece` opens the door at the one point of `path`,
  shut,      ///< or shuts it,
  batter,    ///< or tries to break it.
  take,      ///< `piece` picks up the prize whose index is `value`.
  release,   ///< `piece` frees the prisoner `target`.
  withdraw,  ///< `piece` leaves the field.
  aid,       ///< In a game of soldiers, `piece` gives `target` the song or blessing that is `value`.

  explore,  ///< In a delve, the venture that is `value`, whose subject is `target`. It is no field action.
};

constexpr std::string_view namesOf(Verb) {
  return "pass concede place move draw reload declare shoot strike defend delay standing-order bid pick charge form "
         "face pluck taunt open shut batter take release withdraw aid explore";
}
constexpr bool isByMissile(Verb verb) { return verb == Verb::shoot || verb == Verb::declare; }
constexpr bool isFieldAction(Verb verb) { return verb >= Verb::open && verb <= Verb::aid; }

/// A player's answer to a prompt.
struct Action {
  Verb verb = Verb::pass;
  PieceId piece = nobody;
  PieceId target = nobody;
  std::uint8_t value = 0;
  Path path;
  /// B29: the attack is by Fantasy Combat, where that is a choice.
  bool fantasy = false;

  bool operator==(const Action&) const = default;
};

/// F11: a player may concede at any time.
inline Objection judgeConcession(const Action& action) {
  return action.value <= 1 ? Objection{} : Refusal{"F10", "There are two sides."};
}

/// F13
inline Objection judgeMoveOffMap(const Action& move) {
  return move.path.empty() ? Objection{} : Refusal{"F13", "There is no map to move on."};
}

/// A deterministic machine that stops whenever it needs a choice or a die. The screen, the computer and the tests
/// differ only in who answers. `apply` takes only what `judge` allows, and `applyDice` only what the prompt's dice
/// can show. The position is `table()` and `step()`; `restore` puts one back, and throws BadInput if it cannot be.
template <class G>
concept PlayableGame = requires(G game, const G view, const Action action, const Faces faces, const Table table) {
  { view.prompt() } -> std::same_as<Prompt>;
  { view.judge(action) } -> std::same_as<Objection>;
  game.apply(action);
  game.applyDice(faces);
  { view.table() } -> std::same_as<const Table&>;
  game.restore(table, view.step());
  game.moveNewsTo(std::declval<Events&>());
  { view.scene() } -> std::same_as<const Scene&>;
  { view.nameOf(PieceId{}) } -> std::same_as<const std::string&>;
  // Its phase is an enumeration with names.
  nameOf(view.phase());
  // Carries on from a position that the referee has changed.
  game.resume();
  // As `Scene::consult`.
  game.consult(std::shared_ptr<Witness>(), MoveCounts{});
  // As `Scene::forgetSecrets`.
  game.forgetSecrets();
  requires std::copyable<G>;
};

}  // namespace mettle
