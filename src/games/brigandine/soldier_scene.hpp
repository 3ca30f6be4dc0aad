#pragma once

#include <memory>
#include <span>

#include "engine/scene.hpp"
#include "engine/victory.hpp"
#include "games/brigandine/arithmetic.hpp"
#include "games/brigandine/melee_rules.hpp"
#include "games/brigandine/roster.hpp"

namespace mettle::brigandine {

inline constexpr Refusal handIsFull{"D3", "That takes both hands, and one holds the light."};

/// Who takes the field. It need last only while a `SoldierScene` is being made.
struct Muster {
  /// One of each for each seat.
  std::span<const Roster> rosters;
  std::span<const Side> sides;
  const Classes& classes;
  MeleeRules melee;
  /// W1, W5: whether it is a warband, with captains and grades.
  bool captains = false;
  /// W8: whether all but units of several men have twice their hits.
  bool hardy = false;
};

/// A scene whose pieces are soldiers. It knows their state and how they are hurt, but not the order of play.
class SoldierScene : public Scene {
 public:
  /// Throws BadInput if the forces cannot take the field.
  SoldierScene(Battlefield battlefield, const Muster& muster);

  const MeleeRules& meleeRules() const { return melee_; }
  /// Whether any melee is fought man-to-man.
  bool manToMan() const { return melee_.manToMan; }
  /// W5: whether morale goes by grades, and is checked on being hurt.
  bool graded() const { return graded_; }
  const Soldier& soldier(PieceId id) const { return (*fighters_)[id].soldier; }
  const Class& classOf(PieceId id) const { return (*fighters_)[id].soldierClass; }
  /// B27
  bool shattered(PieceId id, int slot) const { return ((piece(id).markers[Marker::shattered] >> slot) & 1) != 0; }
  Item inHand(PieceId id) const;
  /// D3
  bool holdsLight(PieceId id) const {
    return chart().has(Gauge::flame) && chart()[Gauge::bearer] == id && !chart().has(Gauge::lightColumn);
  }
  /// B10, B31: whether each hit that it takes is a man.
  bool isUnit(PieceId id) const { return soldier(id).men > 1 || classOf(id).is(Trait::levy); }
  /// The men who strike in its attacks, including any who fall at the same moment (B12).
  int men(PieceId id) const;
  /// Its class stats as they stand.
  Sheet sheet(PieceId id) const;
  /// B1, B16, W5: a roll of one of its dice, moved along the chain by its condition and by these further steps.
  Check statCheck(PieceId id, Test test, Die die, int count = 1, std::initializer_list<Factor> steps = {}) const;
  /// B18, W5
  Check moraleCheck(PieceId id, Test test) const;

  int startingHits(PieceId id) const { return (*fighters_)[id].hits; }
  int hitsLeft(PieceId id) const { return startingHits(id) - piece(id).markers[Marker::damage]; }
  /// Against ordinary hits: for a creature that they cannot kill, what it takes to drive it off (B30).
  Toughness toughness(PieceId id) const;
  /// B30: whether it has been driven off, and will be gone when the round ends.
  bool leaving(PieceId id) const;
  /// B10, B30: whether it makes no morale checks.
  bool fearless(PieceId id) const {
    return classOf(id).is(Trait::fearless) || piece(id).has(Marker::atBay) || piece(id).has(Marker::ward) ||
           piece(id).has(Marker::heartened);
  }
  /// B37: whether it has the song, and just one bard on its side is free to sing it.
  bool isInspired(PieceId id) const;
  /// B18: hits lost, counting all of a piece that has left.
  Losses losses(Side side) const;

  /// B10, B15, B17, B30: why it can do nothing at all, if it cannot.
  Objection judgeAble(PieceId id) const;
  /// B25
  int attacksLeft(PieceId id) const;
  /// B24
  bool foughtLastRound(PieceId a, PieceId b) const;
  /// B10
  bool behindStakes(PieceId id) const { return piece(id).markers[Marker::stakes] == 1; }
  /// B7: none if the weapon has no limit.
  std::optional<int> shotsLeft(PieceId id, int slot) const;
  /// B9: whether it could take this slot of its kit in hand.
  Objection judgeDraw(PieceId id, int slot) const;

  Length halfMove(PieceId id) const { return underLoad(id, field().inches(sheet(id).halfMove)); }
  /// B15
  Length chargeMove(PieceId id) const { return 2 * halfMove(id); }
  /// B14: the terms of a move of ½mv, which from contact must break off.
  Course moveCourse(PieceId id) const {
    return courseFor(id, {piece(id).body, halfMove(id), engaged(id) ? Contact::shunned : Contact::stops});
  }

  /// Any move leaves stakes behind and spoils a gunner's aim.
  void move(PieceId id, Gait gait, const Path& path);
  /// F8, B10: it falls back ½mv from the enemy, or flees if it is trapped.
  void fallBackFrom(PieceId id, PieceId enemy);
  void draw(PieceId id, int slot);
  void spendShot(PieceId id, int slot);
  /// Both have now fought in melee in this round.
  void noteFight(PieceId attacker, PieceId target);
  /// B13, B30: tallies ordinary hits on a piece. A `simultaneous` attack leaves it standing until `settle`.
  void inflict(PieceId target, PieceId by, int hits, bool simultaneous);
  /// B29: one hit of damage, whatever the simul.
  void wound(PieceId target, PieceId by, bool simultaneous) { harm({target, by, 0, 1}, simultaneous); }
  /// B12: removes the pieces that simultaneous attacks have defeated.
  void settle();
  /// B30: a piece that is attacked while it is leaving turns to fight.
  void provoke(PieceId target);
  /// B30: those that are leaving go, unless they have been cornered.
  void dismissDriven();
  /// B10, B16, B24: what a piece's round leaves it with.
  void closeRound(PieceId id, bool rested);

  /// Throws BadInput unless this is a possible position of the same battle.
  void restore(const Table& table);

 private:
  struct Fighter {
    Soldier soldier;
    Class soldierClass;
    int hits = 0;
  };

  std::optional<Path> retreatFrom(PieceId id, PieceId enemy) const;
  void cornerIfTrapped(PieceId id);
  void flee(PieceId id);
  void harm(const Hit& hit, bool simultaneous);
  void plantStakes(PieceId id);

  std::shared_ptr<const std::vector<Fighter>> fighters_;
  MeleeRules melee_;
  bool graded_;
};

/// Whether `target` is an enemy that can still be attacked at all.
Objection judgeTarget(const SoldierScene& troops, PieceId attacker, PieceId target);

}  // namespace mettle::brigandine
