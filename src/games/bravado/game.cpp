// The one gate: what is asked, whether an answer is legal, and which code takes it.
#include "games/bravado/game.hpp"

#include "engine/deployment.hpp"

namespace mettle::bravado {

Seat Game::activeSeat() const {
  if (step_.stage == Stage::deployment) return step_.seat;
  return step_.stage == Stage::pick ? step_.contest.leaders()[0] : clash_.piece(step_.commander).seat;
}

Prompt Game::prompt() const {
  if (table().over()) return {};
  const auto dice = [&](PieceId roller) {
    return Prompt{Asking::dice, clash_.piece(roller).seat, roller, awaitedCheck().dice};
  };
  switch (step_.stage) {
    case Stage::deployment: return {Asking::deployment, activeSeat()};
    case Stage::bids: return {Asking::bid};
    case Stage::rollOff: return {Asking::dice, step_.contest.roller(), nobody, oneD6};
    case Stage::pick: return {Asking::commander, activeSeat()};
    case Stage::advance:
    case Stage::commanderMove: return {Asking::commanderMove, activeSeat(), step_.commander};
    case Stage::orders: return {Asking::orders, activeSeat()};
    case Stage::pluck: return {Asking::pluck, activeSeat(), step_.commander};
    case Stage::fire:
    case Stage::targetTest: return dice(step_.target);
    case Stage::defensiveFire:
    case Stage::chargerTest: return dice(step_.actor);
    default: return dice(step_.commander);
  }
}

Check Game::awaitedCheck() const {
  switch (step_.stage) {
    case Stage::rollOff: return {Test::rollOff, oneD6};
    case Stage::fire: return fireCheck(clash_, attackInHand());
    case Stage::defensiveFire: return fireCheck(clash_, {step_.target, step_.actor});
    case Stage::chargerTest: return meleeCheck(clash_, attackInHand(), step_.actor, step_.firstPair);
    case Stage::targetTest: return meleeCheck(clash_, attackInHand(), step_.target, step_.firstPair);
    default: return bravadoCheck(table(), step_.commander);
  }
}

Verdict Game::judge(const Action& action) const {
  const Prompt asked = prompt();
  if (asked.asking == Asking::nothing) return Refusal{"V19", "The battle is over."};
  if (action.verb == Verb::concede) return judgeConcession(action);
  const bool passing = action.verb == Verb::pass;
  switch (asked.asking) {
    case Asking::deployment: return passing ? Verdict{} : judgeDeployment(action);
    case Asking::bid:
      return action.verb == Verb::bid && action.value >= 1 && action.value <= 6
                 ? Verdict{}
                 : Refusal{"V3", "Pick a Bravado Number from 1 to 6."};
    case Asking::commander:
      if (passing) return judgeYield(table(), step_.contest, asked.seat);
      return judgePick(table(), clash_.options().command, asked.seat,
                       action.verb == Verb::pick ? action.piece : nobody);
    case Asking::commanderMove: return passing ? Verdict{} : judgeCommanderMove(action);
    case Asking::orders: return passing ? Verdict{} : judgeOrder(action);
    case Asking::pluck:
      return passing || action.verb == Verb::pluck ? Verdict{} : Refusal{"V7", "Spend pluck, or let the test stand."};
    default: return Refusal{"V13", "The dice must be thrown first."};
  }
}

Verdict Game::judgeDeployment(const Action& action) const {
  if (!clash_.onField(action.piece) || clash_.piece(action.piece).seat != step_.seat || action.path.size() != 1) {
    return Refusal{"F11", "Deploy your own pieces."};
  }
  if (action.verb == Verb::face) return judgeFacing(action);
  if (action.verb != Verb::place) return Refusal{"V1", "Orders wait until everyone has deployed."};
  return judgePlacement(clash_.battlefield(), table(), action.piece, action.path.back());
}

void Game::apply(const Action& action) {
  const bool passing = action.verb == Verb::pass;
  if (action.verb == Verb::concede) {
    clash_.happen(Ended{{Ending::conceded, opposing(action.value)}});
  } else if (action.verb == Verb::face) {
    clash_.happen(Turned{action.piece, action.path.back()});
  } else if (step_.stage == Stage::deployment) {
    passing ? endDeployment() : clash_.happen(Moved{action.piece, Gait::placed, action.path});
  } else if (step_.stage == Stage::pick) {
    pick(passing ? nobody : action.piece);
  } else if (step_.stage == Stage::orders) {
    passing ? endOrders() : order(action);
  } else if (step_.stage != Stage::pluck) {
    moveCommander(passing ? Path{} : action.path);
  } else if (passing) {
    endPhase(false);
  } else {
    clash_.markSeat(activeSeat(), Marker::pluckSpent, table().seats[activeSeat()][Marker::pluckSpent] + 1);
    step_.stage = Stage::pluckTest;
  }
}

void Game::applyDice(const Faces& faces) {
  const Prompt asked = prompt();
  const Check check = awaitedCheck();
  const bool passed = total(faces) >= check.need;
  PieceId other = nobody;
  if (check.test == Test::fire || check.test == Test::melee)
    other = asked.piece == step_.actor ? step_.target : step_.actor;
  clash_.happen(Rolled{asked.seat, asked.piece, other, check, faces, static_cast<std::uint8_t>(passed)});
  switch (step_.stage) {
    case Stage::rollOff:
      step_.contest.roll(faces[0]);
      settleContest();
      break;
    case Stage::fire: rollFire(passed); break;
    case Stage::defensiveFire: rollDefensiveFire(passed); break;
    case Stage::chargerTest:
    case Stage::targetTest: rollMelee(gradesLost(total(faces), check.need)); break;
    default: rollBravado(passed); break;
  }
}

void Game::restore(const Table& table, const Step& step) {
  clash_.restore(table);
  step_ = step;
  require(table.phase < countOf<Phase>, "there is no such phase");
  if (!table.over()) checkStep();
}

void Game::checkStep() const {
  const Stage stage = step_.stage;
  const std::size_t seats = table().seats.size();
  const auto isUnit = [&](PieceId id) { return id < table().pieces.size() && !clash_.piece(id).commander; };
  require((stage == Stage::deployment) == (table().round == 0) && step_.seat < seats,
          "deployment is turn 0, and nothing else is");
  require(step_.actor == nobody || isUnit(step_.actor), "the step's actor is not a unit");
  require(step_.target == nobody || isUnit(step_.target), "the step's target is not a unit");
  if (stage <= Stage::bids) {
    require(std::ranges::any_of(table().pieces, [&](const Piece& piece) { return bids(piece.seat); }),
            "nobody can bid");
    return;
  }
  if (stage <= Stage::pick) {
    for (Seat seat = 0; seat < maxSeats; ++seat) {
      require(
          step_.contest.ahead[seat] == nobody || (step_.contest.ahead[seat] < maxSeats && seat < seats && bids(seat)),
          "a seat that cannot bid has bid");
    }
    require(stage == Stage::pick ? step_.contest.leaders().size() == 1 : step_.contest.roller() != nobody,
            "the bids do not lead to this step");
    return;
  }
  require(clash_.onField(step_.commander) && clash_.piece(step_.commander).commander,
          "the step's commander is not on the field");
  require(step_.spent >= 0 && step_.spent <= clash_.allowance(step_.commander) + (2 * cellWidth),
          "the commander has moved too far");
  if (stage < Stage::fire || stage > Stage::targetTest) return;
  require(clash_.onField(step_.actor) && clash_.onField(step_.target) && step_.actor != step_.target,
          "the units of the step are not on the field");
  require(stage == Stage::fire || !clash_.piece(step_.actor).has(Marker::formed), "a charger is still formed");
  require(stage != Stage::defensiveFire || !clash_.field().judgeGround({step_.halt}),
          "a charger would stop where none can");
}

}  // namespace mettle::bravado
