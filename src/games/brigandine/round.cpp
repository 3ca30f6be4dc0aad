// B11, B12, B19: whose turn it is, and how one phase leads to the next.
#include <tuple>

#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Order initiativeOrder(const Table& table) {
  Order order;
  for (Seat seat = 0; seat < table.seats.size(); ++seat) order.push_back(seat);
  const bool reversed = table.round > 0 && table.round % 2 == 0;
  std::ranges::sort(order, {}, [&](Seat seat) {
    return std::tuple(-table.seats[seat][Marker::initiative], reversed ? -seat : seat);
  });
  return order;
}

/// Goes on until a player has something to decide or dice are needed, so empty phases pass by themselves.
void Game::playOn() {
  while (!table().over() && step_.stage == Stage::choice) {
    if (combat_.busy()) {
      if (!combat_.paused()) return;
      const PieceId target = combat_.step().onset.other;
      if (combat_.piece(target).has(Marker::mustCheck)) {
        step_ = {Stage::stand, step_.turn, target};
      } else {
        combat_.goOn();
      }
      continue;
    }
    combat_.dismissDriven();
    // Someone who has fallen to a tied player may yet strike back, and so make it a draw.
    const bool blowsToCome = !table().where([](const Piece& piece) { return piece.has(Marker::parting); }).empty();
    const auto outcome =
        blowsToCome || table().round == 0 ? std::nullopt : suddenOutcome(combat_.battlefield(), table());
    if (outcome) {
      combat_.happen(Ended{*outcome});
    } else if (phase() == Phase::reactions) {
      beginPhase(table().round, Phase::declare);
    } else if (gunsFireThemselves() ? nextGunner() : turnHasBusiness()) {
      return;
    } else {
      endTurn();
    }
  }
}

bool Game::mightActOffMap(PieceId id) const {
  const bool gunner = combat_.classOf(id).is(Trait::gunpowder);
  const Kit& kit = combat_.soldier(id).kit;
  const auto shoots = [&](Item item) {
    const Arm arm = armOf(item);
    return phase() == Phase::firstMissiles ? arm.isMissile() && arm.family != Family::gunpowder
                                           : arm.family == Family::bow;
  };
  const auto impetuous = [&](PieceId enemy) { return combat_.classOf(enemy).is(Trait::impetuous); };
  switch (phase()) {
    case Phase::declare: return gunner || std::ranges::any_of(table().enemiesOf(id), impetuous);
    case Phase::artillery: return gunner;
    case Phase::firstMissiles:
    case Phase::secondMissiles: return shoots(kit.inHand) || std::ranges::any_of(kit.carried, shoots);
    default: return true;
  }
}

/// A player who has moved keeps the turn until he passes, so that his last move too can be undone.
bool Game::turnHasBusiness() const {
  const bool moving = phase() == Phase::firstMove || phase() == Phase::secondMove;
  return std::ranges::any_of(table().ofSeat(activeSeat()), [&](PieceId id) {
    if (combat_.battlefield().offMap) return mightActOffMap(id);
    return (moving && combat_.piece(id).has(Marker::done) && !combat_.piece(id).has(Marker::charged)) || canAct(id);
  });
}

void Game::endTurn() {
  const Order order = initiativeOrder(table());
  const std::size_t next = step_.turn + 1U;
  const auto initiative = [&](std::size_t turn) { return table().seats[order[turn]][Marker::initiative]; };
  if (next == order.size() || initiative(next) != initiative(step_.turn)) combat_.settle();
  if (next < order.size()) {
    step_.turn = static_cast<std::uint8_t>(next);
  } else if (const auto outcome = suddenOutcome(combat_.battlefield(), table()); outcome && table().round > 0) {
    combat_.happen(Ended{*outcome});
  } else if (phase() == Phase::melee &&
             std::ranges::any_of(table().pieces, [](const Piece& piece) { return piece.has(Marker::struckAt); })) {
    // B24: they go round again for as long as anyone attacks.
    combat_.clear({Marker::done, Marker::struckAt});
    step_.turn = 0;
  } else if (phase() == Phase::deployment || phase() == Phase::secondMissiles) {
    endRound();
  } else {
    beginPhase(table().round, static_cast<Phase>(table().phase + 1));
  }
}

void Game::beginPhase(int round, Phase next) {
  combat_.clear({Marker::done, Marker::tally, Marker::drew, Marker::struckAt});
  if (next == Phase::artillery) combat_.clear({Marker::surprised, Marker::attacksMade, Marker::blowsOwed});
  combat_.happen(Began{static_cast<std::uint16_t>(round), static_cast<std::uint8_t>(next)});
  step_ = {};
}

void Game::endRound() {
  if (table().round == combat_.battlefield().goals.limit) {
    combat_.happen(Ended{outcomeAtLimit(combat_.battlefield(), table(), {combat_.losses(0), combat_.losses(1)})});
    return;
  }
  using enum Marker;
  for (const PieceId id : table().onField()) {
    const Piece& piece = combat_.piece(id);
    if (table().round == 0) {
      combat_.mark(id, surprised, static_cast<int>(piece.side == options_.surprised));
      continue;
    }
    // B21
    if (!piece.has(fired) && !piece.has(movedFirst) && !piece.has(fought)) combat_.mark(id, gunEmpty, 0);
    combat_.closeRound(id, !piece.has(moved) && !piece.has(shot) && !piece.has(fought));
  }
  combat_.clear({moved, movedFirst, brokeOff, shot, fired, fought, attackSpent, wavering, aimingAt, aimingWith,
                 aimingFantasy, charged, routed, taunted, goadedBy});
  beginPhase(table().round + 1, Phase::reactions);
  if (!options_.keepInitiative) combat_.clear({initiative});
  nextInitiative(0);
}

/// B12: a bit for each tied player who has yet to make his attacks of this phase.
std::uint8_t Game::tiedAfter(Seat seat) const {
  unsigned tied = 0;
  bool after = false;
  for (const Seat other : initiativeOrder(table())) {
    if (after && table().seats[other][Marker::initiative] == table().seats[seat][Marker::initiative])
      tied |= 1U << other;
    after = after || other == seat;
  }
  return static_cast<std::uint8_t>(tied);
}

}  // namespace mettle::brigandine
