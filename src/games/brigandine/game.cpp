// The one gate: what is asked, whether an answer is legal, and which phase's code takes it.
#include "games/brigandine/game.hpp"

#include "engine/deployment.hpp"

namespace mettle::brigandine {
namespace {

Asking questionOf(Phase phase) {
  switch (phase) {
    case Phase::deployment: return Asking::deployment;
    case Phase::declare: return Asking::declaration;
    case Phase::firstMove:
    case Phase::secondMove: return Asking::moves;
    case Phase::melee: return Asking::melee;
    default: return Asking::shots;
  }
}

constexpr Refusal notNow{"B11", "That cannot be done in this phase."};

}  // namespace

Game::Game(Battlefield battlefield, const Forces& forces, std::span<const Side> sides)
    : fray_(std::move(battlefield), forces, sides), options_(forces.options) {}

Seat Game::activeSeat() const { return initiativeOrder(table())[step_.turn]; }

Prompt Game::prompt() const {
  if (table().over()) return {};
  switch (step_.stage) {
    case Stage::choice: return {questionOf(phase()), activeSeat()};
    case Stage::defenceChoice: return {Asking::defence, fray_.piece(step_.target).seat, step_.target};
    case Stage::initiative: return {Asking::dice, step_.turn, nobody, awaitedCheck().dice};
    default:
      const PieceId roller = step_.stage == Stage::defence ? step_.target : step_.actor;
      return {Asking::dice, fray_.piece(roller).seat, roller, awaitedCheck().dice};
  }
}

Check Game::awaitedCheck() const {
  switch (step_.stage) {
    case Stage::initiative: return initiativeCheck();
    case Stage::morale: return moraleCheck(fray_, step_.actor, Test::morale);
    case Stage::waver: return moraleCheck(fray_, step_.actor, Test::waver);
    case Stage::shot: return volleysOf(fray_, shotInFlight())[step_.volley];
    case Stage::misfire: return {Test::misfire, oneD6, 2};
    case Stage::defence: return defenceCheck(fray_, step_.target);
    default: return skirmishCheck(fray_, step_.actor, step_.target);
  }
}

Verdict Game::judge(const Action& action) const {
  const Prompt asked = prompt();
  if (asked.asking == Asking::nothing) return Refusal{"B19", "The battle is over."};
  if (action.verb == Verb::concede) return judgeConcession(action);
  if (asked.asking == Asking::dice) return Refusal{"B11", "The dice must be thrown first."};
  switch (action.verb) {
    case Verb::pass: return {};
    case Verb::delay: return judgeDelay();
    case Verb::standingOrder:
      return action.value < countOf<StandingOrder> ? Verdict{} : Refusal{"B28", "There is no such standing order."};
    case Verb::defend:
      return asked.asking == Asking::defence ? Verdict{} : Refusal{"B23", "There is no hit to cancel."};
    default: break;
  }
  if (asked.asking == Asking::defence) return Refusal{"B23", "The defender must answer first."};
  if (const Verdict verdict = judgePiece(action)) return verdict;
  return judgeAct(action);
}

Verdict Game::judgePiece(const Action& action) const {
  if (!fray_.onField(action.piece)) return Refusal{"B11", "That piece is not on the field."};
  if (fray_.piece(action.piece).seat != activeSeat()) return Refusal{"B11", "It is not that player's turn."};
  return {};
}

/// Whether the piece could do this in the present phase, on its player's turn.
Verdict Game::judgeAct(const Action& action) const {
  if (fray_.piece(action.piece).has(Marker::wavering))
    return Refusal{"B10", "Wavering peasants do nothing this round."};
  switch (action.verb) {
    case Verb::place:
      if (phase() != Phase::deployment || action.path.size() != 1) return notNow;
      return judgePlacement(fray_.battlefield(), table(), action.piece, action.path.back());
    case Verb::move: return judgeMove(action);
    case Verb::draw: return judgeDraw(action);
    case Verb::reload: return judgeReload(action.piece);
    case Verb::declare: return judgeDeclare(action);
    case Verb::shoot: return judgeShoot(action);
    case Verb::strike: return judgeStrike(action);
    default: return notNow;
  }
}

std::vector<Action> Game::offers(PieceId id) const {
  std::vector<Action> offers;
  const auto consider = [&](const Action& action) {
    if (!judgeAct(action) && (action.verb != Verb::declare || worthDeclaring(action))) offers.push_back(action);
  };
  if (phase() == Phase::secondMove) consider({Verb::reload, id});
  const Asking question = questionOf(phase());
  if (question == Asking::moves || question == Asking::deployment || fray_.piece(id).has(Marker::done)) return offers;
  if (question == Asking::shots && !armOf(fray_.inHand(id)).isMissile()) return offers;
  if (question == Asking::declaration && !fray_.classOf(id).is(Trait::gunpowder)) return offers;
  for (const PieceId target : table().enemiesOf(id)) {
    if (question != Asking::declaration) {
      consider({question == Asking::melee ? Verb::strike : Verb::shoot, id, target});
      continue;
    }
    const Kit& kit = fray_.soldier(id).kit;
    for (std::uint8_t slot = 0; slot < kit.slots(); ++slot) {
      // A second grenade is not a second choice.
      const bool repeat =
          !offers.empty() && offers.back().target == target && kit.slot(offers.back().value) == kit.slot(slot);
      if (!repeat) consider({Verb::declare, id, target, slot});
    }
  }
  return offers;
}

bool Game::canAct(PieceId id) const {
  if (!fray_.onField(id)) return false;
  if (phase() == Phase::deployment) return true;
  if (phase() == Phase::artillery) return declaredShot(id).has_value();
  return questionOf(phase()) == Asking::moves ? !judgeMover(id) : !offers(id).empty();
}

void Game::apply(const Action& action) {
  switch (action.verb) {
    case Verb::concede: fray_.happen(Ended{{Ending::conceded, opposing(action.value)}}); break;
    case Verb::pass: step_.stage == Stage::defenceChoice ? answerAttack(false) : endTurn(); break;
    case Verb::defend: answerAttack(true); break;
    case Verb::delay: fray_.markSeat(prompt().seat, Marker::delaying, static_cast<int>(action.value != 0)); break;
    case Verb::standingOrder: fray_.markSeat(prompt().seat, Marker::standingOrder, action.value); break;
    case Verb::place: fray_.happen(Moved{action.piece, Gait::placed, action.path}); break;
    case Verb::move: move(action); break;
    case Verb::draw: draw(action); break;
    case Verb::reload: reload(action.piece); break;
    case Verb::declare: declare(action); break;
    case Verb::shoot: shoot(action.piece, action.target); break;
    case Verb::strike: strike(action); break;
    default: break;
  }
  playOn();
}

void Game::applyDice(const Faces& faces) {
  switch (step_.stage) {
    case Stage::initiative: rollInitiative(faces); break;
    case Stage::morale:
    case Stage::waver: rollMorale(faces); break;
    case Stage::shot: rollShot(faces); break;
    case Stage::misfire: rollMisfire(faces); break;
    case Stage::attack: rollAttack(faces); break;
    default: rollDefence(faces); break;
  }
  playOn();
}

void Game::record(const Check& check, const Faces& faces, int successes, PieceId piece, PieceId target) {
  fray_.happen(Rolled{prompt().seat, piece, target, check, faces, static_cast<std::uint8_t>(successes)});
}

void Game::restore(const Table& table, const Step& step) {
  fray_.restore(table);
  step_ = step;
  require(table.phase < countOf<Phase>, "there is no such phase");
  require((table.round == 0) == (phase() == Phase::deployment), "deployment is round 0, and nothing else is");
  for (const Markers& seat : table.seats) {
    require(std::cmp_less(seat[Marker::standingOrder], countOf<StandingOrder>), "there is no such standing order");
  }
  if (!table.over()) checkStep();
}

void Game::checkStep() const {
  const Stage stage = step_.stage;
  require(step_.turn < table().seats.size(), "it is the turn of a seat that is not there");
  const bool reacting = stage == Stage::initiative || stage == Stage::morale || stage == Stage::waver;
  require(reacting == (phase() == Phase::reactions), "the step does not belong to the phase");
  if (stage == Stage::choice) require(phase() != Phase::artillery, "nobody chooses in the artillery phase");
  if (stage == Stage::choice || stage == Stage::initiative) return;
  require(step_.actor < table().pieces.size(), "the step's actor is not a piece");
  require(stage == Stage::misfire || fray_.onField(step_.actor), "the step's actor is not on the field");
  if (reacting) return;
  require(step_.target < table().pieces.size(), "the step's target is not a piece");
  if (stage == Stage::misfire) return;
  require(!judgeTarget(fray_, step_.actor, step_.target), "the step's target cannot be attacked");
  if (stage == Stage::shot) require(step_.volley < volleysOf(fray_, shotInFlight()).size(), "there is no such volley");
  for (const int face : step_.faces) require(face <= highestResult, "a die shows more than 99");
}

}  // namespace mettle::brigandine
