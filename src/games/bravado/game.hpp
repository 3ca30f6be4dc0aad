#pragma once

#include "engine/prompt.hpp"
#include "games/bravado/combat.hpp"

namespace mettle::bravado {

/// The parts of one Bravado phase, with deployment before the first.
enum class Phase : std::uint8_t { deployment, bid, reveal, command, test };
constexpr std::string_view namesOf(Phase) { return "deployment bid reveal command test"; }

/// What play is waiting for.
enum class Stage : std::uint8_t {
  deployment,
  bids,
  rollOff,
  pick,
  advance,  ///< Command Efficiency: the commander's move before his orders.
  orders,
  fire,
  defensiveFire,
  chargerTest,
  targetTest,
  commanderMove,
  bravadoTest,
  pluck,
  pluckTest,
};
constexpr std::string_view namesOf(Stage) {
  return "deployment bids roll-off pick advance orders fire defensive-fire charger-test target-test commander-move "
         "bravado-test pluck pluck-test";
}

/// Where play stands. With the table, this is the whole position; bids and pluck are the match's to keep.
struct Step {
  Stage stage = Stage::deployment;
  /// The seat that is deploying.
  Seat seat = 0;
  Contest contest;
  PieceId commander = nobody;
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

  bool operator==(const Step&) const = default;
};

/// Bravado phase after Bravado phase. phase.cpp has the bids and commanders, and orders.cpp has the units.
class Game {
 public:
  Game(Battlefield battlefield, const Forces& forces, std::span<const Side> sides)
      : clash_(std::move(battlefield), forces, sides) {}

  const Clash& clash() const { return clash_; }
  const Scene& scene() const { return clash_; }
  const Table& table() const { return clash_.table(); }
  const Step& step() const { return step_; }
  const std::string& nameOf(PieceId id) const { return clash_.nameOf(id); }
  Phase phase() const { return static_cast<Phase>(table().phase); }

  /// While it asks for a bid it names no seat: it waits for `reveal`, with a bid from each seat that `bids`.
  Prompt prompt() const;
  Verdict judge(const Action& action) const;
  void apply(const Action& action);
  void applyDice(const Faces& faces);
  void restore(const Table& table, const Step& step);
  void moveNewsTo(Events& history) { clash_.moveNewsTo(history); }

  bool bids(Seat seat) const { return bravado::bids(table(), clash_.options().command, seat); }
  void reveal(const Revealed& revealed);

  /// Whether a unit has yet to take its order.
  bool canAct(PieceId unit) const { return !judgeOrder({Verb::form, unit}); }
  /// V11: whether a unit has moved, and has its shot still to take.
  bool mayStillFire(PieceId unit) const { return clash_.piece(unit).markers[Marker::halfMoved] == 1; }
  /// Every legal shot and charge that a unit has now.
  std::vector<Action> offers(PieceId unit) const;
  /// The terms on which a piece may move now; none if it may not.
  Courses coursesOf(PieceId id) const;
  /// The attack that this order would be.
  Attack attackOf(const Action& action) const;

 private:
  // game.cpp
  Seat activeSeat() const;
  Check awaitedCheck() const;
  Verdict judgeDeployment(const Action& action) const;
  void checkStep() const;

  // phase.cpp
  void begin(Phase phase, Stage stage);
  void endDeployment();
  void beginBids(int turn);
  void settleContest();
  void pick(PieceId commander);
  Verdict judgeCommanderMove(const Action& action) const;
  void moveCommander(const Path& path);
  void beginOrders();
  void rollBravado(bool passed);
  void endPhase(bool passed);
  std::optional<Outcome> outcomeAfterPhase() const;

  // orders.cpp
  Verdict judgeOrder(const Action& action) const;
  Verdict judgeFacing(const Action& action) const;
  void order(const Action& action);
  void move(const Action& action);
  void charge(const Action& action);
  Attack attackInHand() const;
  void rollFire(bool passed);
  void rollDefensiveFire(bool passed);
  void beginMelee();
  void rollMelee(int grades);
  void endOrders();

  Clash clash_;
  Step step_;
};

static_assert(PlayableGame<Game>);

}  // namespace mettle::bravado
