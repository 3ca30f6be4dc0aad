#pragma once

#include "games/bravado/combat.hpp"
#include "games/bravado/command_game.hpp"

namespace mettle::bravado {

/// What a commander's orders are waiting for.
enum class Stage : std::uint8_t {
  none,
  advance,  ///< Command Efficiency: the commander's move before his orders.
  orders,
  fire,
  defensiveFire,
  chargerTest,
  targetTest,
  commanderMove,
  evasion,
};
constexpr std::string_view namesOf(Stage) {
  return "none advance orders fire defensive-fire charger-test target-test commander-move evasion";
}

struct OrderStep {
  Stage stage = Stage::none;
  /// What the commander's move before his orders cost.
  Length spent = 0;
  /// The unit that took the last order, and its target.
  PieceId actor = nobody;
  PieceId target = nobody;
  /// Whether that order lets it still take any facing.
  bool mayTurn = false;
  /// V15: where the charger stops if fire turns it back.
  Point halt;
  bool firstPair = false;
  std::uint8_t chargerLoses = 0;
  bool operator==(const OrderStep&) const = default;
};

/// Where play stands. With the table, this is the whole position.
struct Step {
  CommandStep command;
  OrderStep orders;
  bool operator==(const Step&) const = default;
};

/// Bravado!'s units under command. game.cpp has the gate and the commander's moves, and orders.cpp has the units.
class Game final : public CommandGame {
 public:
  Game(Battlefield battlefield, const Forces& forces, std::span<const Side> sides)
      : CommandGame(forces.options.command), unitScene_(std::move(battlefield), forces, sides) {}

  const UnitScene& unitScene() const { return unitScene_; }
  const Scene& scene() const override { return unitScene_; }
  Step step() const { return {commandStep(), step_}; }
  const OrderStep& orderStep() const { return step_; }
  const std::string& nameOf(PieceId id) const { return unitScene_.nameOf(id); }
  void restore(const Table& table, const Step& step);
  bool hasDash() const override { return unitScene_.options().dash; }
  int breakingQuarters() const override { return 1; }

  /// Whether a unit has yet to take its order.
  bool canAct(PieceId unit) const { return !judgeOrder({Verb::form, unit}); }
  /// V11: whether a unit has moved, and has its shot still to take.
  bool mayStillFire(PieceId unit) const { return unitScene_.piece(unit).markers[Marker::halfMoved] == 1; }
  /// Every legal shot and charge that a unit has now.
  std::vector<Action> offers(PieceId unit) const;
  /// The terms on which a piece may move now; none if it may not.
  Courses coursesOf(PieceId id) const;
  /// The attack that this order would be.
  Attack attackOf(const Action& action) const;

 private:
  // game.cpp
  Scene& stage() override { return unitScene_; }
  PieceId commander() const { return commandStep().commander; }
  Objection judgeArrangement(const Action& action) const override;
  void beginOrders() override;
  Prompt orderPrompt() const override;
  Objection judgeOrders(const Action& action) const override;
  void applyOrders(const Action& action) override;
  void rollForOrders(const Faces& faces) override;
  void closePhase() override;
  void closeTurn(Side side) override { unitScene_.endTurnOf(side); }
  Losses losses(Side side) const override { return unitScene_.losses(side); }
  Check awaitedCheck() const;
  void activateUnits();
  void endOrders();
  void moveCommander(const Path& path);
  void checkStep() const;

  // orders.cpp
  Objection judgeOrder(const Action& action) const;
  Objection judgeFacing(const Action& action) const;
  void order(const Action& action);
  void move(const Action& action);
  Point haltOf(const Action& charge) const;
  void charge(const Action& action);
  Attack attackInHand() const;
  void rollFire(bool passed);
  void rollDefensiveFire(bool passed);
  void rollEvasion(bool passed);
  void beginMelee();
  void rollMelee(int grades);

  UnitScene unitScene_;
  OrderStep step_;
};
static_assert(PlayableGame<Game>);

}  // namespace mettle::bravado
