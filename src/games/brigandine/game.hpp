#pragma once

#include "engine/prompt.hpp"
#include "games/brigandine/attacks.hpp"

namespace mettle::brigandine {

/// B11, with deployment before the first round.
enum class Phase : std::uint8_t {
  deployment,
  reactions,
  declare,
  firstMove,
  firstMissiles,
  melee,
  artillery,
  secondMove,
  secondMissiles,
};
constexpr std::string_view namesOf(Phase) {
  return "deployment reactions declare first-move first-missiles melee artillery second-move second-missiles";
}

/// B28
enum class StandingOrder : std::uint8_t { best, always, never, ask };
constexpr std::string_view namesOf(StandingOrder) { return "best always never ask"; }

/// What play is waiting for within a phase.
enum class Stage : std::uint8_t { choice, initiative, morale, waver, shot, misfire, attack, defenceChoice, defence };
constexpr std::string_view namesOf(Stage) {
  return "choice initiative morale waver shot misfire attack defence-choice defence";
}

/// Where play stands. With the table, this is the whole position.
struct Step {
  Stage stage = Stage::choice;
  /// The place in the order of the player whose part of the phase it is; for initiative, the seat that rolls.
  std::uint8_t turn = 0;
  PieceId actor = nobody;
  PieceId target = nobody;
  /// Which of a shot's rolls is next.
  std::uint8_t volley = 0;
  /// The dice of the attack that may be defended against.
  Faces faces;

  bool operator==(const Step&) const = default;
};

using Order = Bounded<Seat, maxSeats>;
/// B12: the seats in the order in which they act.
Order initiativeOrder(const Table& table);

/// The eight-phase round. Each phase's prompts, judgements and effects are together in one of the `round_` files.
class Game {
 public:
  Game(Battlefield battlefield, const Forces& forces, std::span<const Side> sides);

  const Fray& fray() const { return fray_; }
  const Scene& scene() const { return fray_; }
  const Table& table() const { return fray_.table(); }
  const Step& step() const { return step_; }
  const std::string& nameOf(PieceId id) const { return fray_.soldier(id).name; }
  Phase phase() const { return static_cast<Phase>(table().phase); }

  Prompt prompt() const;
  Verdict judge(const Action& action) const;
  void apply(const Action& action);
  void applyDice(const Faces& faces);
  void restore(const Table& table, const Step& step);
  void moveNewsTo(Events& history) { fray_.moveNewsTo(history); }

  /// Every legal attack, declaration or reload that a piece has in this phase.
  std::vector<Action> offers(PieceId id) const;
  /// Whether a piece can still do anything in this phase, once its player's turn comes.
  bool canAct(PieceId id) const;
  /// B11: whether it may move in this phase.
  Verdict judgeMover(PieceId id) const;
  /// B23: whether the target could take defensive action against this attacker.
  bool mayDefend(PieceId attacker, PieceId target) const;
  /// B21: the shot that a gunner has declared.
  std::optional<Shot> declaredShot(PieceId id) const;

 private:
  // game.cpp
  Seat activeSeat() const;
  Check awaitedCheck() const;
  Verdict judgePiece(const Action& action) const;
  Verdict judgeAct(const Action& action) const;
  void record(const Check& check, const Faces& faces, int successes, PieceId piece, PieceId target);
  void checkStep() const;

  // round.cpp
  void playOn();
  bool turnHasBusiness() const;
  void endTurn();
  void beginPhase(int round, Phase next);
  void endRound();
  bool simultaneous(PieceId attacker, PieceId target) const;
  void afterAttackOn(PieceId target, PieceId attacker);

  // round_reactions.cpp
  Verdict judgeDelay() const;
  Check initiativeCheck() const;
  void nextInitiative(int seat);
  void rollInitiative(const Faces& faces);
  void beginMorale();
  void nextMorale(Stage stage);
  void rollMorale(const Faces& faces);

  // round_moves.cpp
  Verdict judgeMove(const Action& action) const;
  Verdict judgeDraw(const Action& action) const;
  Verdict judgeReload(PieceId id) const;
  void move(const Action& action);
  void draw(const Action& action);
  void reload(PieceId id);

  // round_missiles.cpp
  Verdict judgeShoot(const Action& action) const;
  Verdict judgeDeclare(const Action& action) const;
  bool worthDeclaring(const Action& action) const;
  Shot shotInFlight() const;
  void declare(const Action& action);
  void shoot(PieceId shooter, PieceId target);
  bool nextGunner();
  void rollShot(const Faces& faces);
  void rollMisfire(const Faces& faces);
  void endShot();
  void reloadGuns();

  // round_melee.cpp
  Verdict judgeStrike(const Action& action) const;
  void strike(const Action& action);
  void rollAttack(const Faces& faces);
  void answerAttack(bool defends);
  void rollDefence(const Faces& faces);
  void endAttack(int hits);

  Fray fray_;
  Options options_;
  Step step_;
};

static_assert(PlayableGame<Game>);

}  // namespace mettle::brigandine
