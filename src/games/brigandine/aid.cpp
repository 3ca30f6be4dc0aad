#include "games/brigandine/aid.hpp"

#include "engine/field_actions.hpp"

namespace mettle::brigandine {
namespace {

bool isWithinTouch(const SoldierScene& troops, PieceId giver, PieceId other) {
  if (troops.offMap() || troops.isExploring()) return true;

  const Body from = troops.piece(giver).body;
  const Body to = troops.piece(other).body;
  return troops.field().within(from, to, troops.field().inches(2)) && !troops.field().barred(from.at, to.at);
}

bool facesMonsters(const SoldierScene& troops, PieceId id) {
  return std::ranges::any_of(troops.table().enemiesOf(id),
                             [&](PieceId enemy) { return troops.classOf(enemy).monster.has_value(); });
}

Objection judgeSong(const SoldierScene& troops, const Action& action) {
  if (!troops.classOf(action.piece).is(Trait::sings)) return Refusal{"B37", "Only a Bard's song inspires."};
  if (action.target == action.piece || troops.piece(action.target).has(Marker::inspired))
    return Refusal{"B37", "The song is for a friend who has not got it already."};
  return {};
}

Objection judgeBlessing(const SoldierScene& troops, const Action& action) {
  if (blessingsLeft(troops, action.piece) == 0) return Refusal{"B37", "There is no blessing left to give."};
  if (!isWithinTouch(troops, action.piece, action.target)) return Refusal{"B37", "A blessing is given from within 2″."};

  const Piece& other = troops.piece(action.target);
  const Sheet sheet = troops.sheet(action.target);
  bool helps = false;
  switch (static_cast<Aid>(action.value)) {
    case Aid::chrism:
      if (troops.table().round > 1) return Refusal{"B37", "Anointing is done before a fight, or in its first round."};
      helps = sheet.simul < sheet.def && !troops.isUnit(action.target);
      break;
    case Aid::unction: helps = other.has(Marker::damage); break;
    case Aid::eucharist: helps = !troops.fearless(action.target); break;
    case Aid::ring:
      helps = action.target == action.piece && !other.has(Marker::hallowed) && facesMonsters(troops, action.piece);
      break;
    case Aid::song: break;
  }
  return helps ? Objection{} : Refusal{"B37", "That blessing would do that piece no good."};
}

Objection judgeAid(const SoldierScene& troops, const Action& action) {
  const bool isForFriend =
      troops.onField(action.target) && troops.piece(action.target).side == troops.piece(action.piece).side;
  if (action.value >= countOf<Aid> || !isForFriend) return Refusal{"B37", "Aid is for a friend on the field."};
  if (troops.engaged(action.piece)) return Refusal{"B37", "There is no time for that in contact with an enemy."};

  return static_cast<Aid>(action.value) == Aid::song ? judgeSong(troops, action) : judgeBlessing(troops, action);
}

void giveAid(SoldierScene& troops, const Action& action) {
  const PieceId other = action.target;

  switch (static_cast<Aid>(action.value)) {
    case Aid::song:
      for (const PieceId ally : troops.table().ofSide(troops.piece(other).side))
        troops.mark(ally, Marker::inspired, static_cast<int>(ally == other));
      return;
    case Aid::chrism: troops.mark(other, Marker::anointed); break;
    case Aid::unction: troops.mark(other, Marker::damage, troops.piece(other).markers[Marker::damage] - 1); break;
    case Aid::eucharist: troops.mark(other, Marker::heartened); break;
    case Aid::ring: troops.mark(other, Marker::hallowed); break;
  }
  spendBlessings(troops, action.piece, 1);
}

}  // namespace

int blessingsLeft(const SoldierScene& troops, PieceId id) {
  if (!troops.classOf(id).is(Trait::blesses)) return 0;
  return std::max(0, (2 * troops.soldier(id).rank) - 1 - troops.piece(id).markers[Marker::blessings]);
}

void spendBlessings(SoldierScene& troops, PieceId priest, int count) {
  troops.mark(priest, Marker::blessings, troops.piece(priest).markers[Marker::blessings] + count);
}

std::vector<Action> aidsOf(const SoldierScene& troops, PieceId id) {
  std::vector<Action> aids;
  if (!troops.classOf(id).is(Trait::sings) && blessingsLeft(troops, id) == 0) return aids;

  for (const Aid aid : valuesOf<Aid>) {
    for (const PieceId other : troops.table().ofSide(troops.piece(id).side)) {
      const Action action{Verb::aid, id, other, static_cast<std::uint8_t>(aid)};
      if (!judgeAid(troops, action)) aids.push_back(action);
    }
  }
  return aids;
}

Objection judgeFreeAction(const SoldierScene& troops, const Action& action) {
  if (action.verb == Verb::aid) return judgeAid(troops, action);
  if (troops.classOf(action.piece).is(Trait::hound) && action.verb != Verb::withdraw)
    return Refusal{"B36", "A dog has no hands."};

  return judgeFieldAction(troops, action);
}

void takeFreeAction(SoldierScene& troops, const Action& action) {
  if (action.verb == Verb::aid) {
    giveAid(troops, action);
  } else {
    takeFieldAction(troops, action);
  }
}

}  // namespace mettle::brigandine
