#include "ai/soldier_survey.hpp"

#include "ai/soldier_advice.hpp"
#include "games/warband/game.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

double outshotShare(const SoldierScene& troops, Side side) {
  std::array<double, 2> shooting{0.1, 0.1};
  for (const PieceId id : troops.table().onField()) {
    const Arm arm = armOf(troops.inHand(id));
    if (arm.isMissile()) shooting[troops.piece(id).side] += troops.sheet(id).firing * troops.men(id) * arm.range / 15.0;
  }
  return shooting[opposing(side)] / (shooting[0] + shooting[1]);
}

}  // namespace

SoldierSurvey::SoldierSurvey(const SoldierScene& troops, PieceId id, bool attacksAfter)
    : troops_(troops),
      id_(id),
      self_(troops.piece(id)),
      attacksAfter_(attacksAfter),
      halfMove_(troops.halfMove(id)),
      outshot_(outshotShare(troops, self_.side)),
      pressure_(pressureOn(troops, self_.side, {troops.losses(0), troops.losses(1)})),
      toEnemy_(troops_.field(), placesOf(troops, nearestEnemies(troops, id))) {
  if (const std::vector<Point> goals = scenarioGoals(troops, id); !goals.empty())
    toGoal_.emplace(troops_.field(), goals);
  for (const PieceId enemy : nearestEnemies(troops, id)) foes_.push_back(foeOf(enemy));
  troops_.suppose(id_, Marker::inHand, farthestWeapon(troops, id));
  arm_ = armOf(troops_.inHand(id_));
  shooter_ = isShooter(troops_, id_);
}

SoldierSurvey::Foe SoldierSurvey::foeOf(PieceId enemy) {
  const Piece other = troops_.piece(enemy);
  const auto initiative = [&](Seat seat) { return troops_.table().seats[seat][Marker::initiative]; };
  Foe foe{enemy, troops_.halfMove(enemy), initiative(other.seat) > initiative(self_.seat),
          !other.has(Marker::weary) && !troops_.engaged(enemy) && other.grade() < Grade::D};
  // Nothing farther off than a run and a charge comes into it.
  if (troops_.range(id_, enemy) <= (2 * halfMove_) + (2 * std::max(halfMove_, foe.halfMove)) + cellWidth) {
    troops_.suppose(id_, Marker::inHand, steelFor(troops_, id_, enemy));
    troops_.suppose(enemy, Marker::inHand, steelFor(troops_, enemy, id_));
    troops_.suppose(enemy, Marker::tally, 0);
    const Odds dealt = unopposedOdds(troops_, id_, enemy, fantasyIsBest(troops_, id_, enemy));
    const Odds taken = unopposedOdds(troops_, enemy, id_, fantasyIsBest(troops_, enemy, id_));
    std::tie(foe.dealt, foe.felled, foe.taken, foe.fatal) =
        std::tuple(harmOf(troops_, enemy, dealt), dealt.ofDefeat(), harmOf(troops_, id_, taken), taken.ofDefeat());
    bool help = false;
    for (const PieceId ally : troops_.table().ofSide(self_.side)) {
      foe.attackers += static_cast<int>(ally != id_ && troops_.inContact(ally, enemy));
      help = help || (ally != id_ && !troops_.piece(ally).has(Marker::done) &&
                      troops_.range(ally, enemy) <= troops_.halfMove(ally) + cellWidth);
    }
    if ((help || foe.attackers > 0) && troops_.toughness(enemy).simul > 1) {
      troops_.suppose(enemy, Marker::tally, 1);
      foe.helped = (meleeHarm(troops_, id_, enemy) - foe.dealt) * (foe.attackers > 0 ? 1 : 0.6);
    }
    troops_.suppose(id_, self_);
  }
  troops_.suppose(enemy, other);
  // A Scout who has shot will be hidden again next round.
  if (!attacksAfter_) troops_.suppose(enemy, Marker::shot, 0);
  foe.shotHere = harmOfShot(enemy, id_, foe.shotBy);
  addOtherTargets(foe);
  return foe;
}

void SoldierSurvey::addOtherTargets(Foe& foe) const {
  for (const PieceId ally : nearestEnemies(troops_, foe.id, 4)) {
    Volley volley;
    if (ally == id_) continue;
    foe.otherShot = std::max(foe.otherShot, harmOfShot(foe.id, ally, volley));
    if (foe.taken > 0 && foe.mayCharge &&
        troops_.range(foe.id, ally) <= (2 * foe.halfMove) + troops_.field().contactRange())
      foe.otherCharge = std::max(foe.otherCharge, meleeHarm(troops_, foe.id, ally));
  }
}

double SoldierSurvey::harmOfShot(PieceId shooter, PieceId target, Volley& last) const {
  if (!couldShoot(troops_, shooter, target)) return 0;
  if (!last.shot) last.shot = likelyVolley(troops_, shotInHand(troops_, shooter, target));

  if (const Volleys dice = volleysOf(troops_, *last.shot); dice != last.dice) {
    last.dice = dice;
    last.harm = shareOfHarm(troops_, *last.shot);
  }
  return last.harm;
}

bool SoldierSurvey::sees(Foe& foe) const {
  if (!foe.inSight) foe.inSight = troops_.field().sees(troops_.piece(id_).body.at, troops_.piece(foe.id).body.at);
  return *foe.inSight;
}

void SoldierSurvey::addMelee(Features& features, const Foe& foe, bool attacks) const {
  const double share = foe.taken / (1 + foe.attackers);
  features[Stance::melee] = 1;
  features.atLeast(attacks ? Stance::strike : Stance::laterMelee, foe.dealt);
  features.atLeast(Stance::gangUp, foe.helped);
  features[Stance::struck] += share;
  if (attacks && !foe.strikesFirst) features.atLeast(Stance::strikeFirst, foe.felled * share);
  if (foe.strikesFirst) features.atLeast(Stance::struckFirst, foe.fatal * foe.dealt);
  if (foe.attackers == 0) features[Stance::silence] += std::max(foe.otherShot, foe.shotHere);
}

void SoldierSurvey::addReply(Features& features, Foe& foe) const {
  const Field& field = troops_.field();
  const Length range = troops_.range(id_, foe.id);
  const double fire = harmOfShot(foe.id, id_, foe.shotBy);
  if (fire > 0) foe.inSight = true;
  features[Stance::fire] += fire;
  features[Stance::primeFire] += std::max(0.0, fire - foe.otherShot);
  const Arm arm = armOf(troops_.inHand(foe.id));
  if (fire == 0 && arm.isMissile() && range <= field.inches(arm.range) + foe.halfMove)
    features[Stance::movingFire] += troops_.sheet(foe.id).firing / 3.0;
  if (foe.attackers > 0 || range <= field.contactRange() || range > (2 * foe.halfMove) + field.contactRange()) return;

  const bool closes = range <= foe.halfMove + field.contactRange();
  const bool charges = foe.mayCharge && sees(foe);
  // Whatever bars the way also blocks sight.
  if (closes && !sees(foe) && field.barred(troops_.piece(foe.id).body.at, troops_.piece(id_).body.at)) return;

  if (closes) features[Stance::closedOn] += foe.taken;
  if (charges) {
    features[Stance::charged] += foe.taken;
    features[Stance::primeCharged] += std::max(0.0, foe.taken - foe.otherCharge);
    features[Stance::chargedHarmless] += (1 - foe.fatal) * foe.dealt;
  }
  if (shooter_ && (closes || charges)) features.atLeast(Stance::shooterCaught, closes ? 1 : 0.6);
}

void SoldierSurvey::addProspects(Features& features, Foe& foe, bool still, bool attacks) const {
  const double shot = foe.inSight == false ? 0 : harmOfShot(id_, foe.id, foe.shotAt);
  if (shot > 0) foe.inSight = true;

  // A gun is fired at once only by a Stand in Warband. In Brigandine, one that is being moved has not been aimed.
  const bool gun = arm_.family == Family::gunpowder;
  const bool gunFires = gun && still && troops_.graded() && !self_.has(Marker::gunEmpty);
  features.atLeast(attacks && (gunFires || !gun) ? Stance::shot : Stance::laterShot, shot);
  if (still && !self_.has(Marker::moved) && (gunFires || arm_.family == Family::bow))
    features.atLeast(Stance::secondShot, shot);
  const Length gap = troops_.range(id_, foe.id) - troops_.field().contactRange();
  if (features[Stance::melee] > 0 || gap > 2 * halfMove_ || self_.has(Marker::weary)) return;
  if (foe.dealt > features[Stance::laterCharge] && sees(foe)) features[Stance::laterCharge] = foe.dealt;
}

void SoldierSurvey::addDistances(Features& features, Point place) const {
  const double lag = std::min(toEnemy_.from(place), 200.0) / 10;
  const double beyond = shooter_ ? std::max(0.0, lag - (arm_.range / 15.0)) : lag;
  features[shooter_ ? Stance::shooterLag : Stance::fighterLag] = beyond;
  features[Stance::outshotLag] = shooter_ ? 0 : lag * (outshot_ - 0.5);
  const bool blind = features[Stance::shot] + features[Stance::laterShot] == 0;
  features[Stance::blindLag] = one(shooter_ && blind) * (lag + 0.3);
  features[Stance::lateLag] = (blind ? lag + (features[Stance::melee] > 0 ? 0 : 0.3) : beyond) * pressure_.hurry;
  features[Stance::shakenLag] = one(self_.grade() >= Grade::C) * std::min(lag, 1.5);
  features[Stance::goalLag] = toGoal_ ? std::clamp(toGoal_->from(place) - 1.5, 0.0, 200.0) / 10 : 0;
  features[Stance::lateGoalLag] = features[Stance::goalLag] * (pressure_.hurry + pressure_.lead);
  Length nearest = 10 * cellWidth;
  for (const PieceId ally : troops_.table().ofSide(self_.side)) {
    if (ally == id_) continue;
    const Piece& other = troops_.piece(ally);
    const Length range = troops_.range(id_, ally);
    nearest = std::min(nearest, range);
    if (other.seat != self_.seat) continue;
    if (other.leads() && !self_.leads() && range <= warband::commandRange(troops_, ally))
      features[Stance::inCommand] = 1;
    if (self_.leads() && !other.leads() && range <= warband::commandRange(troops_, id_))
      features[Stance::commands] += 0.5;
  }
  features[Stance::straggle] = nearest / (10.0 * cellWidth);
}

Features SoldierSurvey::at(Point place, bool runs) {
  const bool still = place == self_.body.at;
  const bool attacks = attacksAfter_ && !runs;
  troops_.suppose(id_, self_.body.at);
  Features features;
  features[Stance::breakOff] = one(!still && troops_.engaged(id_));
  troops_.suppose(id_, place);
  features[Stance::still] = one(still);
  features[Stance::run] = one(runs);
  features[Stance::reload] = one(still && attacks && self_.has(Marker::gunEmpty) && !troops_.graded());
  features[Stance::cover] = one(givesCover(troops_.field().terrainAt(place)));
  for (const Foe& foe : foes_) {
    if (troops_.inContact(id_, foe.id)) addMelee(features, foe, attacks);
  }
  for (Foe& foe : foes_) {
    foe.inSight.reset();
    addReply(features, foe);
    addProspects(features, foe, still, attacks);
  }
  features[Stance::rest] = one(still && self_.has(Marker::weary) && !self_.has(Marker::moved) &&
                               features[Stance::melee] + features[Stance::shot] == 0);
  const double danger = features[Stance::fire] + features[Stance::charged] + features[Stance::struck];
  features[Stance::shakenInDanger] = one(self_.grade() >= Grade::C) * danger;
  features[Stance::lateDanger] = pressure_.hurry * danger;
  features[Stance::safeLead] = pressure_.lead * danger;
  addDistances(features, place);
  return features;
}

Features SoldierSurvey::ofCharge(const Action& charge) {
  troops_.suppose(id_, self_.body.at);

  Features features = at(chargePathOf(troops_, id_, charge.target).back());
  for (const Stance melee : {Stance::still, Stance::melee, Stance::strike, Stance::strikeFirst, Stance::struckFirst,
                             Stance::gangUp, Stance::shot, Stance::secondShot})
    features[melee] = 0;
  features[Stance::charge] = 1;
  const auto foe = std::ranges::find(foes_, charge.target, &Foe::id);
  if (foe == foes_.end()) return features;
  features[Stance::struck] -= foe->taken / (1 + foe->attackers);
  features[Stance::chargeHarm] =
      troops_.piece(foe->id).has(Marker::tally) || charge.fantasy ? worthOf(troops_, charge) : foe->dealt;
  features[Stance::chargeSpares] = foe->felled * std::max({foe->taken, foe->otherShot, foe->otherCharge});
  features[Stance::chargeCost] = one(!troops_.piece(foe->id).has(Marker::attackSpent)) * (1 - foe->felled) * foe->taken;
  features[Stance::chargeGangUp] = foe->helped;
  features[Stance::overrun] = one(mustStand(troops_, id_, charge.target)) * foe->dealt;
  return features;
}

}  // namespace mettle::ai
