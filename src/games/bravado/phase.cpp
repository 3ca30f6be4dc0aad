// V3 to V10 and V19: one Bravado phase from the bids to the test, and the end of the turn and the battle.
#include "games/bravado/game.hpp"

namespace mettle::bravado {

void Game::begin(Phase phase, Stage stage) {
  if (phase != this->phase()) clash_.happen(Began{table().round, static_cast<std::uint8_t>(phase)});
  step_.stage = stage;
}

void Game::endDeployment() {
  if (++step_.seat == table().seats.size()) beginBids(1);
}

void Game::beginBids(int turn) {
  clash_.clear({Marker::bid, Marker::commanded, Marker::done, Marker::firedBack, Marker::halfMoved});
  clash_.happen(Began{static_cast<std::uint16_t>(turn), static_cast<std::uint8_t>(Phase::bid)});
  step_ = {Stage::bids};
}

void Game::reveal(const Revealed& revealed) {
  begin(Phase::reveal, Stage::pick);
  clash_.happen(revealed);
  step_.contest = Contest::of(revealed);
  settleContest();
}

void Game::settleContest() { step_.stage = step_.contest.roller() == nobody ? Stage::pick : Stage::rollOff; }

/// Picking `nobody` yields.
void Game::pick(PieceId commander) {
  if (commander == nobody) {
    clash_.markSeat(activeSeat(), Marker::bid, 0);
    step_.contest.ahead[activeSeat()] = nobody;
    settleContest();
    return;
  }
  step_ = {.commander = commander};
  begin(Phase::command, Stage::advance);
  clash_.mark(commander, Marker::commanded);
  if (clash_.piece(commander).has(Marker::exhausted)) {
    // V9
    clash_.mark(commander, Marker::exhausted, 0);
    clash_.mark(commander, Marker::restored);
    begin(Phase::test, Stage::bravadoTest);
  } else if (!clash_.options().efficiency) {
    beginOrders();
  }
}

void Game::beginOrders() {
  step_.stage = Stage::orders;
  const auto units = clash_.commandableBy(step_.commander);
  for (const PieceId unit : units) clash_.mark(unit, Marker::commanded);
  if (units.empty()) endOrders();
}

Courses Game::coursesOf(PieceId id) const {
  if (table().over() || !clash_.onField(id)) return {};
  if (!clash_.piece(id).commander)
    return step_.stage == Stage::orders && canAct(id) && !clash_.judgeFitness(id, Verb::move) ? clash_.moveCourses(id)
                                                                                              : Courses{};
  if (id != step_.commander || (step_.stage != Stage::advance && step_.stage != Stage::commanderMove)) return {};
  const Length whole = clash_.allowance(id);
  return {clash_.course(id, step_.stage == Stage::advance ? whole / 2 : whole - step_.spent, Contact::shunned)};
}

Verdict Game::judgeCommanderMove(const Action& action) const {
  if (action.verb != Verb::move || action.piece != step_.commander)
    return Refusal{"V6", "Only the commander may move now."};
  return mettle::judge(coursesOf(action.piece), action.path).refusal;
}

void Game::moveCommander(const Path& path) {
  if (!path.empty()) {
    step_.spent += mettle::judge(coursesOf(step_.commander), path).cost;
    clash_.happen(Moved{step_.commander, Gait::moved, path});
  }
  step_.stage == Stage::advance ? beginOrders() : begin(Phase::test, Stage::bravadoTest);
}

void Game::rollBravado(bool passed) {
  if (!passed && step_.stage == Stage::bravadoTest && !knownOutOfPluck(table(), activeSeat())) {
    step_.stage = Stage::pluck;
  } else {
    endPhase(passed);
  }
}

void Game::endPhase(bool passed) {
  endCommand(clash_, step_.commander, passed);
  if (const std::optional<Outcome> outcome = outcomeAfterPhase()) {
    clash_.happen(Ended{*outcome});
    return;
  }
  const std::array<bool, 2> ends = turnEnds(table(), clash_.options().command);
  int turnsDone = table().round - 1;
  for (const Side side : {Side{0}, Side{1}}) {
    if (!ends[side]) continue;
    clash_.endTurnOf(side);
    // A side's turns are counted at its first seat.
    const Seat seat = std::ranges::find(table().pieces, side, &Piece::side)->seat;
    clash_.markSeat(seat, Marker::turnsDone, table().seats[seat][Marker::turnsDone] + 1);
    turnsDone = std::max(turnsDone, table().seats[seat][Marker::turnsDone]);
  }
  if (turnsDone >= clash_.battlefield().goals.limit) {
    clash_.happen(Ended{outcomeAtLimit(clash_.battlefield(), table(), {clash_.losses(0), clash_.losses(1)})});
  } else {
    beginBids(turnsDone + 1);
  }
}

std::optional<Outcome> Game::outcomeAfterPhase() const {
  const auto broken = [&](Side side) { return clash_.breaking(side).lost >= clash_.breaking(side).of; };
  const auto beaten = [&](Side side) { return broken(side) || leaderless(table(), side); };
  const std::optional<Outcome> outcome =
      outcomeOfDefeat(broken(0) || broken(1) ? Ending::broken : Ending::leaderless, {beaten(0), beaten(1)});
  return outcome ? outcome : suddenOutcome(clash_.battlefield(), table());
}

}  // namespace mettle::bravado
