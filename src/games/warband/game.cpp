// The gate for a captain's orders, morale (W5), and what a phase and a turn leave behind (W2).
#include "games/warband/game.hpp"

namespace mettle::warband {

using namespace brigandine;
using bravado::Part;

namespace {

/// W3: peasants are asked for their nerve as they are activated; any other check is W5's.
constexpr int activationCheck = 2;

}  // namespace

Length commandRange(const SoldierScene& troops, PieceId captain) {
  return troops.field().inches(
      2 * sides(troops.statCheck(captain, Test::initiative, troops.soldier(captain).die(Stat::iq)).dice.die));
}

Bounded<PieceId, maxPieces> commandableBy(const SoldierScene& troops, PieceId captain) {
  const Piece& leader = troops.piece(captain);
  const Length range = commandRange(troops, captain);

  Bounded<PieceId, maxPieces> ids;
  for (const PieceId id : troops.table().ofSeat(leader.seat)) {
    const Piece& piece = troops.piece(id);
    const bool free = !piece.has(Marker::follows) || piece.named(Marker::follows) == captain;
    if (id != captain && free && !piece.has(Marker::ordered) && !piece.standing() &&
        troops.inCommand(id, captain, range))
      ids.push_back(id);
  }
  if (!leader.has(Marker::ordered)) ids.push_back(captain);
  return ids;
}

bool led(const SoldierScene& troops, PieceId id) {
  const Piece& self = troops.piece(id);
  if (self.standing()) return true;

  const auto captains =
      troops.table().where([&](const Piece& other) { return other.standing() && other.side == self.side; });
  const auto touches = [&](PieceId captain) { return troops.inContact(captain, id); };
  return !captains.empty() && troops.holds({FactKind::led, id}, [&] { return std::ranges::any_of(captains, touches); });
}

void loseNerve(Combat& combat, PieceId id) {
  if (!bravado::dropGrades(combat, id, 1)) combat.happen(Left{id, Presence::fled});
}

Game::Game(Battlefield battlefield, const Forces& forces, std::span<const Side> sides)
    : CommandGame(forces.options.command),
      combat_(std::move(battlefield),
              {forces.rosters, sides, forces.classes, forces.options.melee, true, forces.options.longGame}),
      longGame_(forces.options.longGame) {
  for (const Roster& roster : forces.rosters)
    require(!judgeCaptains(roster, forces.classes), "each warband needs two or three captains, who are not peasants");
}

void Game::beginOrders() {
  for (const PieceId id : commandableBy(combat_, captain())) {
    combat_.mark(id, Marker::commanded);
    if (combat_.classOf(id).is(Trait::levy)) combat_.mark(id, Marker::mustCheck, activationCheck);
  }
}

PieceId Game::nextToCheck() const {
  if (combat_.busy() && !combat_.paused()) return nobody;
  const auto owing = table().where([](const Piece& piece) { return piece.has(Marker::mustCheck); });
  return owing.empty() ? nobody : owing[0];
}

Prompt Game::orderPrompt() const {
  if (const PieceId id = nextToCheck(); id != nobody) return {Asking::dice, combat_.piece(id).seat, id, twoD6};
  return combat_.busy() ? combat_.prompt() : Prompt{Asking::orders, activeSeat()};
}

Objection Game::judgeArrangement(const Action& action) const {
  return action.verb == Verb::standingOrder ? combat_.judge(action) : CommandGame::judgeArrangement(action);
}

Objection Game::judgeOrders(const Action& action) const {
  if (combat_.answers(action)) return combat_.judge(action);
  return action.verb == Verb::pass ? Objection{} : judgeOrder(action);
}

void Game::applyOrders(const Action& action) {
  const std::size_t seen = combat_.news().size();
  if (combat_.answers(action)) {
    combat_.apply(action, prompt().seat);
  } else if (action.verb == Verb::pass) {
    endCommandPart();
    return;
  } else {
    order(action);
  }
  if (commandStep().part == Part::orders) playOn(seen);
}

void Game::rollForOrders(const Faces& faces) {
  const std::size_t seen = combat_.news().size();
  const PieceId id = nextToCheck();
  if (id == nobody) {
    combat_.applyDice(faces);
  } else {
    rollMorale(id, faces);
  }
  playOn(seen);
}

void Game::rollMorale(PieceId id, const Faces& faces) {
  const bool activating = combat_.piece(id).markers[Marker::mustCheck] == activationCheck;
  const Check check = combat_.moraleCheck(id, activating ? Test::waver : Test::nerve);
  const bool passed = total(faces) >= check.need;
  combat_.happen(Rolled{combat_.piece(id).seat, id, nobody, check, faces, static_cast<std::uint8_t>(passed)});
  combat_.mark(id, Marker::mustCheck, 0);
  if (!activating) combat_.mark(id, Marker::tested);
  if (passed) return;
  if (!activating) {
    loseNerve(combat_, id);
    return;
  }
  combat_.mark(id, Marker::commanded, 0);
  combat_.mark(id, Marker::follows, captain() + 1);
}

/// Calls for the checks that the news from `seen` on has earned, and goes on with the attack once they are made.
void Game::playOn(std::size_t seen) {
  for (bool going = true; going;) {
    for (const std::size_t end = combat_.news().size(); seen < end; ++seen) alarm(Event(combat_.news()[seen]));
    for (const PieceId id :
         table().where([](const Piece& piece) { return piece.has(Marker::mustCheck) && piece.has(Marker::tested); }))
      combat_.mark(id, Marker::mustCheck, 0);
    going = combat_.paused() && nextToCheck() == nobody;
    if (going) combat_.goOn();
  }
  if (combat_.busy()) return;

  // With the captain gone there are no more orders.
  if (nextToCheck() == nobody && !combat_.onField(captain())) endCommandPart();
}

/// W5
void Game::alarm(const Event& event) {
  const auto mayBeShaken = [&](PieceId id) {
    const Piece& piece = combat_.piece(id);
    return piece.present() && !combat_.fearless(id) && !piece.has(Marker::tested) && !piece.has(Marker::mustCheck);
  };

  const auto* hit = std::get_if<Hit>(&event);
  if (hit != nullptr && hit->damage > 0 && mayBeShaken(hit->piece)) combat_.mark(hit->piece, Marker::mustCheck);

  const auto* left = std::get_if<Left>(&event);
  if (left == nullptr || left->how != Presence::defeated) return;

  for (const PieceId id : table().ofSide(combat_.piece(left->piece).side)) {
    const Fact question{.kind = FactKind::nearFallen, .piece = id, .other = left->piece, .answer = 1};
    const auto isNear = [&] { return combat_.range(id, left->piece) <= combat_.field().inches(6); };
    if (mayBeShaken(id) && combat_.holds(question, isNear)) combat_.mark(id, Marker::mustCheck);
  }
}

/// W2: the phase was a round for each piece that was activated or attacked in it.
void Game::closePhase() {
  combat_.dismissDriven();

  using enum Marker;
  for (const PieceId id : table().onField()) {
    const Piece& piece = combat_.piece(id);
    if (piece.has(moved)) combat_.mark(id, stirred);
    if (piece.has(done) || piece.has(fought) || piece.has(shotAt)) combat_.closeRound(id, piece.has(formed));
  }
  combat_.clear({done,        tally,     drew,      moved,    brokeOff,  fought,     attackSpent,
                 attacksMade, blowsOwed, struckAt,  charged,  halfMoved, nocked,     shotAt,
                 tested,      formed,    mustCheck, bloodied, loosed,    ordersGiven});
}

void Game::closeTurn(Side side) {
  for (const PieceId id : table().ofSide(side)) {
    bravado::recover(combat_, id, combat_.piece(id).has(Marker::stirred), [&] { return led(combat_, id); });
    for (const Marker marker : {Marker::stirred, Marker::follows, Marker::shot, Marker::ordered})
      combat_.mark(id, marker, 0);
  }

  for (Seat seat = 0; longGame_ && seat < table().seats.size(); ++seat) {
    const auto pieces = table().ofSeat(seat);
    if (!pieces.empty() && combat_.piece(pieces[0]).side == side) replaceCaptain(seat);
  }
}

/// W8: the cleverest who is fit to steps up beside a lone captain.
void Game::replaceCaptain(Seat seat) {
  if (bravado::commandersOf(table(), seat).size() != 1) return;

  PieceId best = nobody;
  for (const PieceId id : table().ofSeat(seat)) {
    const Piece& piece = combat_.piece(id);
    const bool fit = !piece.has(Marker::captain) && !piece.has(Marker::ward) && piece.grade() < Grade::D &&
                     !judgeCaptain(combat_.soldier(id), combat_.classOf(id));
    if (fit && (best == nobody || combat_.soldier(id).die(Stat::iq) > combat_.soldier(best).die(Stat::iq))) best = id;
  }
  if (best != nobody) combat_.mark(best, Marker::captain);
}

void Game::restore(const Table& table, const Step& step) {
  combat_.restore(table, step.combat);
  restoreCommand(step.command);
  if (table.over()) return;
  require(!combat_.busy() || step.command.part == Part::orders, "an attack is under way outside a captain's orders");
  require(!combat_.paused() || nextToCheck() != nobody, "an attack has stopped for nothing");
}

}  // namespace mettle::warband
