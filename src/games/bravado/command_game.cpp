#include "games/bravado/command_game.hpp"

#include "engine/deployment.hpp"
#include "engine/storyteller.hpp"

namespace mettle::bravado {

Seat CommandGame::activeSeat() const {
  if (command_.part == Part::deployment) return command_.seat;
  return command_.part == Part::pick ? command_.contest.leaders()[0] : scene().piece(command_.commander).seat;
}

Prompt CommandGame::prompt() const {
  if (table().over()) return {};
  if (storyHasDice()) return storyPrompt(scene());
  switch (command_.part) {
    case Part::deployment: return {Asking::deployment, activeSeat()};
    case Part::bids: return {Asking::bid};
    case Part::rollOff: return {Asking::dice, command_.contest.roller(), nobody, oneD6};
    case Part::pick: return {Asking::commander, activeSeat()};
    case Part::orders: return orderPrompt();
    case Part::pluck: return {Asking::pluck, activeSeat(), command_.commander};
    default: return {Asking::dice, activeSeat(), command_.commander, oneD6};
  }
}

Objection CommandGame::judge(const Action& action) const {
  const Prompt asked = prompt();
  if (asked.asking == Asking::nothing) return Refusal{"V19", "The battle is over."};
  if (action.verb == Verb::concede) return judgeConcession(action);
  if (asked.asking == Asking::dice) return Refusal{"V13", "The dice must be thrown first."};
  const bool passing = action.verb == Verb::pass;
  switch (command_.part) {
    case Part::deployment: return passing ? Objection{} : judgeDeployment(action);
    case Part::bids:
      return action.verb == Verb::bid && action.value >= 1 && action.value <= 6
                 ? Objection{}
                 : Refusal{"V3", "Pick a Bravado Number from 1 to 6."};
    case Part::pick:
      if (passing) return judgeYield(table(), command_.contest, asked.seat);
      return judgePick(table(), rules_, asked.seat, action.verb == Verb::pick ? action.piece : nobody);
    case Part::pluck:
      return passing || action.verb == Verb::pluck ? Objection{} : Refusal{"V7", "Spend pluck, or let the test stand."};
    default: return judgeOrders(action);
  }
}

Objection CommandGame::judgeDeployment(const Action& action) const {
  if (action.verb != Verb::place && action.verb != Verb::face) return judgeArrangement(action);
  if (scene().offMap()) return Refusal{"F13", "There is no map to deploy on."};
  if (!scene().onField(action.piece) || scene().piece(action.piece).seat != command_.seat || action.path.size() != 1) {
    return Refusal{"F11", "Deploy your own pieces."};
  }
  if (action.verb == Verb::face) return judgeArrangement(action);
  return judgePlacement(scene().battlefield(), table(), action.piece, action.path.back());
}

Objection CommandGame::judgeArrangement(const Action&) const {
  return Refusal{"V1", "Orders wait until everyone has deployed."};
}

void CommandGame::apply(const Action& action) {
  const bool passing = action.verb == Verb::pass;
  if (action.verb == Verb::concede) {
    stage().happen(Ended{{Ending::conceded, opposing(action.value)}});
  } else if (command_.part == Part::deployment) {
    deploy(action);
  } else if (command_.part == Part::pick) {
    pick(passing ? nobody : action.piece);
  } else if (command_.part == Part::orders) {
    applyOrders(action);
    followStory(action.verb == Verb::move ? moversOf(scene().piece(action.piece).side) : Movers{});
  } else if (passing) {
    endCommand(stage(), command_.commander, false);
    endPhase();
  } else {
    stage().markSeat(activeSeat(), Marker::pluckSpent, table().seats[activeSeat()][Marker::pluckSpent] + 1);
    command_.part = Part::pluckTest;
  }
}

void CommandGame::deploy(const Action& action) {
  if (action.verb == Verb::place) {
    stage().happen(Moved::along(action.piece, Gait::placed, action.path));
  } else if (action.verb != Verb::pass) {
    applyOrders(action);
  } else if (++command_.seat == table().seats.size()) {
    beginBids(1);
  }
}

/// Whether no attack or test is under way.
bool CommandGame::isQuiet() const {
  if (command_.part != Part::orders) return command_.part == Part::bids;
  return orderPrompt().asking == Asking::orders;
}

void CommandGame::followStory(Movers movers) {
  const bool hasStory = scene().story() != Story{};
  if (hasStory && !table().over() && isQuiet()) unfoldStory(stage(), movers);
}

void CommandGame::applyDice(const Faces& faces) {
  if (storyHasDice()) {
    rollForStory(stage(), faces);
    followStory();
    return;
  }
  if (command_.part == Part::orders) {
    rollForOrders(faces);
    followStory();
    return;
  }
  const Prompt asked = prompt();
  const Check check =
      command_.part == Part::rollOff ? Check{Test::rollOff, oneD6} : bravadoCheck(table(), command_.commander);
  const bool passed = faces[0] >= check.need;
  stage().happen(Rolled{asked.seat, asked.piece, nobody, check, faces, static_cast<std::uint8_t>(passed)});
  if (command_.part == Part::rollOff) {
    command_.contest.roll(faces[0]);
    settleContest();
  } else if (!passed && command_.part == Part::test && !knownOutOfPluck(table(), asked.seat)) {
    command_.part = Part::pluck;
  } else {
    endCommand(stage(), command_.commander, passed);
    endPhase();
  }
}

void CommandGame::resume() {
  followStory();
  if (table().over()) return;
  if (const std::optional<Outcome> outcome = command_.part == Part::bids ? outcomeAfterPhase({}) : std::nullopt)
    stage().happen(Ended{*outcome});
}

void CommandGame::begin(Phase phase, Part part) {
  if (phase != this->phase()) stage().happen(Began{table().round, static_cast<std::uint8_t>(phase)});
  command_.part = part;
}

void CommandGame::beginBids(int turn) {
  stage().clear({Marker::bid, Marker::commanded});
  stage().happen(Began{static_cast<std::uint16_t>(turn), static_cast<std::uint8_t>(Phase::bid)});
  command_ = {Part::bids};
  followStory();
}

void CommandGame::reveal(const Revealed& revealed) {
  begin(Phase::reveal, Part::pick);
  stage().happen(revealed);
  command_.contest = Contest::of(revealed);
  settleContest();
}

void CommandGame::settleContest() { command_.part = command_.contest.roller() == nobody ? Part::pick : Part::rollOff; }

/// Picking `nobody` yields.
void CommandGame::pick(PieceId commander) {
  if (commander == nobody) {
    stage().markSeat(activeSeat(), Marker::bid, 0);
    command_.contest.ahead[activeSeat()] = nobody;
    settleContest();
    return;
  }
  command_ = {.commander = commander};
  begin(Phase::command, Part::orders);
  if (!scene().piece(commander).has(Marker::exhausted)) {
    stage().mark(commander, Marker::commanded);
    beginOrders();
    return;
  }
  // V9
  stage().mark(commander, Marker::exhausted, 0);
  stage().mark(commander, Marker::restored);
  endCommandPart();
}

/// W6: a captain who has left the field takes no test.
void CommandGame::endCommandPart() {
  if (scene().onField(command_.commander)) {
    begin(Phase::test, Part::test);
  } else {
    endPhase();
  }
}

/// The one whose commander has acted, and one that has fallen back from a melee.
std::array<bool, 2> CommandGame::sidesThatMayHaveMoved() const {
  std::array<bool, 2> sides{};
  for (const Piece& piece : table().pieces) {
    if (piece.has(Marker::commanded) || (piece.has(Marker::fought) && piece.has(Marker::moved)))
      sides[piece.side] = true;
  }
  return sides;
}

void CommandGame::endPhase() {
  const std::array<bool, 2> mayHaveMoved = sidesThatMayHaveMoved();
  closePhase();
  stage().clear({Marker::handled});

  unfoldStory(stage(), mayHaveMoved);
  if (table().over()) return;
  if (const std::optional<Outcome> outcome = outcomeAfterPhase(mayHaveMoved)) {
    stage().happen(Ended{*outcome});
    return;
  }
  const std::array<bool, 2> ends = turnEnds(table(), rules_);
  int turnsDone = table().round - 1;
  for (const Side side : {Side{0}, Side{1}}) {
    if (!ends[side]) continue;
    closeTurn(side);
    for (const PieceId id : table().where([=](const Piece& each) { return each.side == side; })) {
      for (const Marker marker : {Marker::activations, Marker::restored}) stage().mark(id, marker, 0);
    }
    // A side's turns are counted at its first seat.
    const Seat seat = std::ranges::find(table().pieces, side, &Piece::side)->seat;
    stage().markSeat(seat, Marker::turnsDone, table().seats[seat][Marker::turnsDone] + 1);
    turnsDone = std::max(turnsDone, table().seats[seat][Marker::turnsDone]);
  }
  if (turnsDone >= scene().limit()) {
    stage().happen(Ended{outcomeAtLimit(scene(), {losses(0), losses(1)})});
  } else {
    beginBids(turnsDone + 1);
  }
}

std::optional<Outcome> CommandGame::outcomeAfterPhase(std::array<bool, 2> mayHaveMoved) const {
  const auto broken = [&](Side side) {
    const Losses count = breaking(table(), side, breakingQuarters());
    return count.of > 0 && count.lost >= count.of;
  };
  const auto beaten = [&](Side side) { return broken(side) || standingOf(table(), side) == 0; };
  const auto leftItLeaderless = [&](const Piece& piece) {
    const auto leadsOn = [&](const Piece& other) { return other.side == piece.side && other.leads(); };
    return piece.presence == Presence::withdrawn && piece.beganLeading() && table().where(leadsOn).empty();
  };

  Ending ending = std::ranges::any_of(table().pieces, leftItLeaderless) ? Ending::withdrew : Ending::leaderless;
  if (broken(0) || broken(1)) ending = Ending::broken;
  const std::optional<Outcome> outcome = outcomeOfDefeat(ending, {beaten(0), beaten(1)});
  return outcome ? outcome : suddenOutcome(scene(), mayHaveMoved);
}

void CommandGame::restoreCommand(const CommandStep& step) {
  command_ = step;
  require(table().phase < countOf<Phase>, "there is no such phase");
  for (const Markers& seat : table().seats) require(seat[Marker::bid] <= 6, "a bid is more than 6");
  if (table().over()) return;
  const std::size_t seats = table().seats.size();
  require((step.part == Part::deployment) == (table().round == 0) && step.seat < seats,
          "deployment is turn 0, and nothing else is");
  if (step.part <= Part::bids) {
    require(std::ranges::any_of(table().pieces, [&](const Piece& piece) { return bids(piece.seat); }),
            "nobody can bid");
  } else if (step.part <= Part::pick) {
    for (Seat seat = 0; seat < maxSeats; ++seat) {
      require(step.contest.ahead[seat] == nobody || (step.contest.ahead[seat] < maxSeats && seat < seats && bids(seat)),
              "a seat that cannot bid has bid");
    }
    require(step.part == Part::pick ? step.contest.leaders().size() == 1 : step.contest.roller() != nobody,
            "the bids do not lead to this step");
  } else {
    require(step.commander < table().pieces.size() && scene().piece(step.commander).leads(),
            "the step's commander is not one");
  }
}

}  // namespace mettle::bravado
