// Phase 1: initiative (B12), then morale (B18), then the peasants' nerve (B10).
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Verdict Game::judgeDelay() const {
  if (options_.keepInitiative && table().round > 0) return Refusal{"B12", "This battle keeps the first round's order."};
  return {};
}

Check Game::initiativeCheck() const {
  Die best = Die::d0;
  for (const PieceId id : table().ofSeat(step_.turn)) best = std::max(best, fray_.soldier(id).die(Stat::iq));
  return {Test::initiative, {best, 1, true}};
}

void Game::nextInitiative(int seat) {
  for (; std::cmp_less(seat, table().seats.size()); ++seat) {
    const auto player = static_cast<Seat>(seat);
    if (table().ofSeat(player).empty()) continue;
    if (table().seats[player][Marker::delaying] == 0) {
      step_ = {Stage::initiative, player};
      return;
    }
    fray_.markSeat(player, Marker::initiative, 1);
  }
  fray_.clear({Marker::delaying});
  beginMorale();
}

void Game::rollInitiative(const Faces& faces) {
  record(initiativeCheck(), faces, 0, nobody, nobody);
  fray_.markSeat(step_.turn, Marker::initiative, faces[0]);
  nextInitiative(step_.turn + 1);
}

void Game::beginMorale() {
  std::array<bool, 2> shaken{};
  for (const Piece& piece : table().pieces) {
    shaken[piece.side] = shaken[piece.side] || table().seats[piece.seat][Marker::bloodied] != 0;
  }
  fray_.clear({Marker::bloodied});
  for (Side side = 0; side < 2; ++side) {
    if (const Losses losses = fray_.losses(side); !shaken[side] || 2 * losses.lost < losses.of) continue;
    for (const PieceId id : table().ofSide(side)) {
      if (!fray_.classOf(id).is(Trait::fearless)) fray_.mark(id, Marker::mustCheck);
    }
  }
  nextMorale(Stage::morale);
}

/// Finds the next piece that owes a check, in initiative order.
void Game::nextMorale(Stage stage) {
  for (const Seat seat : initiativeOrder(table())) {
    for (const PieceId id : table().ofSeat(seat)) {
      if (!fray_.piece(id).has(Marker::mustCheck)) continue;
      step_ = {stage, 0, id};
      return;
    }
  }
  step_ = {};
  if (stage == Stage::waver || suddenOutcome(fray_.battlefield(), table())) return;
  for (const PieceId id : table().onField()) {
    if (fray_.classOf(id).is(Trait::levy)) fray_.mark(id, Marker::mustCheck);
  }
  nextMorale(Stage::waver);
}

void Game::rollMorale(const Faces& faces) {
  const PieceId id = step_.actor;
  const Check check = awaitedCheck();
  const bool passed = total(faces) >= check.need;
  record(check, faces, static_cast<int>(passed), id, nobody);
  fray_.mark(id, Marker::mustCheck, 0);
  if (!passed && step_.stage == Stage::morale) fray_.happen(Left{id, Presence::fled});
  if (!passed && step_.stage == Stage::waver) fray_.mark(id, Marker::wavering);
  nextMorale(step_.stage);
}

}  // namespace mettle::brigandine
