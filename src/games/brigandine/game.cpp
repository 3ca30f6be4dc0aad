// The one gate: what is asked, whether an answer is legal, and which phase's code takes it.
#include "games/brigandine/game.hpp"

#include "engine/deployment.hpp"
#include "engine/storyteller.hpp"
#include "games/brigandine/delve_moves.hpp"
#include "games/brigandine/delve_party.hpp"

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
    : combat_(std::move(battlefield), {forces.rosters, sides, forces.classes, forces.options.melee}),
      options_(forces.options) {
  require(options_.surprised.value_or(0) <= 1, "the surprised side must be 0 or 1");
  if (!combat_.isExploring()) return;

  require(table().ofSide(1).empty(), "a delve's monsters are pieces of its story, and in no roster");
  combat_.gauge(Gauge::leader, static_cast<int>(std::ranges::find(sides, 0) - sides.begin()));
  handLight(combat_, likeliestBearer(combat_));
  gatherParty(combat_, hearthOf(combat_, combat_.chart()[Gauge::room]));
  combat_.forgetNews();
}

Step Game::step() const {
  Step whole = step_;
  whole.combat = combat_.step();
  return whole;
}

Seat Game::activeSeat() const { return initiativeOrder(table())[step_.turn]; }

Prompt Game::prompt() const {
  if (table().over()) return {};
  if (storyHasDice()) return storyPrompt(combat_);
  if (combat_.isExploring()) return delvePrompt(combat_, step_.delve);
  switch (step_.stage) {
    case Stage::choice: return combat_.busy() ? combat_.prompt() : Prompt{questionOf(phase()), activeSeat()};
    case Stage::initiative: return {Asking::dice, step_.turn, nobody, awaitedCheck().dice};
    default: return {Asking::dice, combat_.piece(step_.actor).seat, step_.actor, twoD6};
  }
}

Check Game::awaitedCheck() const {
  switch (step_.stage) {
    case Stage::initiative: return initiativeCheck();
    case Stage::waver: return combat_.moraleCheck(step_.actor, Test::waver);
    case Stage::taunt: return combat_.moraleCheck(step_.actor, Test::taunt);
    case Stage::stand: return combat_.moraleCheck(step_.actor, Test::stand);
    default: return combat_.moraleCheck(step_.actor, Test::morale);
  }
}

Objection Game::judge(const Action& action) const {
  const Prompt asked = prompt();
  if (asked.asking == Asking::nothing) return Refusal{"B19", "The battle is over."};
  if (action.verb == Verb::concede) return judgeConcession(action);
  if (asked.asking == Asking::dice) return Refusal{"B11", "The dice must be thrown first."};
  if (action.verb == Verb::delay) return judgeDelay();
  if (combat_.answers(action)) return combat_.judge(action);
  if (combat_.isExploring()) return judgeExploring(action);
  if (action.verb == Verb::pass) return judgePass();
  if (!combat_.onField(action.piece)) return Refusal{"B11", "That piece is not on the field."};
  if (combat_.piece(action.piece).seat != activeSeat()) return Refusal{"B11", "It is not that player's turn."};
  return judgeAct(action);
}

Objection Game::judgePass() const {
  for (const PieceId id : table().ofSeat(activeSeat())) {
    if (forcedCharge(id)) return Refusal{"B10", "A Knight who rose to a taunt must make the charge."};
  }
  return {};
}

/// Whether the piece could do this in the present phase, on its player's turn.
Objection Game::judgeAct(const Action& action) const {
  if (const Objection objection = combat_.judgeAble(action.piece)) return objection;
  switch (action.verb) {
    case Verb::place:
      if (phase() != Phase::deployment || action.path.size() != 1 || combat_.offMap()) return notNow;
      return judgePlacement(combat_.battlefield(), table(), action.piece, action.path.back());
    case Verb::move: return judgeMove(action);
    case Verb::charge: return judgeCharging(action);
    case Verb::draw: return judgeDraw(action);
    case Verb::reload: return judgeReload(action.piece);
    case Verb::taunt: return judgeTaunt(action);
    case Verb::declare: return judgeDeclare(action);
    case Verb::shoot: return judgeShoot(action);
    case Verb::strike: return judgeStrike(action);
    case Verb::explore: return judgeSettingDown(action);
    default: return isFieldAction(action.verb) ? judgeOnTheField(action) : notNow;
  }
}

std::vector<Action> Game::offers(PieceId id) const {
  std::vector<Action> offers;
  if (combat_.piece(id).has(Marker::done) && phase() != Phase::declare) return offers;
  if (const Action reload{Verb::reload, id}; !judgeAct(reload)) offers.push_back(reload);
  const auto judge = [&](const Action& action) -> Objection {
    if (const Objection objection = judgeAct(action)) return objection;
    return action.verb != Verb::declare || worthDeclaring(action) ? Objection{} : notNow;
  };
  const auto consider = [&](Verb verb) {
    for (const PieceId target : table().enemiesOf(id)) addOffers(combat_, {verb, id, target}, judge, offers);
  };
  if (phase() == Phase::declare && combat_.classOf(id).is(Trait::gunpowder)) consider(Verb::declare);
  if (phase() == Phase::declare) consider(Verb::taunt);
  if (mayCharge(id)) consider(Verb::charge);
  if (phase() == Phase::melee) consider(Verb::strike);
  const bool hasMissile = armOf(combat_.inHand(id)).isMissile() || phase() == Phase::artillery;
  if (questionOf(phase()) == Asking::shots && hasMissile) consider(Verb::shoot);
  return offers;
}

bool Game::canAct(PieceId id) const {
  if (!combat_.onField(id) || combat_.isExploring()) return false;
  if (phase() == Phase::deployment) return true;

  // F13: at a real table, a gunner's target may have been named only aloud.
  if (phase() == Phase::artillery && !combat_.offMap()) return false;
  return questionOf(phase()) == Asking::moves ? !judgeMover(id) : !offers(id).empty();
}

void Game::apply(const Action& action) {
  const PieceId id = action.piece;
  if (action.verb == Verb::concede) {
    combat_.happen(Ended{{Ending::conceded, opposing(action.value)}});
  } else if (action.verb == Verb::delay) {
    combat_.markSeat(prompt().seat, Marker::delaying, static_cast<int>(action.value != 0));
  } else if (combat_.answers(action)) {
    combat_.apply(action, prompt().seat);
  } else if (isFieldAction(action.verb)) {
    actOnTheField(action);
  } else {
    switch (action.verb) {
      case Verb::place: combat_.happen(Moved::along(id, Gait::placed, action.path)); break;
      case Verb::move:
      case Verb::charge: move(action); break;
      case Verb::draw: combat_.draw(id, action.value); break;
      case Verb::reload:
        combat_.mark(id, Marker::crossbowEmpty, 0);
        combat_.mark(id, Marker::done);
        break;
      case Verb::taunt: step_ = {Stage::taunt, step_.turn, action.target, id}; break;
      case Verb::declare: declare(action); break;
      case Verb::explore: explore(action); break;
      case Verb::shoot: shoot(volleyOf(combat_, action)); break;
      case Verb::strike:
        combat_.mark(id, Marker::done);
        combat_.engage(onsetOf(action));
        break;
      default: pass();
    }
  }
  playOn();
}

void Game::applyDice(const Faces& faces) {
  if (storyHasDice()) {
    rollForStory(combat_, faces);
  } else if (step_.delve) {
    Explorer(combat_, step_.delve).applyDice(faces);
  } else if (step_.stage == Stage::choice) {
    combat_.applyDice(faces);
  } else {
    const Check check = awaitedCheck();
    const bool passed = step_.stage != Stage::initiative && total(faces) >= check.need;
    const PieceId other = step_.stage == Stage::stand ? combat_.step().onset.opener : step_.taunter;
    combat_.happen(Rolled{prompt().seat, step_.actor, other, check, faces, static_cast<std::uint8_t>(passed)});
    if (step_.stage == Stage::initiative) {
      combat_.markSeat(step_.turn, Marker::initiative, faces[0]);
      nextInitiative(step_.turn + 1);
    } else {
      rollMorale(passed);
    }
  }
  playOn();
}

void Game::restore(const Table& table, const Step& step) {
  combat_.restore(table, step.combat);
  step_ = {step.stage, step.turn, step.actor, step.taunter, {}, step.delve};
  require(table.phase < countOf<Phase>, "there is no such phase");
  require((table.round == 0) == (phase() == Phase::deployment), "deployment is round 0, and nothing else is");
  if (!table.over()) checkStep();
}

void Game::checkStep() const {
  if (step_.delve) checkDelveStep(combat_, *step_.delve);
  require(!combat_.isExploring() || (!combat_.busy() && step_.stage == Stage::choice),
          "the party explores in mid-fight");

  const Stage stage = step_.stage;
  require(step_.turn < table().seats.size(), "it is the turn of a seat that is not there");
  const bool reacting = stage == Stage::initiative || stage == Stage::morale || stage == Stage::waver;
  require(reacting == (phase() == Phase::reactions) || storyHasDice(), "the step does not belong to the phase");
  require(stage == Stage::choice ? !combat_.paused()
                                 : combat_.step().beat == (stage == Stage::stand ? Beat::pause : Beat::none),
          "the step does not belong to the attack");
  require(combat_.busy() || phase() != Phase::artillery || combat_.offMap() || storyHasDice(),
          "nobody chooses in the artillery phase");
  require(stage >= Stage::morale ? combat_.onField(step_.actor) : step_.actor == nobody,
          "the step's actor is not on the field");
  require(stage == Stage::taunt ? combat_.onField(step_.taunter) : step_.taunter == nobody,
          "the taunter is not on the field");
  require(stage != Stage::stand || step_.actor == combat_.step().onset.other, "a bystander checks to stand");
}

}  // namespace mettle::brigandine
