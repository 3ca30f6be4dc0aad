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
    : fray_(std::move(battlefield), {forces.rosters, sides, forces.classes, forces.options.manToMan}),
      options_(forces.options) {
  require(options_.surprised.value_or(0) <= 1, "the surprised side must be 0 or 1");
}

Step Game::step() const {
  Step whole = step_;
  whole.combat = fray_.step();
  return whole;
}

Seat Game::activeSeat() const { return initiativeOrder(table())[step_.turn]; }

Prompt Game::prompt() const {
  if (table().over()) return {};
  switch (step_.stage) {
    case Stage::choice: return fray_.busy() ? fray_.prompt() : Prompt{questionOf(phase()), activeSeat()};
    case Stage::initiative: return {Asking::dice, step_.turn, nobody, awaitedCheck().dice};
    default: return {Asking::dice, fray_.piece(step_.actor).seat, step_.actor, twoD6};
  }
}

Check Game::awaitedCheck() const {
  switch (step_.stage) {
    case Stage::initiative: return initiativeCheck();
    case Stage::waver: return fray_.moraleCheck(step_.actor, Test::waver);
    case Stage::taunt: return fray_.moraleCheck(step_.actor, Test::taunt);
    case Stage::stand: return fray_.moraleCheck(step_.actor, Test::stand);
    default: return fray_.moraleCheck(step_.actor, Test::morale);
  }
}

Verdict Game::judge(const Action& action) const {
  const Prompt asked = prompt();
  if (asked.asking == Asking::nothing) return Refusal{"B19", "The battle is over."};
  if (action.verb == Verb::concede) return judgeConcession(action);
  if (asked.asking == Asking::dice) return Refusal{"B11", "The dice must be thrown first."};
  if (action.verb == Verb::delay) return judgeDelay();
  if (fray_.answers(action)) return fray_.judge(action);
  if (action.verb == Verb::pass) return judgePass();
  if (!fray_.onField(action.piece)) return Refusal{"B11", "That piece is not on the field."};
  if (fray_.piece(action.piece).seat != activeSeat()) return Refusal{"B11", "It is not that player's turn."};
  return judgeAct(action);
}

Verdict Game::judgePass() const {
  for (const PieceId id : table().ofSeat(activeSeat())) {
    if (forcedCharge(id)) return Refusal{"B10", "A Knight who rose to a taunt must make the charge."};
  }
  return {};
}

/// Whether the piece could do this in the present phase, on its player's turn.
Verdict Game::judgeAct(const Action& action) const {
  if (const Verdict verdict = fray_.judgeAble(action.piece)) return verdict;
  switch (action.verb) {
    case Verb::place:
      if (phase() != Phase::deployment || action.path.size() != 1) return notNow;
      return judgePlacement(fray_.battlefield(), table(), action.piece, action.path.back());
    case Verb::move: return judgeMove(action);
    case Verb::charge: return judgeCharging(action);
    case Verb::draw: return judgeDraw(action);
    case Verb::reload: return judgeReload(action.piece);
    case Verb::taunt: return judgeTaunt(action);
    case Verb::declare: return judgeDeclare(action);
    case Verb::shoot: return judgeShoot(action);
    case Verb::strike: return judgeStrike(action);
    default: return notNow;
  }
}

std::vector<Action> Game::offers(PieceId id) const {
  std::vector<Action> offers;
  if (fray_.piece(id).has(Marker::done) && phase() != Phase::declare) return offers;
  if (const Action reload{Verb::reload, id}; !judgeAct(reload)) offers.push_back(reload);
  const auto judge = [&](const Action& action) -> Verdict {
    if (const Verdict verdict = judgeAct(action)) return verdict;
    return action.verb != Verb::declare || worthDeclaring(action) ? Verdict{} : notNow;
  };
  const auto consider = [&](Verb verb) {
    for (const PieceId target : table().enemiesOf(id)) addOffers(fray_, {verb, id, target}, judge, offers);
  };
  if (phase() == Phase::declare && fray_.classOf(id).is(Trait::gunpowder)) consider(Verb::declare);
  if (phase() == Phase::declare) consider(Verb::taunt);
  if (mayCharge(id)) consider(Verb::charge);
  if (phase() == Phase::melee) consider(Verb::strike);
  if (questionOf(phase()) == Asking::shots && armOf(fray_.inHand(id)).isMissile()) consider(Verb::shoot);
  return offers;
}

bool Game::canAct(PieceId id) const {
  if (!fray_.onField(id)) return false;
  if (phase() == Phase::deployment) return true;
  if (phase() == Phase::artillery) return declaredShot(id).has_value();
  return questionOf(phase()) == Asking::moves ? !judgeMover(id) : !offers(id).empty();
}

void Game::apply(const Action& action) {
  const PieceId id = action.piece;
  if (action.verb == Verb::concede) {
    fray_.happen(Ended{{Ending::conceded, opposing(action.value)}});
  } else if (action.verb == Verb::delay) {
    fray_.markSeat(prompt().seat, Marker::delaying, static_cast<int>(action.value != 0));
  } else if (fray_.answers(action)) {
    fray_.apply(action, prompt().seat);
  } else {
    switch (action.verb) {
      case Verb::place: fray_.happen(Moved{id, Gait::placed, action.path}); break;
      case Verb::move:
      case Verb::charge: move(action); break;
      case Verb::draw: fray_.draw(id, action.value); break;
      case Verb::reload:
        fray_.mark(id, Marker::crossbowEmpty, 0);
        fray_.mark(id, Marker::done);
        break;
      case Verb::taunt: step_ = {Stage::taunt, step_.turn, action.target, id}; break;
      case Verb::declare: declare(action); break;
      case Verb::shoot: shoot(shotOf(fray_, action)); break;
      case Verb::strike:
        fray_.mark(id, Marker::done);
        fray_.engage(openingOf(action));
        break;
      default: endTurn();
    }
  }
  playOn();
}

void Game::applyDice(const Faces& faces) {
  if (step_.stage == Stage::choice) {
    fray_.applyDice(faces);
  } else {
    const Check check = awaitedCheck();
    const bool passed = step_.stage != Stage::initiative && total(faces) >= check.need;
    const PieceId other = step_.stage == Stage::stand ? fray_.step().opening.opener : step_.taunter;
    fray_.happen(Rolled{prompt().seat, step_.actor, other, check, faces, static_cast<std::uint8_t>(passed)});
    if (step_.stage == Stage::initiative) {
      fray_.markSeat(step_.turn, Marker::initiative, faces[0]);
      nextInitiative(step_.turn + 1);
    } else {
      rollMorale(passed);
    }
  }
  playOn();
}

void Game::restore(const Table& table, const Step& step) {
  fray_.restore(table, step.combat);
  step_ = {step.stage, step.turn, step.actor, step.taunter};
  require(table.phase < countOf<Phase>, "there is no such phase");
  require((table.round == 0) == (phase() == Phase::deployment), "deployment is round 0, and nothing else is");
  if (!table.over()) checkStep();
}

void Game::checkStep() const {
  const Stage stage = step_.stage;
  require(step_.turn < table().seats.size(), "it is the turn of a seat that is not there");
  const bool reacting = stage == Stage::initiative || stage == Stage::morale || stage == Stage::waver;
  require(reacting == (phase() == Phase::reactions), "the step does not belong to the phase");
  require(stage == Stage::choice ? !fray_.paused()
                                 : fray_.step().beat == (stage == Stage::stand ? Beat::pause : Beat::none),
          "the step does not belong to the attack");
  require(fray_.busy() || !gunsFireThemselves(), "nobody chooses in the artillery phase");
  require(stage >= Stage::morale ? fray_.onField(step_.actor) : step_.actor == nobody,
          "the step's actor is not on the field");
  require(stage == Stage::taunt ? fray_.onField(step_.taunter) : step_.taunter == nobody,
          "the taunter is not on the field");
  require(stage != Stage::stand || step_.actor == fray_.step().opening.other, "a bystander checks to stand");
}

}  // namespace mettle::brigandine
