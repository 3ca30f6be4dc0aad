#pragma once

#include "games/brigandine/combat.hpp"
#include "games/brigandine/delve_explorer.hpp"
#include "games/brigandine/forces.hpp"

namespace mettle::brigandine {

/// B11, with deployment before the first round. A delve is explored in that phase, and comes back to it.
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

/// What play is waiting for within a phase, unless it is an attack's dice. From `morale` on, it is a morale check.
enum class Stage : std::uint8_t { choice, initiative, morale, waver, taunt, stand };
constexpr std::string_view namesOf(Stage) { return "choice initiative morale waver taunt stand"; }

/// Where play stands. With the table, this is the whole position.
struct Step {
  Stage stage = Stage::choice;
  /// The place in the order of the player whose part of the phase it is; for initiative, the seat that rolls.
  std::uint8_t turn = 0;
  /// Who checks morale, and who has taunted him.
  PieceId actor = nobody;
  PieceId taunter = nobody;
  CombatStep combat;
  std::optional<DelveStep> delve;
  bool operator==(const Step&) const = default;
};

using Order = Bounded<Seat, maxSeats>;
/// B12: the seats in the order in which they act.
Order initiativeOrder(const Table& table);
/// B18: whether a side, as it stands, would check morale at the start of the next round.
bool facesMorale(const SoldierScene& troops, Side side);
/// B15: foot that has failed to stand falls back.
void rout(Combat& combat, PieceId target);

/// The eight-phase round. game.cpp asks and dispatches, and the `round_` files have each phase's judgements.
class Game final : public SoldierGame {
 public:
  Game(Battlefield battlefield, const Forces& forces, std::span<const Side> sides);

  const Combat& combat() const override { return combat_; }
  const Scene& scene() const { return combat_; }
  const Table& table() const { return combat_.table(); }
  Step step() const;
  const std::string& nameOf(PieceId id) const { return combat_.soldier(id).name; }
  Phase phase() const { return static_cast<Phase>(table().phase); }

  Prompt prompt() const;
  Objection judge(const Action& action) const;
  void apply(const Action& action);
  void applyDice(const Faces& faces);
  void restore(const Table& table, const Step& step);
  /// Goes on from a position that the referee has changed.
  void resume() { playOn(); }
  void moveNewsTo(Events& history) { combat_.moveNewsTo(history); }
  void consult(std::shared_ptr<Witness> witness, MoveCounts moves) { combat_.consult(std::move(witness), moves); }

  void forgetSecrets() { combat_.forgetSecrets(); }

  std::vector<Action> offers(PieceId id) const override;
  bool canAct(PieceId id) const override;
  Courses coursesOf(PieceId id) const override;
  bool mayCharge(PieceId id) const override;
  /// B11
  bool leavesTimeToAttack(PieceId, const Path&) const override { return phase() == Phase::firstMove; }
  bool mayShoot(PieceId id) const override { return !judgeShooter(id); }
  Onset onsetOf(const Action& strike) const override;
  FailToStand failToStand() const override { return rout; }
  /// B11: whether it may move in this phase.
  Objection judgeMover(PieceId id) const;
  /// B21: the shot that a gunner has declared.
  std::optional<Shot> declaredShot(PieceId id) const;
  /// B10: the charge that a Knight has been taunted into, while the map shows it to be legal.
  std::optional<Action> forcedCharge(PieceId id) const;

 private:
  // game.cpp
  Seat activeSeat() const;
  Check awaitedCheck() const;
  Objection judgePass() const;
  Objection judgeAct(const Action& action) const;
  bool storyHasDice() const {
    return step_.stage == Stage::choice && !step_.delve && !combat_.busy() && table().progress.awaitsDice();
  }
  void checkStep() const;

  // round.cpp
  void playOn();
  bool isMovePhase() const { return phase() == Phase::firstMove || phase() == Phase::secondMove; }
  bool turnHasBusiness() const;
  bool endsSuddenly(std::array<bool, 2> mayHaveMoved);
  void pass();
  void endTurn();
  void beginPhase(int round, Phase next);
  void endRound();
  void beginRound();
  void closeRoundOf(PieceId id);
  std::uint8_t tiedAfter(Seat seat) const;

  // round_delve.cpp
  Objection judgeExploring(const Action& action) const;
  Objection judgeSettingDown(const Action& action) const;
  void explore(const Action& action);
  bool exploreOn();

  // round_reactions.cpp
  Objection judgeDelay() const;
  Check initiativeCheck() const;
  void nextInitiative(int seat);
  void beginMorale();
  void nextMorale(Stage stage);
  void rollMorale(bool passed);

  // round_moves.cpp
  Objection judgeMove(const Action& action) const;
  Objection judgeCharging(const Action& action) const;
  Objection judgeDraw(const Action& action) const;
  Objection judgeReload(PieceId id) const;
  Objection judgeOnTheField(const Action& action) const;
  void move(const Action& action);
  void actOnTheField(const Action& action);

  // round_attacks.cpp
  Objection judgeTaunt(const Action& action) const;
  Objection judgeDeclare(const Action& action) const;
  Objection judgeShooter(PieceId id) const;
  Objection judgeShoot(const Action& action) const;
  Objection judgeStrike(const Action& action) const;
  bool worthDeclaring(const Action& action) const;
  void declare(const Action& action);
  void shoot(const Shot& shot);
  bool nextGunner();

  Combat combat_;
  Options options_;
  /// Its `combat` is not used: the `Combat` keeps that.
  Step step_;
};
static_assert(PlayableGame<Game>);

}  // namespace mettle::brigandine
