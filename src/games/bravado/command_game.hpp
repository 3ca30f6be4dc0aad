#pragma once

#include "engine/conditions.hpp"
#include "engine/prompt.hpp"
#include "games/bravado/command.hpp"
#include "games/bravado/grades.hpp"

namespace mettle::bravado {

/// The parts of one Bravado phase, with deployment before the first.
enum class Phase : std::uint8_t { deployment, bid, reveal, command, test };
constexpr std::string_view namesOf(Phase) { return "deployment bid reveal command test"; }

/// What play is waiting for.
enum class Part : std::uint8_t { deployment, bids, rollOff, pick, orders, test, pluck, pluckTest };
constexpr std::string_view namesOf(Part) { return "deployment bids roll-off pick orders test pluck pluck-test"; }

struct CommandStep {
  Part part = Part::deployment;
  /// The seat that is deploying.
  Seat seat = 0;
  Contest contest;
  PieceId commander = nobody;
  bool operator==(const CommandStep&) const = default;
};

/// V3 to V10 and V19: Bravado phase after Bravado phase, from the bids to the test. What a commander's orders are is
/// left to the game that derives from it. Bids and pluck are the match's to keep.
class CommandGame {
 public:
  virtual ~CommandGame() = default;

  virtual const Scene& scene() const = 0;
  const Table& table() const { return scene().table(); }
  const CommandRules& commandRules() const { return rules_; }
  const CommandStep& commandStep() const { return command_; }
  Phase phase() const { return static_cast<Phase>(table().phase); }

  /// While it asks for a bid it names no seat: it waits for `reveal`, with a bid from each seat that `bids`.
  Prompt prompt() const;
  Objection judge(const Action& action) const;
  void apply(const Action& action);
  void applyDice(const Faces& faces);
  /// Goes on from a position that the referee has changed.
  void resume();
  void moveNewsTo(Events& history) { stage().moveNewsTo(history); }
  void consult(std::shared_ptr<Witness> witness, MoveCounts moves) { stage().consult(std::move(witness), moves); }
  void forgetSecrets() { stage().forgetSecrets(); }

  bool bids(Seat seat) const { return bravado::bids(table(), rules_, seat); }
  void reveal(const Revealed& revealed);

  /// Whether a bid of 4 or more strengthens attacks.
  virtual bool hasDash() const { return false; }
  /// W8: whether a commander gives only as many orders as his player bid.
  virtual bool bidBuysOrders() const { return false; }
  /// V19: the quarters of a side's pieces that break it.
  virtual int breakingQuarters() const = 0;

 protected:
  explicit CommandGame(CommandRules rules) : rules_(rules) {}
  CommandGame(const CommandGame&) = default;
  CommandGame& operator=(const CommandGame&) = default;

  Seat activeSeat() const;
  /// The derived game calls this when the commander has done all that he will.
  void endCommandPart();
  /// Call once the table is back. Throws BadInput unless the step fits it.
  void restoreCommand(const CommandStep& step);

  virtual Scene& stage() = 0;
  /// For deployment actions other than placing a piece.
  virtual Objection judgeArrangement(const Action& action) const;
  virtual void beginOrders() = 0;
  /// These four are for while the part is `orders`.
  virtual Prompt orderPrompt() const = 0;
  virtual Objection judgeOrders(const Action& action) const = 0;
  virtual void applyOrders(const Action& action) = 0;
  virtual void rollForOrders(const Faces& faces) = 0;
  /// Takes away the markers of one phase.
  virtual void closePhase() = 0;
  /// V17, and the clearing of a turn's markers from one side's pieces.
  virtual void closeTurn(Side side) = 0;
  /// F11: what decides a battle that reaches its limit.
  virtual Losses losses(Side side) const = 0;

 private:
  Objection judgeDeployment(const Action& action) const;
  void deploy(const Action& action);
  bool isQuiet() const;
  bool storyHasDice() const { return table().progress.awaitsDice() && isQuiet(); }
  void followStory(Movers movers = {});
  void begin(Phase phase, Part part);
  void beginBids(int turn);
  void settleContest();
  void pick(PieceId commander);
  void endPhase();
  std::array<bool, 2> sidesThatMayHaveMoved() const;
  std::optional<Outcome> outcomeAfterPhase(std::array<bool, 2> mayHaveMoved) const;

  CommandRules rules_;
  CommandStep command_;
};

}  // namespace mettle::bravado
