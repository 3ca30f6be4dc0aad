// Initiative (B12), and every morale check: a side's (B18), peasants' and a taunted Knight's (B10), and standing (B15).
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Objection Game::judgeDelay() const {
  if (options_.keepInitiative && table().round > 0) return Refusal{"B12", "This battle keeps the first round's order."};
  return {};
}

Check Game::initiativeCheck() const {
  Check best{Test::initiative, {Die::d0, 1, true}};
  for (const PieceId id : table().ofSeat(step_.turn)) {
    const Check check = combat_.statCheck(id, Test::initiative, combat_.soldier(id).die(Stat::iq));
    if (check.dice.die > best.dice.die) best = check;
  }
  return best;
}

void Game::nextInitiative(int seat) {
  for (; std::cmp_less(seat, table().seats.size()); ++seat) {
    const auto player = static_cast<Seat>(seat);
    const auto pieces = table().ofSeat(player);
    // One who has an initiative already has kept it from an earlier round.
    if (pieces.empty() || combat_.piece(pieces[0]).has(Marker::surprised) ||
        table().seats[player][Marker::initiative] > 0)
      continue;
    if (table().seats[player][Marker::delaying] == 0) {
      step_ = {Stage::initiative, player};
      return;
    }
    combat_.markSeat(player, Marker::initiative, 1);
  }
  combat_.clear({Marker::delaying});
  beginMorale();
}

bool facesMorale(const SoldierScene& troops, Side side) {
  const Losses losses = troops.losses(side);
  return 2 * losses.lost >= losses.of && std::ranges::any_of(troops.table().pieces, [&](const Piece& piece) {
           return piece.side == side && troops.table().seats[piece.seat][Marker::bloodied] != 0;
         });
}

void Game::beginMorale() {
  for (Side side = 0; side < 2; ++side) {
    if (!facesMorale(combat_, side)) continue;
    for (const PieceId id : table().ofSide(side)) {
      if (!combat_.fearless(id)) combat_.mark(id, Marker::mustCheck);
    }
  }
  combat_.clear({Marker::bloodied});
  nextMorale(Stage::morale);
}

/// Finds the next piece that owes a check, in initiative order.
void Game::nextMorale(Stage stage) {
  for (const Seat seat : initiativeOrder(table())) {
    for (const PieceId id : table().ofSeat(seat)) {
      if (!combat_.piece(id).has(Marker::mustCheck)) continue;
      step_ = {stage, 0, id};
      return;
    }
  }
  step_ = {};
  if (stage == Stage::waver || suddenOutcome(combat_)) return;
  for (const PieceId id : table().onField()) {
    if (combat_.classOf(id).is(Trait::levy) && !combat_.piece(id).has(Marker::surprised))
      combat_.mark(id, Marker::mustCheck);
  }
  nextMorale(Stage::waver);
}

void rout(Combat& combat, PieceId /*target*/) { combat.giveWay(); }

void Game::rollMorale(bool passed) {
  const Step checked = std::exchange(step_, {Stage::choice, step_.turn});
  const PieceId id = checked.actor;
  combat_.mark(id, Marker::mustCheck, 0);
  switch (checked.stage) {
    case Stage::taunt:
      combat_.mark(id, Marker::taunted);
      if (passed) combat_.mark(id, Marker::goadedBy, checked.taunter + 1);
      break;
    case Stage::stand:
      if (!passed) rout(combat_, id);
      break;
    default:
      if (!passed && checked.stage == Stage::waver) combat_.mark(id, Marker::wavering);
      if (!passed && checked.stage == Stage::morale) combat_.happen(Left{id, Presence::fled});
      nextMorale(checked.stage);
  }
}

}  // namespace mettle::brigandine
