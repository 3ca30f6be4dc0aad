// B11, B12, B19: whose turn it is, and how one phase leads to the next.
#include <tuple>

#include "core/sorting.hpp"
#include "engine/storyteller.hpp"
#include "games/brigandine/delve_fights.hpp"
#include "games/brigandine/game.hpp"

namespace mettle::brigandine {

Order initiativeOrder(const Table& table) {
  Order order;
  for (Seat seat = 0; seat < table.seats.size(); ++seat) order.push_back(seat);
  const bool reversed = table.round > 0 && table.round % 2 == 0;
  sortBy(order, [&](Seat seat) { return std::tuple(-table.seats[seat][Marker::initiative], reversed ? -seat : seat); });
  return order;
}

/// Goes on until a player has something to decide or dice are needed, so empty phases pass by themselves.
void Game::playOn() {
  while (!table().over() && step_.stage == Stage::choice) {
    if (combat_.isExploring()) {
      if (!exploreOn()) return;
      continue;
    }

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
    // Someone who has fallen to a tied player may yet strike back, and so make it a draw.
    const bool blowsToCome = !table().where([](const Piece& piece) { return piece.has(Marker::parting); }).empty();
    if (!blowsToCome && endsSuddenly({combat_.moves()[0] > 0, combat_.moves()[1] > 0})) continue;

    if (storyHasDice()) return;

    if (phase() == Phase::reactions) {
      beginPhase(table().round, Phase::declare);
    } else if ((phase() == Phase::artillery && nextGunner()) || turnHasBusiness()) {
      return;
    } else {
      endTurn();
    }
  }
}

/// F11, F18: lets the story go on, ends the battle if it has been won or lost, and returns whether it has. In a delve,
/// it is the fight that ends.
bool Game::endsSuddenly(std::array<bool, 2> mayHaveMoved) {
  unfoldStory(combat_);
  if (table().over()) return true;
  if (combat_.story().isDelve()) {
    if (!isFightOver(combat_)) return false;
    endFight(combat_);
    step_ = {};
    return true;
  }

  const std::optional<Outcome> outcome = table().round > 0 ? suddenOutcome(combat_, mayHaveMoved) : std::nullopt;
  if (outcome) combat_.happen(Ended{*outcome});
  return outcome.has_value();
}

/// At a real table, a player may have moved pieces that he has not entered.
void Game::pass() {
  std::array<bool, 2> mayHaveMoved{};
  for (const PieceId id : table().ofSeat(activeSeat())) mayHaveMoved[combat_.piece(id).side] = true;

  if (!isMovePhase() || !endsSuddenly(mayHaveMoved)) endTurn();
}

/// A player who has moved keeps the turn until he passes, so that his last move too can be undone.
bool Game::turnHasBusiness() const {
  const bool moving = isMovePhase();
  return std::ranges::any_of(table().ofSeat(activeSeat()), [&](PieceId id) {
    return (moving && combat_.piece(id).has(Marker::done) && !combat_.piece(id).has(Marker::charged)) || canAct(id);
  });
}

void Game::endTurn() {
  const auto own = table().ofSeat(activeSeat());
  if (isMovePhase() && !own.empty()) unfoldStory(combat_, moversOf(combat_.piece(own[0]).side));
  if (table().over()) return;
  const Order order = initiativeOrder(table());
  const std::size_t next = step_.turn + 1U;
  const auto initiative = [&](std::size_t turn) { return table().seats[order[turn]][Marker::initiative]; };
  if (next == order.size() || initiative(next) != initiative(step_.turn)) combat_.settle();
  if (next < order.size()) {
    step_.turn = static_cast<std::uint8_t>(next);
    return;
  }
  if (endsSuddenly({})) return;

  if (phase() == Phase::melee &&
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
  combat_.clear({Marker::done, Marker::tally, Marker::drew, Marker::struckAt, Marker::handled});
  if (next == Phase::artillery) combat_.clear({Marker::surprised, Marker::attacksMade, Marker::blowsOwed});
  combat_.happen(Began{static_cast<std::uint16_t>(round), static_cast<std::uint8_t>(next)});
  step_ = {};
}

void Game::closeRoundOf(PieceId id) {
  using enum Marker;
  const Piece& piece = combat_.piece(id);

  // A map knows of every move. At a real table, there may have been one that was not entered.
  const auto keptStill = [&](FactKind kind) {
    return combat_.holds({.kind = kind, .piece = id, .answer = 1}, [] { return true; });
  };

  // B21
  const bool hadTime = !piece.has(fired) && !piece.has(movedFirst) && !piece.has(fought);
  if (piece.has(gunEmpty) && hadTime && keptStill(FactKind::reloaded)) combat_.mark(id, gunEmpty, 0);

  const bool idle = !piece.has(moved) && !piece.has(shot) && !piece.has(fought);
  combat_.closeRound(id, piece.has(weary) && idle && keptStill(FactKind::rested));
}

void Game::endRound() {
  combat_.dismissDriven();
  if (combat_.story().isDelve()) closeFightRound(combat_);
  if (endsSuddenly({})) return;
  if (table().round == combat_.limit()) {
    combat_.happen(Ended{outcomeAtLimit(combat_, {combat_.losses(0), combat_.losses(1)})});
    return;
  }

  using enum Marker;
  for (const PieceId id : table().onField()) {
    if (table().round == 0) {
      combat_.mark(id, surprised, static_cast<int>(combat_.piece(id).side == options_.surprised));
    } else {
      closeRoundOf(id);
    }
  }
  combat_.clear({moved, movedFirst, brokeOff, shot, fired, fought, attackSpent, wavering, aimingAt, aimingWith,
                 aimingFantasy, charged, routed, taunted, goadedBy});
  beginRound();
}

void Game::beginRound() {
  beginPhase(table().round + 1, Phase::reactions);
  if (!options_.keepInitiative) combat_.clear({Marker::initiative});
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
