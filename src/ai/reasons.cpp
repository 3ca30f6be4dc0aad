// Why a tuned player chose as it did, in a hint's words.
#include "ai/mind.hpp"

namespace mettle::ai {
namespace {

std::string_view gainIn(Stance feature) {
  using enum Stance;
  switch (feature) {
    case reload: return "the weapon is empty";
    case rest: return "a rest ends weariness";
    case cover: return "it gives cover";
    case strike:
    case strikeFirst: return "that melee should be won";
    case silence: return "contact stops that enemy shooting";
    case gangUp:
    case chargeGangUp: return "two on one can reach the enemy's simul.";
    case chargeHarm:
    case chargeSpares: return "a charge strikes first, with good odds";
    case overrun: return "foot may not stand against a rider";
    case shot:
    case laterShot: return "there is a good shot from there";
    case secondShot: return "keeping still gives the best shots";
    case laterCharge:
    case laterMelee: return "a blow can be struck from there next";
    case inCommand:
    case commands: return "it keeps the band within its captain's range";
    default: return {};
  }
}

std::string_view reliefIn(Stance feature) {
  if (feature == Stance::struck || feature == Stance::struckFirst) return "that melee would go badly";
  if (feature >= Stance::fire && feature <= Stance::movingFire) return "it is safer from the enemy's shots";
  if (feature >= Stance::charged && feature <= Stance::shakenInDanger) return "it is out of the way of a charge";
  if (feature >= Stance::fighterLag && feature <= Stance::lateLag) return "it closes with the enemy";
  if (feature == Stance::goalLag || feature == Stance::lateGoalLag) return "it makes for the objective";
  return feature == Stance::straggle ? "it keeps the squad together" : "";
}

std::string_view gainIn(Drill feature) {
  if (feature == Drill::breaks || feature == Drill::hitC) return "it may bring the enemy nearer to breaking";
  if (feature >= Drill::hitA && feature <= Drill::routs) return "it is the likeliest to shake an enemy";
  if (feature == Drill::readies) return "it must stand before it can fire";
  if (feature == Drill::entrenches) return "it will be harder to shift";
  if (feature == Drill::lift) return "it keeps foot and transport together";
  if (feature == Drill::nextFlank) return "it threatens a flank";
  if (feature == Drill::nextShot || feature == Drill::nextCharge) return "it can attack from there next";
  if (feature == Drill::cover || feature == Drill::hill) return "the ground is good";
  return feature == Drill::holds ? "it holds a flag" : "";
}

std::string_view reliefIn(Drill feature) {
  if (feature >= Drill::lossA && feature <= Drill::lossC) return "a charge would risk too much";
  if (feature >= Drill::firedOnA && feature <= Drill::flanked) return "it is safest against the enemy's next attacks";
  if (feature == Drill::ahead || feature == Drill::behind) return "it keeps with the rest of the army";
  if (feature == Drill::outmatchLag) return "it closes with an enemy that it outmatches";
  if (feature == Drill::lateLag) return "waiting would not win the battle";
  if (feature >= Drill::fighterLag && feature <= Drill::gunLag) return "it closes with the enemy";
  return feature == Drill::goalLag || feature == Drill::lateGoalLag ? "it makes for a flag" : "";
}

std::string_view gainIn(Gamble feature) {
  if (feature == Gamble::urgency || feature == Gamble::winsUrgency || feature == Gamble::dash)
    return "there are attacks to make at once";
  if (feature >= Gamble::orders) return "it buys the orders that are needed";
  if (feature == Gamble::wins) return "it should outbid an enemy who bids as before";
  if (feature == Gamble::enemyUrgency || feature == Gamble::winsEnemyUrgency)
    return "the enemy could attack by going first";
  if (feature == Gamble::restores || feature == Gamble::restoresLast) return "a commander is down";
  return feature == Gamble::fresh ? "this one has yet to act in this turn" : "";
}

std::string_view reliefIn(Gamble feature) {
  return feature >= Gamble::risk && feature <= Gamble::pluckRisk ? "it spares a commander the risk" : "";
}

std::string_view gainIn(Strike feature) {
  return entryFor(feature, std::array{"", "it does the most harm", "it may put a dangerous enemy down",
                                      "a friend can add to the tally", "that charge would be lost"});
}

std::string_view gainIn(Station feature) {
  if (feature == Station::ownInRange || feature == Station::othersInRange)
    return "it keeps more units in command range";
  return feature >= Station::withA && feature <= Station::withThreatened ? "that unit needs steadying" : "";
}

}  // namespace

std::string_view reasonFor(Topic topic, std::size_t feature, bool more) {
  const auto words = [&](auto kind) {
    const auto named = static_cast<decltype(kind)>(feature);
    return more ? gainIn(named) : reliefIn(named);
  };
  if (topic == Topic::attack) return more ? gainIn(static_cast<Strike>(feature)) : "";
  if (topic == Topic::station) return more ? gainIn(static_cast<Station>(feature)) : "";
  if (topic == Topic::unitOrder) return words(Drill{});
  return topic <= Topic::secondMove || topic == Topic::bandOrder ? words(Stance{}) : words(Gamble{});
}

}  // namespace mettle::ai
