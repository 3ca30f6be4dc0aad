#include "ai/outlook.hpp"

#include "ai/soldier_advice.hpp"

namespace mettle::ai {

using namespace brigandine;

Outlook::Outlook(const SoldierScene& troops, PieceId id, bool attacksAfter)
    : troops_(troops),
      id_(id),
      self_(troops.piece(id)),
      attacksAfter_(attacksAfter),
      enemies_(nearestEnemies(troops, id)),
      goals_(scenarioGoals(troops_, id)),
      march_(troops_.field(), goals_.empty() ? placesOf(troops, enemies_) : goals_) {
  // A Scout who has shot will be hidden again next round.
  for (const PieceId enemy : enemies_) {
    if (!attacksAfter_) troops_.suppose(enemy, Marker::shot, 0);
  }
}

std::optional<Action> Outlook::bestMove(Courses courses, std::span<const Action> offers) {
  std::optional<Action> best;
  double most = at(self_.body.at, attacksAfter_);
  if (!courses.empty()) {
    // A place beyond the first course is reached by running, with no attack after it.
    const std::optional<Reach> walk =
        courses.size() > 1 ? std::optional(Reach(courses[0], Reach::Detail::coarse)) : std::nullopt;
    const auto value = [&](Point place) {
      return at(place, attacksAfter_ && (!walk || place == self_.body.at || walk->contains(place)));
    };
    const Reaches reach(std::move(courses), Reach::Detail::coarse);
    best = moveToBest(id_, reach, destinations(troops_, id_, reach), 0, value);
    if (best) most = value(best->path.back());
  }
  for (const Action& offer : offers) {
    if (const double worth = offer.verb == Verb::charge ? ofCharge(offer) : most; worth > most) {
      most = worth;
      best = offer;
    }
  }
  return best;
}

double Outlook::at(Point place, bool attacks) {
  troops_.suppose(id_, self_);
  troops_.suppose(id_, place);
  troops_.suppose(id_, Marker::inHand, fittingWeapon(troops_, id_));
  const bool still = place == self_.body.at;
  if (troops_.engaged(id_)) return meleeValue(attacks) + (still ? 0.05 : 0);
  const double shot = shotValue(still, attacks);
  // The longer the battle has gone on, the less caution is worth.
  const double caution = 1 - (0.8 * elapsedOf(troops_));
  const double rest = still && self_.has(Marker::weary) && !self_.has(Marker::moved) && shot == 0 ? 0.5 : 0;
  return shot + rest - (caution * danger()) - lag(place, shot > 0) + (still ? 0.02 : 0);
}

/// A charge strikes first, and is paid for in weariness and in being unable to defend.
double Outlook::ofCharge(const Action& charge) {
  troops_.suppose(id_, self_);
  const double melee = at(chargePathOf(troops_, id_, charge.target).back(), true);
  const double finishes = unopposedOdds(troops_, id_, charge.target, charge.fantasy).ofDefeat();
  const double harm = worthOf(troops_, charge);
  return melee + harm - meleeHarm(troops_, id_, charge.target) + (0.5 * finishes * blowFrom(charge.target)) -
         (0.3 * harm) - 0.35;
}

/// What it would be like if the enemy had drawn steel.
double Outlook::blowFrom(PieceId enemy) {
  const int held = troops_.piece(enemy).markers[Marker::inHand];
  troops_.suppose(enemy, Marker::inHand, steelFor(troops_, enemy, id_));
  const double harm = meleeHarm(troops_, enemy, id_);
  troops_.suppose(enemy, Marker::inHand, held);
  return harm;
}

double Outlook::meleeValue(bool attacks) {
  double best = 0;
  double suffered = 0;
  for (const PieceId enemy : enemies_) {
    if (!troops_.inContact(id_, enemy)) continue;
    const auto friends = troops_.table().ofSide(self_.side);
    const auto helpers = std::ranges::count_if(friends, [&](PieceId other) { return troops_.inContact(other, enemy); });
    // Friends on the same enemy help to reach its simul., and contact silences a bow.
    troops_.suppose(enemy, Marker::tally, static_cast<int>(helpers > 1));
    const double silenced = armOf(troops_.soldier(enemy).kit.inHand).isMissile() ? 0.4 : 0;
    best = std::max(best, meleeHarm(troops_, id_, enemy) + silenced);
    troops_.suppose(enemy, Marker::tally, 0);
    suffered += blowFrom(enemy) / static_cast<double>(helpers);
  }
  return ((attacks ? 1 : 0.6) * best) - (0.5 * suffered);
}

double Outlook::shotValue(bool still, bool attacks) const {
  const Family family = armOf(troops_.inHand(id_)).family;
  if (!armOf(troops_.inHand(id_)).isMissile()) return 0;
  double best = 0;
  for (const PieceId enemy : enemies_) best = std::max(best, shotHarm(troops_, id_, enemy));
  if (family == Family::gunpowder) return best * (still && attacks ? 1.5 : 0.7);
  const bool secondShot = family == Family::bow && still && !self_.has(Marker::moved);
  return best * ((attacks ? 1 : 0.6) + (secondShot ? 0.9 : 0));
}

double Outlook::danger() const {
  double total = 0;
  for (const PieceId enemy : enemies_) {
    if (armOf(troops_.inHand(enemy)).isMissile()) {
      total += 0.3 * shotHarm(troops_, enemy, id_);
    } else if (troops_.range(id_, enemy) <= troops_.chargeMove(enemy) + troops_.field().contactRange()) {
      total += (armOf(troops_.inHand(id_)).isMissile() ? 0.3 : 0.05) * meleeHarm(troops_, enemy, id_);
    }
  }
  return total;
}

/// The cost of being far from where it is needed.
double Outlook::lag(Point place, bool hasShot) const {
  const double cells = march_.from(place);
  const Arm arm = armOf(troops_.inHand(id_));
  if (!goals_.empty()) return (arm.isMissile() ? 0.1 : 0.2) * std::max(0.0, cells - 1);
  if (!isShooter(troops_, id_)) return 0.22 * cells;
  return (hasShot ? 0.02 : 0.1) * std::max(0.0, cells - (hasShot ? arm.range / 2.0 : 0));
}

}  // namespace mettle::ai
