// Brigandine's `recruit`: each piece in turn goes where it can do most harm for least, and takes its best attack.
#include "ai/brigandine_advice.hpp"
#include "ai/march.hpp"
#include "ai/players.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

/// Weighs the places to which one piece could move, in points' worth of harm.
class Outlook {
 public:
  Outlook(const Game& game, PieceId id)
      : fray_(game.fray()),
        id_(id),
        home_(fray_.piece(id).body.at),
        firstMove_(game.phase() == Phase::firstMove),
        enemies_(nearestEnemies()),
        goals_(scenarioGoals(fray_, id)),
        march_(fray_.field(), marchGoals(), fray_.piece(id).body.radius) {
    // A Scout who has shot will be hidden again next round.
    for (const PieceId enemy : enemies_) {
      if (!firstMove_) fray_.suppose(enemy, Marker::shot, 0);
    }
  }

  double at(Point place) {
    fray_.suppose(id_, place);
    fray_.suppose(id_, Marker::inHand, fittingWeapon(fray_, id_));
    const bool still = place == home_;
    if (fray_.engaged(id_)) return meleeValue() + (still ? 0.05 : 0);
    const double shot = shotValue(still);
    // The longer the battle has gone on, the less caution is worth.
    const double caution = 1 - (0.8 * fray_.table().round / fray_.battlefield().goals.limit);
    return shot - (caution * danger()) - lag(place, shot > 0) + (still ? 0.02 : 0);
  }

 private:
  std::vector<PieceId> nearestEnemies() const {
    const auto all = fray_.table().enemiesOf(id_);
    std::vector<PieceId> enemies(all.begin(), all.end());
    std::ranges::sort(enemies, {}, [&](PieceId enemy) { return std::pair(fray_.range(id_, enemy), enemy); });
    enemies.resize(std::min<std::size_t>(enemies.size(), 6));
    return enemies;
  }

  std::vector<Point> marchGoals() const {
    std::vector<Point> points = goals_;
    for (std::size_t i = 0; goals_.empty() && i < enemies_.size(); ++i)
      points.push_back(fray_.piece(enemies_[i]).body.at);
    return points;
  }

  /// What it would be like if the enemy had drawn steel.
  double blowFrom(PieceId enemy) {
    const int held = fray_.piece(enemy).markers[Marker::inHand];
    if (fray_.engaged(enemy)) fray_.suppose(enemy, Marker::inHand, fittingWeapon(fray_, enemy));
    const double harm = meleeHarm(fray_, enemy, id_);
    fray_.suppose(enemy, Marker::inHand, held);
    return harm;
  }

  double meleeValue() {
    double best = 0;
    double suffered = 0;
    for (const PieceId enemy : enemies_) {
      if (!fray_.inContact(id_, enemy)) continue;
      const auto friends = fray_.table().ofSide(fray_.piece(id_).side);
      const auto helpers = std::ranges::count_if(friends, [&](PieceId other) { return fray_.inContact(other, enemy); });
      // Friends on the same enemy help to reach its simul., and contact silences a bow.
      fray_.suppose(enemy, Marker::tally, static_cast<int>(helpers > 1));
      const double silenced = armOf(fray_.soldier(enemy).kit.inHand).isMissile() ? 0.4 : 0;
      best = std::max(best, meleeHarm(fray_, id_, enemy) + silenced);
      fray_.suppose(enemy, Marker::tally, 0);
      suffered += blowFrom(enemy) / static_cast<double>(helpers);
    }
    return ((firstMove_ ? 1 : 0.6) * best) - (0.5 * suffered);
  }

  double shotValue(bool still) const {
    const Piece& piece = fray_.piece(id_);
    const Family family = armOf(fray_.inHand(id_)).family;
    if (!armOf(fray_.inHand(id_)).isMissile()) return 0;
    double best = 0;
    for (const PieceId enemy : enemies_) {
      const Shot shot = shotInHand(fray_, id_, enemy);
      if (!judgeLineOfFire(fray_, shot)) best = std::max(best, harmOf(fray_, enemy, oddsOf(fray_, shot)));
    }
    if (family == Family::gunpowder) return best * (still && firstMove_ && piece.has(Marker::gunEmpty) ? 1.5 : 0.7);
    const bool secondShot = family == Family::bow && still && !piece.has(Marker::moved);
    return best * ((firstMove_ ? 1 : 0.6) + (secondShot ? 0.9 : 0));
  }

  double danger() {
    double total = 0;
    for (const PieceId enemy : enemies_) {
      if (const Shot shot = shotInHand(fray_, enemy, id_); armOf(fray_.inHand(enemy)).isMissile()) {
        if (!judgeLineOfFire(fray_, shot)) total += 0.3 * harmOf(fray_, id_, oddsOf(fray_, shot));
      } else if (fray_.range(id_, enemy) <=
                 (firstMove_ ? 1 : 2) * fray_.halfMove(enemy) + fray_.field().contactRange()) {
        total += (armOf(fray_.inHand(id_)).isMissile() ? 0.35 : 0.05) * meleeHarm(fray_, enemy, id_);
      }
    }
    return total;
  }

  /// The cost of being far from where it is needed.
  double lag(Point place, bool hasShot) const {
    const double cells = march_.from(place);
    const Arm arm = armOf(fray_.inHand(id_));
    if (!goals_.empty()) return (arm.isMissile() ? 0.1 : 0.2) * std::max(0.0, cells - 1);
    if (!arm.isMissile()) return 0.22 * cells;
    return (hasShot ? 0.02 : 0.1) * std::max(0.0, cells - (hasShot ? arm.range / 2.0 : 0));
  }

  Fray fray_;
  PieceId id_;
  Point home_;
  bool firstMove_;
  std::vector<PieceId> enemies_;
  std::vector<Point> goals_;
  March march_;
};

std::optional<Action> bestMove(const Game& game, PieceId id) {
  if (game.judgeMover(id) || (game.declaredShot(id) && game.phase() == Phase::firstMove && !game.fray().engaged(id))) {
    return std::nullopt;
  }
  if (const Action reload{Verb::reload, id}; !game.judge(reload)) return reload;
  const Reaches reach({game.fray().moveCourse(id)}, Reach::Detail::coarse);
  Outlook outlook(game, id);
  return moveToBest(id, reach, destinations(game.fray(), id, reach), 0, [&](Point place) { return outlook.at(place); });
}

Action nextMove(const Game& game, Seat seat) {
  const auto pieces = game.table().ofSeat(seat);
  // Pieces go in order, so those before the last one to move have already chosen to stay.
  const PieceId* first = pieces.begin();
  for (const PieceId& id : pieces) {
    if (game.fray().piece(id).has(Marker::done)) first = &id + 1;
  }
  for (const PieceId* id = first; id != pieces.end(); ++id) {
    if (const auto move = bestMove(game, *id)) return *move;
  }
  for (const PieceId id : pieces) {
    if (const auto draw = obviousDraw(game, id)) return *draw;
  }
  return {Verb::pass};
}

}  // namespace

Action recruitChoice(const Game& game, const View&) {
  const Prompt prompt = game.prompt();
  if (prompt.asking == Asking::moves) return nextMove(game, prompt.seat);
  if (prompt.asking == Asking::defence) {
    const Step& step = game.step();
    return {defendingIsBest(game.fray(), step.actor, step.target, step.faces) ? Verb::defend : Verb::pass};
  }
  for (const PieceId id : game.table().ofSeat(prompt.seat)) {
    if (const auto attack = obviousAttack(game, id)) return *attack;
  }
  return {Verb::pass};
}

}  // namespace mettle::ai
