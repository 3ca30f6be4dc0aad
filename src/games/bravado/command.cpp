#include "games/bravado/command.hpp"

namespace mettle::bravado {

Contest Contest::of(const Revealed& revealed) {
  Contest contest;
  for (std::size_t seat = 0; seat < maxSeats; ++seat) {
    const int bid = revealed.bids[seat];
    contest.ahead[seat] =
        bid == 0
            ? nobody
            : static_cast<std::uint8_t>(std::ranges::count_if(revealed.bids, [&](int other) { return other > bid; }));
  }
  return contest;
}

Bounded<Seat, maxSeats> Contest::leaders() const {
  Bounded<Seat, maxSeats> seats;
  for (Seat seat = 0; seat < maxSeats; ++seat) {
    if (ahead[seat] != nobody && ahead[seat] == std::ranges::min(ahead)) seats.push_back(seat);
  }
  return seats;
}

Seat Contest::roller() const {
  const auto tied = leaders();
  const Seat* next = std::ranges::find_if(tied, [&](Seat seat) { return rolls[seat] == 0; });
  return tied.size() > 1 && next != tied.end() ? *next : nobody;
}

void Contest::roll(int face) {
  rolls[roller()] = static_cast<std::uint8_t>(face);
  if (roller() != nobody) return;
  const auto tied = leaders();
  for (const Seat seat : tied) {
    ahead[seat] = static_cast<std::uint8_t>(
        ahead[seat] + std::ranges::count_if(tied, [&](Seat other) { return rolls[other] > rolls[seat]; }));
  }
  rolls = {};
}

int Contest::remaining() const { return maxSeats - static_cast<int>(std::ranges::count(ahead, nobody)); }

Bounded<PieceId, maxPieces> commandersOf(const Table& table, Seat seat) {
  return table.where([=](const Piece& piece) { return piece.leads() && piece.seat == seat; });
}

Objection judgePick(const Table& table, const CommandRules& rules, Seat seat, PieceId commander) {
  if (!commandersOf(table, seat).contains(commander)) return Refusal{"V4", "Pick one of your own commanders."};
  if (rules.simple && table.pieces[commander].has(Marker::activations)) {
    return Refusal{"V10", "Under Simple Bravado each commander acts once a turn."};
  }
  return {};
}

bool bids(const Table& table, const CommandRules& rules, Seat seat) {
  return std::ranges::any_of(commandersOf(table, seat), [&](PieceId id) { return !judgePick(table, rules, seat, id); });
}

Objection judgeYield(const Table& table, const Contest& contest, Seat seat) {
  if (!std::ranges::all_of(commandersOf(table, seat),
                           [&](PieceId id) { return table.pieces[id].has(Marker::activations); })) {
    return Refusal{"V4", "Only a player whose commanders all have activation markers may yield."};
  }
  return contest.remaining() > 1 ? Objection{} : Refusal{"V4", "The last in order may not yield."};
}

Check bravadoCheck(const Table& table, PieceId commander) {
  const Piece& piece = table.pieces[commander];
  const int markers = std::min(piece.markers[Marker::activations], 99);
  Check check{Test::bravado, oneD6,
              static_cast<std::int8_t>(bravadoNeed(table.seats[piece.seat][Marker::bid], handicapOf(piece)))};
  if (markers > 0) check.add(Cause::activationMarkers, -markers);
  if (ratingOf(piece) != 0) check.add(Cause::rating, ratingOf(piece));
  return check;
}

bool knownOutOfPluck(const Table& table, Seat seat) {
  const auto started = std::ranges::count_if(
      table.pieces, [&](const Piece& piece) { return piece.beganLeading() && piece.seat == seat; });
  return table.seats[seat][Marker::pluckSpent] >= pluckFor(6) * started;
}

void endCommand(Scene& scene, PieceId commander, bool passed) {
  if (!passed && scene.piece(commander).has(Marker::restored)) {
    // W6: a captain stays, as an ordinary soldier.
    scene.piece(commander).commander ? scene.happen(Left{commander, Presence::defeated})
                                     : scene.mark(commander, Marker::captain, 2);
    return;
  }
  if (!passed) scene.mark(commander, Marker::exhausted);
  scene.mark(commander, Marker::activations, scene.piece(commander).markers[Marker::activations] + 1);
}

std::array<bool, 2> turnEnds(const Table& table, const CommandRules& rules) {
  std::array<bool, 2> marked{true, true};
  for (const Piece& piece : table.pieces) {
    if (piece.present() && piece.leads() && !piece.has(Marker::activations)) marked[piece.side] = false;
  }
  if (rules.turnEnd == TurnEnd::shortAggressive) return marked;
  const bool over = rules.turnEnd == TurnEnd::whole ? marked[0] && marked[1] : marked[0] || marked[1];
  return {over, over};
}

int standingOf(const Table& table, Side side) {
  return static_cast<int>(
      table.where([=](const Piece& piece) { return piece.standing() && piece.side == side; }).size());
}

}  // namespace mettle::bravado
