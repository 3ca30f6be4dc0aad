#pragma once

#include "games/bravado/command_game.hpp"
#include "games/brigandine/combat.hpp"
#include "games/warband/forces.hpp"

namespace mettle::warband {

/// Where play stands. With the table, this is the whole position.
struct Step {
  bravado::CommandStep command;
  brigandine::CombatStep combat;
  bool operator==(const Step&) const = default;
};

/// W1
Length commandRange(const brigandine::SoldierScene& troops, PieceId captain);
/// W3, V5: the pieces that a captain could activate, himself among them unless he has had his order for the turn.
Bounded<PieceId, maxPieces> commandableBy(const brigandine::SoldierScene& troops, PieceId captain);
/// W5: whether a standing captain is attached to it.
bool led(const brigandine::SoldierScene& troops, PieceId id);
/// W5: a failed check drops it a grade, and at E it flees.
void loseNerve(brigandine::Combat& combat, PieceId id);

/// Brigandine's soldiers under Bravado!'s command. game.cpp has the gate and morale, and orders.cpp has the orders.
class Game final : public bravado::CommandGame, public brigandine::SoldierGame {
 public:
  Game(Battlefield battlefield, const Forces& forces, std::span<const Side> sides);

  const brigandine::Combat& combat() const override { return combat_; }
  const Scene& scene() const override { return combat_; }
  Step step() const { return {commandStep(), combat_.step()}; }
  const std::string& nameOf(PieceId id) const { return combat_.soldier(id).name; }
  void restore(const Table& table, const Step& step);
  bool bidBuysOrders() const override { return longGame_; }
  /// W8: how many more pieces may take an order in this phase; none where there is no such limit.
  std::optional<int> ordersLeft() const;
  /// W7
  int breakingQuarters() const override { return 3; }

  std::vector<Action> offers(PieceId id) const override;
  bool canAct(PieceId id) const override { return hasOrder(id) || !offers(id).empty(); }
  /// Advance, then Run.
  Courses coursesOf(PieceId id) const override;
  bool mayCharge(PieceId id) const override;
  /// W3: an Advance does, and a Run does not.
  bool leavesTimeToAttack(PieceId id, const Path& path) const override;
  bool mayShoot(PieceId id) const override { return !judgeActing(id, Verb::shoot); }
  brigandine::Onset onsetOf(const Action& strike) const override;
  brigandine::FailToStand failToStand() const override { return loseNerve; }
  /// Whether it has yet to take its order.
  bool hasOrder(PieceId id) const { return !judgeOrder({Verb::form, id}); }

 private:
  // game.cpp
  Scene& stage() override { return combat_; }
  PieceId captain() const { return commandStep().commander; }
  Objection judgeArrangement(const Action& action) const override;
  void beginOrders() override;
  Prompt orderPrompt() const override;
  Objection judgeOrders(const Action& action) const override;
  void applyOrders(const Action& action) override;
  void rollForOrders(const Faces& faces) override;
  void closePhase() override;
  void closeTurn(Side side) override;
  Losses losses(Side side) const override { return combat_.losses(side); }
  void replaceCaptain(Seat seat);
  PieceId nextToCheck() const;
  void rollMorale(PieceId id, const Faces& faces);
  void playOn(std::size_t seen);
  void alarm(const Event& event);

  // orders.cpp
  Objection judgeActing(PieceId id, Verb verb) const;
  Objection judgeOrder(const Action& action) const;

  Objection judgeShoot(const Action& action) const;
  bool fellowsHaveShot(PieceId id) const;
  void noteOrder(PieceId id);
  void order(const Action& action);
  void carryOut(const Action& action);
  void advanceOrRun(const Action& action);
  void shoot(const brigandine::Shot& shot);

  brigandine::Combat combat_;
  bool longGame_;
};
static_assert(PlayableGame<Game>);

}  // namespace mettle::warband
