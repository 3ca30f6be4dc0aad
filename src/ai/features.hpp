#pragma once

// What the tuned players measure of each option. Harm is in points for soldiers, and in chances of a lost grade for
// units.

#include <array>
#include <cstdint>

#include "core/names.hpp"

namespace mettle::ai {

/// Where a soldier could stand, or whom he could charge.
enum class Stance : std::uint8_t {
  still,
  charge,
  run,
  form,
  reload,
  breakOff,
  rest,
  cover,
  // In contact.
  melee,
  strike,
  strikeFirst,
  struck,
  struckFirst,
  silence,
  gangUp,
  // By a charge.
  chargeHarm,
  chargeSpares,
  chargeCost,
  chargeGangUp,
  overrun,
  // From a distance.
  shot,
  secondShot,
  laterShot,
  laterCharge,
  laterMelee,
  // The enemy's reply. The `prime` ones count only what he could not do as well to another.
  fire,
  primeFire,
  movingFire,
  charged,
  primeCharged,
  chargedHarmless,
  closedOn,
  shooterCaught,
  shakenInDanger,
  lateDanger,
  safeLead,
  // Distances, in tens of cells.
  fighterLag,
  shooterLag,
  blindLag,
  outshotLag,
  lateLag,
  goalLag,
  lateGoalLag,
  straggle,
  shakenLag,
  // Under command.
  inCommand,
  commands,
};
constexpr std::string_view namesOf(Stance) {
  return "still charge run form reload break-off rest cover melee strike strike-first struck struck-first silence "
         "gang-up "
         "charge-harm charge-spares charge-cost charge-gang-up overrun shot second-shot later-shot later-charge "
         "later-melee "
         "fire prime-fire moving-fire charged prime-charged charged-harmless closed-on shooter-caught shaken-in-danger "
         "late-danger safe-lead "
         "fighter-lag shooter-lag blind-lag outshot-lag late-lag goal-lag late-goal-lag straggle shaken-lag in-command "
         "commands";
}

/// A soldier's shot or blow.
enum class Strike : std::uint8_t { any, harm, spares, setsUp, taunt };
constexpr std::string_view namesOf(Strike) { return "any harm spares sets-up taunt"; }

/// A unit's order. The runs of letters are by the grade of the unit that may suffer.
enum class Drill : std::uint8_t {
  move,
  fire,
  charge,
  cover,
  hill,
  led,
  inCommand,
  hitA,
  hitB,
  hitC,
  hitD,
  breaks,
  routs,
  lossA,
  lossB,
  lossC,
  nextShot,
  nextCharge,
  nextFlank,
  firedOnA,
  firedOnB,
  firedOnC,
  chargedA,
  chargedB,
  chargedC,
  freshThreat,
  flanked,
  fighterLag,
  shooterLag,
  gunLag,
  shakenLag,
  goalLag,
  lateGoalLag,
  holds,
  lateLag,
  // V20
  readies,
  entrenches,
  lift,
  // How far it is ahead of its army, and behind it; and how far it is from an enemy whom it outmatches, or the reverse.
  ahead,
  behind,
  outmatchLag,
  outmatchedLag,
};
constexpr std::string_view namesOf(Drill) {
  return "move fire charge cover hill led in-command hit-a hit-b hit-c hit-d breaks routs loss-a loss-b loss-c "
         "next-shot "
         "next-charge next-flank fired-on-a fired-on-b fired-on-c charged-a charged-b charged-c fresh-threat flanked "
         "fighter-lag shooter-lag gun-lag shaken-lag goal-lag late-goal-lag holds late-lag readies entrenches lift "
         "ahead behind outmatch-lag outmatched-lag";
}

/// Where a commander could go.
enum class Station : std::uint8_t {
  still,
  ownInRange,
  othersInRange,
  distance,
  withA,
  withB,
  withC,
  withD,
  withThreatened,
  crowds
};
constexpr std::string_view namesOf(Station) {
  return "still own-in-range others-in-range distance with-a with-b with-c with-d with-threatened crowds";
}

/// A bid, the pick of a commander, or pluck.
enum class Gamble : std::uint8_t {
  two,
  three,
  four,
  five,
  six,
  risk,
  lastRisk,
  pairRisk,
  fatalRisk,
  pluckRisk,
  urgency,
  enemyUrgency,
  dash,
  dwell,
  spent,
  enemyFrail,
  fresh,
  restores,
  restoresLast,
  yields,
  lastPluck,
  // Each times the chance of outbidding the enemy, if he keeps to his habit.
  wins,
  winsRisk,
  winsGraveRisk,
  winsUrgency,
  winsEnemyUrgency,
  winsSpent,
  // Risk, times how far its side is ahead; times its own commanders who are down; and times the enemy's.
  leadRisk,
  downRisk,
  enemyDownRisk,
  // W8: the orders that the bid buys, and those of them that could be attacks; and each times the chance of outbidding.
  orders,
  attacks,
  winsOrders,
  winsAttacks,
};
constexpr std::string_view namesOf(Gamble) {
  return "two three four five six risk last-risk pair-risk fatal-risk pluck-risk urgency enemy-urgency dash dwell "
         "spent "
         "enemy-frail fresh restores restores-last yields last-pluck wins wins-risk wins-grave-risk wins-urgency "
         "wins-enemy-urgency wins-spent lead-risk down-risk enemy-down-risk orders attacks wins-orders wins-attacks";
}

/// A kind of decision, with weights of its own.
enum class Topic : std::uint8_t {
  leadingMove,
  followingMove,
  secondMove,
  attack,
  bid,
  pick,
  pluck,
  unitOrder,
  station,
  bandBid,
  bandPick,
  bandPluck,
  bandOrder,
};
constexpr std::string_view namesOf(Topic) {
  return "leading-move following-move second-move attack bid pick pluck unit-order station band-bid band-pick "
         "band-pluck band-order";
}

/// The names of a topic's features.
constexpr std::string_view featuresOf(Topic topic) {
  if (topic <= Topic::secondMove || topic == Topic::bandOrder) return namesOf(Stance{});
  if (topic == Topic::attack) return namesOf(Strike{});
  if (topic == Topic::unitOrder) return namesOf(Drill{});
  return topic == Topic::station ? namesOf(Station{}) : namesOf(Gamble{});
}

inline constexpr std::size_t maxFeatures = countOf<Stance>;
static_assert(countOf<Drill> <= maxFeatures && countOf<Gamble> <= maxFeatures);

constexpr double one(bool condition) { return condition ? 1 : 0; }

struct Features {
  std::array<double, maxFeatures> values{};

  template <Named Feature>
  double& operator[](Feature feature) {
    return values[indexOf(feature)];
  }
  /// Raises it to at least this much.
  template <Named Feature>
  void atLeast(Feature feature, double value) {
    (*this)[feature] = std::max((*this)[feature], value);
  }
};

}  // namespace mettle::ai
