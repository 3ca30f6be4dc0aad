#pragma once

#include <functional>

#include "engine/prompt.hpp"
#include "games/brigandine/charge.hpp"
#include "games/brigandine/melee.hpp"
#include "games/brigandine/missiles.hpp"

namespace mettle::brigandine {

/// What an attack under way is waiting for.
enum class Beat : std::uint8_t {
  none,
  /// Nothing: the game may make morale checks of its own, and then calls `goOn`.
  pause,
  shot,
  misfire,
  attack,
  defenceChoice,
  defence,
  parryChoice,
  blow,
  parry,
  crush,
  fantasy,
  answer,
};
constexpr std::string_view namesOf(Beat) {
  return "none pause shot misfire attack defence-choice defence parry-choice blow parry crush fantasy answer";
}

/// How an attack is opened: all that the order of play decides about it.
struct Onset {
  PieceId opener = nobody;
  PieceId other = nobody;
  /// B29: whether the opener's player wishes for Fantasy Combat.
  bool fantasy = false;
  /// B23: whether the opener is higher in initiative.
  bool ahead = false;
  /// B15, W4: the other strikes back, and they go on until both are spent. Otherwise it is one attack.
  bool bout = false;
  /// B12: a bit for each seat whose pieces are hurt at the same moment as they attack.
  std::uint8_t tied = 0;
  bool operator==(const Onset&) const = default;
};

/// B15: the line of a charge that is under way.
struct ChargeLine {
  Point origin;
  Point heading;
  /// What is left of its allowance.
  Length left = 0;
  bool operator==(const ChargeLine&) const = default;
};

struct CombatStep {
  Beat beat = Beat::none;
  Onset onset;
  /// Whose attack is under way, or was the last.
  PieceId striker = nobody;
  /// The slot of a shot's weapon.
  std::uint8_t slot = 0;
  /// A shot's rolls so far, or an attack's blows to come.
  std::uint8_t count = 0;
  bool parrying = false;
  /// The dice that are being answered.
  Faces faces;
  std::optional<ChargeLine> charge;
  /// B20: the rest of the unit that is shooting.
  Fellows fellows;
  bool operator==(const CombatStep&) const = default;
};

/// A scene in which attacks are fought out. A game says who attacks whom, and this asks for the dice and the
/// defender's choices until it is done. combat.cpp has the gate and shots, combat_melee.cpp has the exchange of
/// attacks, and combat_charge.cpp has charges.
class Combat : public SoldierScene {
 public:
  using SoldierScene::SoldierScene;

  const CombatStep& step() const { return step_; }
  bool busy() const { return step_.beat != Beat::none; }
  bool paused() const { return step_.beat == Beat::pause; }
  /// The one under the present attack.
  PieceId struck() const { return step_.striker == step_.onset.other ? step_.onset.opener : step_.onset.other; }

  /// Each of these starts an attack that has been judged legal.
  void shoot(const Shot& shot, std::uint8_t tied);
  void engage(const Onset& onset);
  void charge(PieceId charger, PieceId target, bool fantasy);

  /// Whether an action is for this to judge and apply: a standing order, or any answer to a defender's choice.
  bool answers(const Action& action) const {
    return busy() || action.verb == Verb::standingOrder || action.verb == Verb::defend;
  }
  Objection judge(const Action& action) const;
  void apply(const Action& action, Seat seat);

  /// These are for when it is busy and not paused.
  Prompt prompt() const;
  Check awaitedCheck() const;
  void applyDice(const Faces& faces);
  bool resistingIsBest() const;

  /// When paused: who attacks next, or `nobody` if this exchange is over.
  PieceId nextStriker() const;
  void goOn();
  /// B15: when paused for the check of a target that has failed to stand. It falls back, and the charger carries on.
  void giveWay();

  // What the dice of an attack come to. Play finds these from faces, and the odds from distributions.
  bool mayDefend() const;
  void landHits(int hits, bool defended);
  /// `reached`: whether the roll was good enough to hit unparried.
  void landBlow(bool reached, int hits);
  /// B29: the other's roll, if he makes one.
  std::optional<Check> answerCheck() const;
  void landFantasy(bool struckHome, bool answered);

  /// Throws BadInput unless this is a possible position of the same battle.
  void restore(const Table& table, const CombatStep& step);
  using SoldierScene::suppose;
  void suppose(const CombatStep& step) { step_ = step; }

 private:
  PieceId roller() const;
  Shot shotInFlight() const;
  bool simultaneous(PieceId target) const;
  void record(const Check& check, const Faces& faces, int successes);
  void rollShot(const Faces& faces);
  void endShot();
  bool giveGround(PieceId target, PieceId attacker);
  void checkStep() const;

  bool canStrike(PieceId id) const;
  void beginAttack(PieceId id);
  void offer(Beat choice);
  void resist(bool does);
  void rollAttack(const Faces& faces);
  void rollDefence(const Faces& faces);
  void nextBlow();
  void rollBlow(const Faces& faces);
  void rollParry(const Faces& faces);
  void rollFantasy(const Faces& faces);
  void endExchange(bool parted);

  void meet(PieceId charger, PieceId target, bool fantasy, const ChargeLine& line);
  PieceId metAt(PieceId charger, Point at, Point heading) const;
  void followThrough(PieceId charger, ChargeLine line);

  CombatStep step_;
};

/// B15, W5: what a game does to foot that a rider has reached, when it fails its check.
using FailToStand = void (*)(Combat& combat, PieceId target);

/// A game whose pieces are soldiers, as the screen and the computer see it.
class SoldierGame {
 public:
  virtual ~SoldierGame() = default;
  virtual const Combat& combat() const = 0;
  /// Every legal attack, charge, declaration, taunt or reload that a piece has now.
  virtual std::vector<Action> offers(PieceId id) const = 0;
  /// Whether a piece can still do anything, once its player's turn comes.
  virtual bool canAct(PieceId id) const = 0;
  /// The terms on which a piece may move now; none if it may not.
  virtual Courses coursesOf(PieceId id) const = 0;
  /// Whether it could charge now, if there were anyone to charge.
  virtual bool mayCharge(PieceId id) const = 0;
  /// Whether a legal move along this path would leave it time to attack before the enemy's next move.
  virtual bool leavesTimeToAttack(PieceId id, const Path& path) const = 0;
  /// Whether it could go on from that move to attack with this weapon, if there were anyone to attack.
  bool attacksAfter(PieceId id, const Path& path, Item weapon) const;
  /// B20: whether the order of play lets it shoot when its player next does, whatever its weapon and its target.
  virtual bool mayShoot(PieceId id) const = 0;
  /// The shot that an action is, with all who must join in it. `troops` may be a supposed position.
  Shot volleyOf(const SoldierScene& troops, const Action& action) const;
  /// How a melee attack would be opened.
  virtual Onset onsetOf(const Action& strike) const = 0;
  virtual FailToStand failToStand() const = 0;
};

/// The piece's own part in an action of shooting or declaring: with the grenade in slot `value`, or else the weapon in
/// hand.
Shot shotOf(const SoldierScene& troops, const Action& action);
/// Adds each way of making this attack that `judge` allows: with each weapon that differs, and by Fantasy Combat.
void addOffers(const SoldierScene& troops, Action attack, const std::function<Objection(const Action&)>& judge,
               std::vector<Action>& offers);

}  // namespace mettle::brigandine
