#pragma once

#include "ai/features.hpp"
#include "ai/moves.hpp"
#include "games/brigandine/combat.hpp"

namespace mettle::ai {

/// Measures the places and charges open to one soldier, with the exact odds of his attacks and of each enemy's best
/// reply.
class SoldierSurvey {
 public:
  /// `attacksAfter`: whether a move of ½mv is followed at once by its shot or its melee.
  SoldierSurvey(const brigandine::SoldierScene& troops, PieceId id, bool attacksAfter);

  /// `runs`: whether getting there leaves him no attack.
  Features at(Point place, bool runs = false);
  Features ofCharge(const Action& charge);

 private:
  /// Remembers the harm of a shot for as long as its dice stay the same.
  struct Volley {
    /// Who would shoot with him, taken to be the same wherever this soldier goes.
    std::optional<brigandine::Shot> shot;
    brigandine::Volleys dice;
    double harm = 0;
  };
  struct Foe {
    PieceId id = nobody;
    Length halfMove = 0;
    bool strikesFirst = false;
    bool mayCharge = false;
    /// What this soldier would do to him in melee, and its chance of putting him down.
    double dealt = 0;
    double felled = 0;
    /// What more he would do with a friend's hit in the tally, if a friend is near enough.
    double helped = 0;
    int attackers = 0;
    /// What he would do to this soldier in melee, and the chance that it is the end.
    double taken = 0;
    double fatal = 0;
    /// The most that he could do to another, by a charge and by a shot.
    double otherCharge = 0;
    double otherShot = 0;
    /// What his shot would do to this soldier where he stands now.
    double shotHere = 0;
    Volley shotAt;
    Volley shotBy;
    /// Whether there is a line of sight to him from the place being measured, once that has been asked.
    std::optional<bool> inSight;
  };

  Foe foeOf(PieceId enemy);
  void addOtherTargets(Foe& foe) const;
  double harmOfShot(PieceId shooter, PieceId target, Volley& last) const;
  bool sees(Foe& foe) const;
  void addMelee(Features& features, const Foe& foe, bool attacks) const;
  void addReply(Features& features, Foe& foe) const;
  void addProspects(Features& features, Foe& foe, bool still, bool attacks) const;
  void addDistances(Features& features, Point place) const;

  brigandine::SoldierScene troops_;
  PieceId id_;
  Piece self_;
  bool attacksAfter_;
  Length halfMove_;
  brigandine::Arm arm_;
  bool shooter_ = false;
  /// The share of the shooting that is the enemy's.
  double outshot_ = 0;
  TimePressure pressure_;
  std::vector<Foe> foes_;
  March toEnemy_;
  std::optional<March> toGoal_;
};

}  // namespace mettle::ai
