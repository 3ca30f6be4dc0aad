// The gate for a captain's orders, morale (W5), and what a phase and a turn leave behind (W2).
#include "games/warband/game.hpp"

namespace mettle::warband {

using namespace brigandine;
using bravado::Part;

namespace {

/// W3: peasants are asked for their nerve as they are activated; any other check is W5's.
constexpr int activationCheck = 2;

}  // namespace

Length commandRange(const Fray& fray, PieceId captain) {
  return fray.field().inches(
      2 * sides(fray.statCheck(captain, Test::initiative, fray.soldier(captain).die(Stat::iq)).dice.die));
}

Bounded<PieceId, maxPieces> commandableBy(const Fray& fray, PieceId captain) {
  const Piece& leader = fray.piece(captain);
  const Length range = commandRange(fray, captain);
  auto ids = fray.table().where([&](const Piece& piece) {
    const bool free = !piece.has(Marker::follows) || piece.named(Marker::follows) == captain;
    return &piece != &leader && piece.seat == leader.seat && free && !piece.standing() &&
           (fray.battlefield().offMap || fray.field().within(leader.body, piece.body, range));
  });
  ids.push_back(captain);
  return ids;
}

bool led(const Fray& fray, PieceId id) {
  return std::ranges::any_of(fray.table().ofSide(fray.piece(id).side), [&](PieceId other) {
    return fray.piece(other).standing() && (other == id || fray.inContact(other, id));
  });
}

void loseNerve(Combat& combat, PieceId id) {
  if (!bravado::dropGrades(combat, id, 1)) combat.happen(Left{id, Presence::fled});
}

Game::Game(Battlefield battlefield, const Forces& forces, std::span<const Side> sides)
    : CommandGame(forces.options.command),
      fray_(std::move(battlefield), {forces.rosters, sides, forces.classes, forces.options.manToMan, true}) {
  for (const Roster& roster : forces.rosters)
    require(!judgeCaptains(roster, forces.classes), "each warband needs two or three captains, who are not peasants");
}

void Game::beginOrders() {
  for (const PieceId id : commandableBy(fray_, captain())) {
    fray_.mark(id, Marker::commanded);
    if (fray_.classOf(id).is(Trait::levy)) fray_.mark(id, Marker::mustCheck, activationCheck);
  }
}

PieceId Game::nextToCheck() const {
  if (fray_.busy() && !fray_.paused()) return nobody;
  const auto owing = table().where([](const Piece& piece) { return piece.has(Marker::mustCheck); });
  return owing.empty() ? nobody : owing[0];
}

Prompt Game::orderPrompt() const {
  if (const PieceId id = nextToCheck(); id != nobody) return {Asking::dice, fray_.piece(id).seat, id, twoD6};
  return fray_.busy() ? fray_.prompt() : Prompt{Asking::orders, activeSeat()};
}

Verdict Game::judgeArrangement(const Action& action) const {
  return action.verb == Verb::standingOrder ? fray_.judge(action) : CommandGame::judgeArrangement(action);
}

Verdict Game::judgeOrders(const Action& action) const {
  if (fray_.answers(action)) return fray_.judge(action);
  return action.verb == Verb::pass ? Verdict{} : judgeOrder(action);
}

void Game::applyOrders(const Action& action) {
  const std::size_t seen = fray_.news().size();
  if (fray_.answers(action)) {
    fray_.apply(action, prompt().seat);
  } else if (action.verb == Verb::pass) {
    endCommandPart();
    return;
  } else {
    order(action);
  }
  if (commandStep().part == Part::orders) playOn(seen);
}

void Game::rollForOrders(const Faces& faces) {
  const std::size_t seen = fray_.news().size();
  const PieceId id = nextToCheck();
  id == nobody ? fray_.applyDice(faces) : rollMorale(id, faces);
  playOn(seen);
}

void Game::rollMorale(PieceId id, const Faces& faces) {
  const bool activating = fray_.piece(id).markers[Marker::mustCheck] == activationCheck;
  const Check check = fray_.moraleCheck(id, activating ? Test::waver : Test::nerve);
  const bool passed = total(faces) >= check.need;
  fray_.happen(Rolled{fray_.piece(id).seat, id, nobody, check, faces, static_cast<std::uint8_t>(passed)});
  fray_.mark(id, Marker::mustCheck, 0);
  if (!activating) fray_.mark(id, Marker::tested);
  if (passed) return;
  if (!activating) {
    loseNerve(fray_, id);
    return;
  }
  fray_.mark(id, Marker::commanded, 0);
  fray_.mark(id, Marker::follows, captain() + 1);
}

/// Calls for the checks that the news from `seen` on has earned, and goes on with the attack once they are made.
void Game::playOn(std::size_t seen) {
  for (bool going = true; going;) {
    for (const std::size_t end = fray_.news().size(); seen < end; ++seen) alarm(Event(fray_.news()[seen]));
    for (const PieceId id :
         table().where([](const Piece& piece) { return piece.has(Marker::mustCheck) && piece.has(Marker::tested); }))
      fray_.mark(id, Marker::mustCheck, 0);
    going = fray_.paused() && nextToCheck() == nobody;
    if (going) fray_.goOn();
  }
  if (fray_.busy()) return;
  fray_.dismissDriven();
  // The captain's order is the last, so with him gone there are no more.
  if (nextToCheck() == nobody && !fray_.onField(captain())) endCommandPart();
}

/// W5
void Game::alarm(const Event& event) {
  const auto check = [&](PieceId id) {
    if (fray_.onField(id) && !fray_.classOf(id).is(Trait::fearless) && !fray_.piece(id).has(Marker::tested))
      fray_.mark(id, Marker::mustCheck);
  };
  if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && hit->damage > 0) check(hit->piece);
  if (const auto* left = std::get_if<Left>(&event); left != nullptr && left->how == Presence::defeated) {
    for (const PieceId id : table().ofSide(fray_.piece(left->piece).side)) {
      if (fray_.range(id, left->piece) <= fray_.field().inches(6)) check(id);
    }
  }
}

/// W2: the phase was a round for each piece that was activated or attacked in it.
void Game::closePhase() {
  using enum Marker;
  for (const PieceId id : table().onField()) {
    const Piece& piece = fray_.piece(id);
    if (piece.has(moved)) fray_.mark(id, stirred);
    if (piece.has(done) || piece.has(fought) || piece.has(shotAt)) fray_.closeRound(id, piece.has(formed));
  }
  fray_.clear({done, tally, drew, moved, brokeOff, fought, attackSpent, attacksMade, blowsOwed, struckAt, charged,
               halfMoved, nocked, shotAt, tested, formed, mustCheck, bloodied});
}

void Game::closeTurn(Side side) {
  for (const PieceId id : table().ofSide(side)) {
    bravado::recover(fray_, id, led(fray_, id), !fray_.piece(id).has(Marker::stirred));
    for (const Marker marker : {Marker::stirred, Marker::follows, Marker::shot}) fray_.mark(id, marker, 0);
  }
}

void Game::restore(const Table& table, const Step& step) {
  fray_.restore(table, step.combat);
  restoreCommand(step.command);
  if (table.over()) return;
  require(!fray_.busy() || step.command.part == Part::orders, "an attack is under way outside a captain's orders");
  require(!fray_.paused() || nextToCheck() != nobody, "an attack has stopped for nothing");
}

}  // namespace mettle::warband
