#include "ai/soldier_advice.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

/// A monster has no price, so it is given one like that of a soldier who fights as well.
double priceOf(const SoldierScene& troops, PieceId id) {
  const Class& kind = troops.classOf(id);
  const Rank& rank = kind.ranks[0];
  const double each = kind.monster
                          ? (0.7 * rank.attk) + (0.6 * rank.def) + rank.simul - 1 + (kind.is(Trait::fantastic) ? 10 : 0)
                          : kind.points;
  return each * troops.soldier(id).men;
}

double burstHarm(const SoldierScene& troops, const Shot& shot) {
  if (judgeLineOfFire(troops, shot)) return 0;
  const double harm = harmOf(troops, shot.target, oddsOf(troops, shot));
  double total = 0;
  for (const PieceId id : struckBy(troops, shot))
    total += troops.piece(id).side == troops.piece(shot.shooter).side ? -2 * harm : harm;
  return total;
}

/// B21: aiming costs nothing, so it is worth a little at an enemy who may come into range before the gun goes off.
double harmOfDeclaring(const SoldierScene& troops, const Shot& shot) {
  if (!judgeLineOfFire(troops, shot)) return burstHarm(troops, shot);

  const Point from = troops.piece(shot.target).body.at;
  const Length gap = troops.range(shot.shooter, shot.target) - (2 * cellWidth);
  const Point step =
      withLength(troops.piece(shot.shooter).body.at - from, std::clamp(gap, 0, troops.halfMove(shot.target)));

  SoldierScene later = troops;
  later.suppose(shot.target, troops.field().snapped(from + step));
  return 0.4 * burstHarm(later, shot);
}

bool usable(const SoldierScene& troops, PieceId id, int slot) {
  return slot == troops.piece(id).markers[Marker::inHand] || !troops.judgeDraw(id, slot);
}

/// The usable slot that scores highest; on a tie, the one in hand.
template <class Score>
int bestSlot(const SoldierScene& troops, PieceId id, Score score) {
  int best = troops.piece(id).markers[Marker::inHand];
  for (int slot = 0; slot < troops.soldier(id).kit.slots(); ++slot) {
    if (slot != best && usable(troops, id, slot) && score(slot) > score(best)) best = slot;
  }
  return best;
}

}  // namespace

double harmOf(const SoldierScene& troops, PieceId target, const Odds& odds) {
  const Piece& piece = troops.piece(target);
  const double weight = piece.has(Marker::quarry) || piece.has(Marker::laden) ? 3 : 1;
  const double left = static_cast<double>(troops.hitsLeft(target)) / troops.startingHits(target);
  const double share = odds.expected() / static_cast<double>(std::max<std::size_t>(odds.damage.size() - 1, 1));
  return weight * priceOf(troops, target) * ((0.75 * left * share) + (0.25 * odds.ofDefeat()));
}

double meleeHarm(const SoldierScene& troops, PieceId attacker, PieceId target) {
  if (troops.piece(attacker).has(Marker::ward)) return 0;
  return harmOf(troops, target, unopposedOdds(troops, attacker, target, fantasyIsBest(troops, attacker, target)));
}

bool couldShoot(const SoldierScene& troops, PieceId shooter, PieceId target) {
  const Shot shot = shotInHand(troops, shooter, target);
  return armOf(troops.inHand(shooter)).isMissile() && !judgeLineOfFire(troops, shot) &&
         troops.shotsLeft(shooter, shot.slot) != 0;
}

Shot likelyVolley(const SoldierScene& troops, const Shot& shot) {
  return inItsUnit(troops, shot, [&](PieceId id) { return !troops.judgeAble(id); });
}

double shareOfHarm(const SoldierScene& troops, const Shot& volley) {
  return harmOf(troops, volley.target, oddsOf(troops, volley)) / static_cast<double>(archersOf(volley).size());
}

double shotHarm(const SoldierScene& troops, PieceId shooter, PieceId target) {
  if (!couldShoot(troops, shooter, target)) return 0;
  return shareOfHarm(troops, likelyVolley(troops, shotInHand(troops, shooter, target)));
}

bool isShooter(const SoldierScene& troops, PieceId id) {
  return armOf(troops.inHand(id)).isMissile() && troops.sheet(id).attk <= 2 * troops.men(id);
}

int steelFor(const SoldierScene& troops, PieceId id, PieceId enemy) {
  const Kit& kit = troops.soldier(id).kit;
  std::optional<SoldierScene> trial;
  return bestSlot(troops, id, [&](int slot) -> double {
    const Item item = kit.slot(slot);
    if (troops.shattered(id, slot) || !armOf(item).isMelee()) return -1;
    if (!troops.manToMan() && kit.count(Item::magicSword) == 0)
      return static_cast<int>(weightOf(sheetOf(troops.soldier(id), troops.classOf(id), item, 1).attackType));
    if (!trial) trial = troops;
    trial->suppose(id, Marker::inHand, slot);
    return meleeHarm(*trial, id, enemy);
  });
}

int fittingWeapon(const SoldierScene& troops, PieceId id) {
  const auto enemies = troops.table().enemiesOf(id);
  const PieceId* foe = std::ranges::find_if(enemies, [&](PieceId enemy) { return troops.inContact(id, enemy); });
  return foe != enemies.end() ? steelFor(troops, id, *foe) : farthestWeapon(troops, id);
}

bool isBrute(const SoldierScene& troops, PieceId id) {
  return troops.classOf(id).monster && troops.soldier(id).die(Stat::iq) <= Die::d4;
}

int farthestWeapon(const SoldierScene& troops, PieceId id) {
  return bestSlot(troops, id, [&](int slot) {
    const Arm arm = armOf(troops.soldier(id).kit.slot(slot));
    return troops.shattered(id, slot) || troops.shotsLeft(id, slot) == 0 ? -1 : arm.range;
  });
}

std::optional<Action> obviousDraw(const SoldierScene& troops, PieceId id, PieceId enemy) {
  const Piece& piece = troops.piece(id);
  const int slot = enemy == nobody ? fittingWeapon(troops, id) : steelFor(troops, id, enemy);
  const bool aiming = piece.has(Marker::aimingAt) && enemy == nobody && !troops.engaged(id);
  if (aiming || piece.has(Marker::drew) || slot == piece.markers[Marker::inHand]) return std::nullopt;
  return Action{.verb = Verb::draw, .piece = id, .value = static_cast<std::uint8_t>(slot)};
}

bool provokes(const SoldierScene& troops, const Action& offer) {
  if (offer.target == nobody || !troops.leaving(offer.target)) return false;

  const bool shoots = isByMissile(offer.verb);
  if (shoots) return !isFantastic(troops, shotOf(troops, offer));
  return meleeOf(troops, offer.piece, offer.target, offer.fantasy) != Melee::fantasy;
}

double worthOf(const SoldierScene& troops, const Action& offer) {
  if (provokes(troops, offer)) return -1;

  // Even a hopeless attack adds to a tally, and pins its target.
  constexpr double anything = 1e-6;
  switch (offer.verb) {
    case Verb::charge:
    case Verb::strike:
      return anything + harmOf(troops, offer.target, unopposedOdds(troops, offer.piece, offer.target, offer.fantasy));
    case Verb::shoot: return anything + burstHarm(troops, likelyVolley(troops, shotOf(troops, offer)));
    case Verb::declare: return harmOfDeclaring(troops, {offer.piece, offer.target, offer.value, offer.fantasy});
    case Verb::taunt:
      return meleeHarm(troops, offer.piece, offer.target) - meleeHarm(troops, offer.target, offer.piece);
    default: return 0;
  }
}

std::optional<Action> obviousAttack(const SoldierScene& troops, std::span<const Action> offers) {
  std::optional<Action> best;
  double most = 0;
  for (const Action& offer : offers) {
    if (const double worth = offer.verb == Verb::charge ? 0 : worthOf(troops, offer); worth > most) {
      most = worth;
      best = offer;
    }
  }
  return best;
}

}  // namespace mettle::ai
