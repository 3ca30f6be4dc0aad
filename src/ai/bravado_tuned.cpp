#include "ai/bravado_tuned.hpp"

#include "ai/bravado_advice.hpp"
#include "ai/moves.hpp"

namespace mettle::ai {

using namespace bravado;

namespace {

/// The feature of a run that is for this grade, or the run's last.
template <class Feature>
Feature byGrade(Feature first, Grade grade, Grade last = Grade::C) {
  return static_cast<Feature>(indexOf(first) + indexOf(std::min(grade, last)));
}

/// Measures one unit's orders, with the exact odds of its attacks and of those that each enemy could make in reply.
class UnitSurvey {
 public:
  UnitSurvey(const Game& game, PieceId unit)
      : game_(game),
        there_(game.unitScene()),
        unit_(unit),
        self_(there_.piece(unit)),
        enemies_(nearestEnemies(there_, unit)),
        toEnemy_(there_.field(), placesOf(there_, enemies_)),
        goals_(scenarioGoals(there_, unit)),
        hurry_(pressureOn(there_, self_.side, {there_.losses(0), there_.losses(1)}).hurry) {
    if (!goals_.empty()) toGoal_.emplace(there_.field(), goals_);
    const Losses enemy = breaking(game.table(), opposing(self_.side), game.breakingQuarters());
    oneFromBreaking_ = enemy.lost + 1 >= enemy.of;

    const auto isTransport = [&](PieceId id) { return there_.typeOf(id).is(UnitTrait::transport); };
    hasTransport_ = std::ranges::any_of(game.table().ofSide(self_.side), isTransport);
    defends_ = standsOnDefence(there_, self_.side);
    armyLag_ = lagOfArmy();
    edge_ = edgeAtCloseRange();
  }

  Features ofForming() {
    Features features = at(self_.body.at, Verb::form);
    features[Drill::readies] = gainFromSettling(game_.unitScene(), unit_);

    const UnitType& type = there_.typeOf(unit_);
    const bool fortifies = type.is(UnitTrait::digsIn) || type.is(UnitTrait::shieldwall);
    const bool threatened = toEnemy_.from(self_.body.at) < 8;
    features[Drill::entrenches] = caution() * one(fortifies && threatened && !self_.has(Marker::settled));
    return features;
  }

  Features ofMove(Point place, bool firesAfter) {
    Features features = at(place, Verb::move);
    features[Drill::move] = 1;
    std::pair<double, PieceId> best{0, nobody};
    for (const PieceId enemy : enemies_) {
      if (firesAfter && !judgeFire(there_, unit_, enemy))
        best = std::max(best,
                        {chanceOfFailing(fireCheck(there_, {unit_, enemy, true})) * gradeWorth(there_, enemy), enemy});
    }
    if (best.second != nobody) addHit(features, best.second, best.first / gradeWorth(there_, best.second));
    return features;
  }

  Features ofAttack(const Action& offer) {
    const UnitScene& troops = game_.unitScene();
    if (offer.verb == Verb::shoot) {
      Features features = at(self_.body.at, Verb::shoot);
      features[Drill::fire] = 1;
      addHit(features, offer.target, chanceOfFailing(fireCheck(troops, game_.attackOf(offer))));
      return features;
    }
    const Path path = chargePathOf(troops, unit_, offer.target);
    const ChargeOdds odds = oddsOfCharge(troops, game_.attackOf(offer));
    Features features = at(path.empty() ? self_.body.at : path.back(), Verb::charge);
    features[Drill::charge] = 1;
    addHit(features, offer.target, odds.targetLoses + odds.bothLose);
    features[Drill::routs] = (odds.targetLoses + odds.bothLose) * (1 - chanceOnTwoD6(odds.target.need - 3));
    features[byGrade(Drill::lossA, self_.grade())] = caution() * (odds.stopped + odds.chargerLoses + odds.bothLose);
    return features;
  }

 private:
  /// A side that will lose by waiting has less and less to fear from attacking.
  double caution() const { return std::max(0.0, 1 - (hurry_ / 2)); }

  /// How far the middlemost of its side's units is from the enemy, in cells.
  double lagOfArmy() const {
    std::vector<double> lags;
    for (const PieceId id : there_.table().ofSide(self_.side)) lags.push_back(toEnemy_.from(there_.piece(id).body.at));

    const auto middle = lags.begin() + (std::ssize(lags) / 2);
    std::ranges::nth_element(lags, middle);
    return std::min(*middle, 200.0);
  }

  /// The chance that one would shake the other if they were close, by fire or by a charge.
  double harmAtCloseRange(PieceId attacker, PieceId target) const {
    const UnitType& type = there_.typeOf(attacker);
    const double fire = type.longRange > 0 ? chanceOfFailing(defensiveFireCheck(there_, {target, attacker})) : 0;
    if (type.kind == Kind::artillery) return fire;

    const double stopped =
        there_.typeOf(target).longRange > 0 ? chanceOfFailing(defensiveFireCheck(there_, {attacker, target})) : 0;
    const double wins = 0.5 + (0.15 * (type.melee - there_.typeOf(target).melee));
    return std::max(fire, (1 - stopped) * std::clamp(wins, 0.0, 1.0));
  }

  /// From −1 to 1: how much better it would do than the nearest enemies.
  double edgeAtCloseRange() const {
    const std::size_t count = std::min<std::size_t>(enemies_.size(), 3);
    double edge = 0;
    for (const PieceId enemy : std::span(enemies_).first(count))
      edge += (harmAtCloseRange(unit_, enemy) - harmAtCloseRange(enemy, unit_)) / static_cast<double>(count);
    return edge;
  }

  void addHit(Features& features, PieceId target, double chance) const {
    const Grade grade = there_.gradeOf(target);
    features[byGrade(Drill::hitA, grade, Grade::D)] = chance;
    features[Drill::breaks] = grade == Grade::C && oneFromBreaking_ ? chance : 0;
  }

  /// V20: a shot that it would have only after a Form order counts for half.
  void addLaterShots(Features& features) {
    if (there_.fireReach(unit_) == there_.typeOf(unit_).longRange) return;

    there_.suppose(unit_, Marker::settled, 1);
    for (const PieceId enemy : enemies_) features.atLeast(Drill::nextShot, chanceByFire(there_, unit_, enemy) / 2);
    there_.suppose(unit_, Marker::settled, 0);
  }

  void addEnemy(Features& features, PieceId enemy) const {
    const Piece& other = there_.piece(enemy);
    const Length gap = there_.range(unit_, enemy) - there_.field().contactRange();
    const auto meleeChance = [&](PieceId charger, PieceId target) {
      const bool near = there_.typeOf(charger).kind != Kind::artillery && gap <= there_.allowance(charger);
      if (!near) return 0.0;
      const double own = chanceOfFailing(meleeCheck(there_, {charger, target}, charger, true));
      const double his = chanceOfFailing(meleeCheck(there_, {charger, target}, target, true));
      const double caught = shunsMelee(there_, {charger, target}) ? 0.6 : 1;
      return caught * his / std::max(his + own, 1e-6);
    };
    const double charge = meleeChance(unit_, enemy);
    features.atLeast(Drill::nextShot, chanceByFire(there_, unit_, enemy));
    features.atLeast(Drill::nextCharge, charge * charge);
    if (charge > 0 && there_.flanked(enemy, unit_)) features[Drill::nextFlank] = 1;
    if (other.grade() == Grade::D) return;
    const double fired = chanceByFire(there_, enemy, unit_);
    const double charged = meleeChance(enemy, unit_);
    features[byGrade(Drill::firedOnA, self_.grade())] += caution() * fired;
    features[byGrade(Drill::chargedA, self_.grade())] += caution() * charged * charged;
    if (!there_.judgeFitness(enemy, Verb::shoot))
      features[Drill::freshThreat] += caution() * std::max(fired, charged * charged);
    if (fired + charged > 0 && there_.flanked(unit_, enemy)) features[Drill::flanked] += caution();
  }

  void addGround(Features& features, Point place) const {
    const Field& field = there_.field();
    const UnitType& type = there_.typeOf(unit_);
    features[Drill::cover] = givesCover(field.terrainAt(place)) ? 1 : 0;
    features[Drill::hill] = field.terrainAt(place) == Terrain::hill ? 1 : 0;
    features[Drill::led] = there_.led(unit_) ? 1 : 0;
    for (const PieceId commander : commandersOf(there_.table(), self_.seat)) {
      if (there_.range(commander, unit_) <= there_.commandRange(commander)) features[Drill::inCommand] = 1;
    }
    const Drill lag = type.kind == Kind::artillery
                          ? Drill::gunLag
                          : (type.longRange > 0 && type.melee <= 0 ? Drill::shooterLag : Drill::fighterLag);
    const double away = std::min(toEnemy_.from(place), 200.0);
    if (self_.grade() >= Grade::C) {
      features[Drill::shakenLag] = std::min(away, 8.0) / 10;
    } else if (!defends_) {
      features[lag] = away / 10;
      features[edge_ > 0 ? Drill::outmatchLag : Drill::outmatchedLag] = caution() * std::abs(edge_) * away / 10;
      features[Drill::behind] = std::max(0.0, away - armyLag_ - 2) / 10;
    }
    features[Drill::ahead] = caution() * std::max(0.0, armyLag_ - away - 2) / 10;
    if (hasTransport_ && away > 5) features[Drill::lift] = one(sharesLift(there_, unit_, place));

    if (!toGoal_) {
      if (self_.grade() < Grade::C && lag != Drill::gunLag) features[Drill::lateLag] = hurry_ * features[lag];
      return;
    }

    const double cells = std::min(toGoal_->from(place), 200.0);
    features[Drill::goalLag] = cells / 10;
    features[Drill::lateGoalLag] = cells / 10 * elapsedOf(there_);
    features[Drill::holds] = cells <= 2 ? 1 : 0;
  }

  /// How it would stand after an order of this kind.
  Features at(Point place, Verb order) {
    Piece moved = self_;
    moved.body.at = place;
    moved.markers.set(Marker::formed, static_cast<int>(order == Verb::form));
    if (order != Verb::shoot)
      moved.markers.set(Marker::settled, static_cast<int>(order == Verb::form && there_.typeOf(unit_).settles()));

    const auto offset = [&](PieceId enemy) { return there_.piece(enemy).body.at - place; };
    if (place != self_.body.at && !enemies_.empty())
      moved.facing = there_.field().facingTowards(
          offset(std::ranges::min(enemies_, {}, [&](PieceId enemy) { return norm(offset(enemy)); })));
    there_.suppose(unit_, moved);
    Features features;
    for (const PieceId enemy : enemies_) addEnemy(features, enemy);
    addLaterShots(features);
    addGround(features, place);
    return features;
  }

  const Game& game_;
  UnitScene there_;
  PieceId unit_;
  Piece self_;
  std::vector<PieceId> enemies_;
  March toEnemy_;
  std::vector<Point> goals_;
  double hurry_;
  std::optional<March> toGoal_;
  bool oneFromBreaking_ = false;
  bool hasTransport_ = false;
  bool defends_ = false;
  double armyLag_ = 0;
  double edge_ = 0;
};

/// What a commander's place depends on, of one of his player's units.
struct Charge {
  PieceId unit = nobody;
  /// How far the nearest other standing commander is.
  Length rival = INT32_MAX;
  bool attended = false;
  bool threatened = false;
};

std::vector<Charge> chargesOf(const UnitScene& troops, PieceId commander) {
  const Seat seat = troops.piece(commander).seat;
  std::vector<Charge> charges;
  for (const PieceId unit :
       troops.table().where([&](const Piece& piece) { return piece.seat == seat && !piece.commander; })) {
    Charge& charge = charges.emplace_back(Charge{unit});
    for (const PieceId other : commandersOf(troops.table(), seat)) {
      if (other == commander || troops.piece(other).has(Marker::exhausted)) continue;
      charge.rival = std::min(charge.rival, troops.range(other, unit));
      charge.attended = charge.attended || troops.unitJoinedBy(other) == unit;
    }
    charge.threatened = std::ranges::any_of(troops.table().enemiesOf(unit), [&](PieceId enemy) {
      return troops.range(unit, enemy) <= troops.allowance(enemy) + cellWidth;
    });
  }
  return charges;
}

}  // namespace

Action tunedOrder(const Game& game, PieceId unit, const View& view) {
  const UnitScene& troops = game.unitScene();
  UnitSurvey survey(game, unit);
  std::vector<Action> actions = game.offers(unit);
  std::vector<Features> options{survey.ofForming()};
  for (const Action& offer : actions) options.push_back(survey.ofAttack(offer));
  actions.insert(actions.begin(), {Verb::form, unit});
  Courses courses = game.coursesOf(unit);
  const std::optional<Reaches> reach =
      courses.empty() ? std::nullopt : std::optional(Reaches(std::move(courses), Reach::Detail::coarse));
  const std::vector<Point> places = reach ? reach->places() : std::vector<Point>{};
  std::optional<Reach> half;
  if (reach && troops.firesAfter(unit, 0))
    half.emplace(troops.course(unit, troops.allowance(unit) / 2, Contact::shunned), Reach::Detail::coarse);
  options.reserve(options.size() + places.size());
  for (const Point place : places) {
    // A reach always allows one cell, however much it costs.
    const std::optional<Path> path = half ? half->pathTo(place) : std::nullopt;
    options.push_back(survey.ofMove(place, path && troops.firesAfter(unit, half->course().judge(*path).cost)));
  }
  const std::size_t chosen = view.mind->choose(Topic::unitOrder, options, view.random, occasionOf(game.table(), unit));
  return chosen < actions.size() ? actions[chosen]
                                 : moveTo(unit, *reach, places[chosen - actions.size()]).value_or(actions[0]);
}

Action tunedStation(const Game& game, PieceId commander, const View& view) {
  const UnitScene& troops = game.unitScene();
  Courses courses = game.coursesOf(commander);
  if (courses.empty()) return {Verb::pass};
  const Reaches reach(std::move(courses), Reach::Detail::coarse);
  const Body self = troops.piece(commander).body;
  const std::vector<Charge> charges = chargesOf(troops, commander);
  std::vector<Point> places = stationsIn(game, commander, reach);
  places.insert(places.begin(), self.at);
  std::vector<Features> options(places.size());
  options[0][Station::still] = 1;
  for (std::size_t i = 0; i < places.size(); ++i) {
    for (const Charge& charge : charges) {
      const Piece& unit = troops.piece(charge.unit);
      const Length range = troops.field().range({places[i], self.radius}, unit.body);
      options[i][range <= charge.rival ? Station::ownInRange : Station::othersInRange] +=
          range <= troops.commandRange(commander) ? 1 : 0;
      options[i][Station::distance] += std::min(range, charge.rival) / (10.0 * cellWidth);
      if (!troops.field().covers(unit.body, places[i])) continue;
      options[i][charge.attended ? Station::crowds : byGrade(Station::withA, unit.grade(), Grade::D)] = 1;
      options[i][Station::withThreatened] = charge.threatened && !charge.attended ? 1 : 0;
    }
  }
  const std::size_t chosen = view.mind->choose(Topic::station, options, view.random);
  return chosen == 0 ? Action{Verb::pass} : moveTo(commander, reach, places[chosen]).value_or(Action{Verb::pass});
}

}  // namespace mettle::ai
