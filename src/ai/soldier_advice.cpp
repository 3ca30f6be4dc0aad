#include "ai/soldier_advice.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

/// A monster has no price, so it is given one like that of a soldier who fights as well.
double priceOf(const Fray& fray, PieceId id) {
  const Class& kind = fray.classOf(id);
  const Rank& rank = kind.ranks[0];
  const double each = kind.monster
                          ? (0.7 * rank.attk) + (0.6 * rank.def) + rank.simul - 1 + (kind.is(Trait::fantastic) ? 10 : 0)
                          : kind.points;
  return each * fray.soldier(id).men;
}

double burstHarm(const Fray& fray, const Shot& shot) {
  if (judgeLineOfFire(fray, shot)) return 0;
  const double harm = harmOf(fray, shot.target, oddsOf(fray, shot));
  double total = 0;
  for (const PieceId id : struckBy(fray, shot))
    total += fray.piece(id).side == fray.piece(shot.shooter).side ? -2 * harm : harm;
  return total;
}

bool usable(const Fray& fray, PieceId id, int slot) {
  return slot == fray.piece(id).markers[Marker::inHand] || !fray.judgeDraw(id, slot);
}

/// The usable slot that scores highest; on a tie, the one in hand.
template <class Score>
int bestSlot(const Fray& fray, PieceId id, Score score) {
  int best = fray.piece(id).markers[Marker::inHand];
  for (int slot = 0; slot < fray.soldier(id).kit.slots(); ++slot) {
    if (slot != best && usable(fray, id, slot) && score(slot) > score(best)) best = slot;
  }
  return best;
}

}  // namespace

double harmOf(const Fray& fray, PieceId target, const Odds& odds) {
  const double weight = fray.piece(target).has(Marker::quarry) ? 3 : 1;
  const double left = static_cast<double>(fray.hitsLeft(target)) / fray.startingHits(target);
  const double share = odds.expected() / static_cast<double>(std::max<std::size_t>(odds.damage.size() - 1, 1));
  return weight * priceOf(fray, target) * ((0.75 * left * share) + (0.25 * odds.ofDefeat()));
}

double meleeHarm(const Fray& fray, PieceId attacker, PieceId target) {
  return harmOf(fray, target, unopposedOdds(fray, attacker, target, fantasyIsBest(fray, attacker, target)));
}

bool couldShoot(const Fray& fray, PieceId shooter, PieceId target) {
  const Shot shot = shotInHand(fray, shooter, target);
  return armOf(fray.inHand(shooter)).isMissile() && !judgeLineOfFire(fray, shot) &&
         fray.shotsLeft(shooter, shot.slot) != 0;
}

double shotHarm(const Fray& fray, PieceId shooter, PieceId target) {
  return couldShoot(fray, shooter, target) ? harmOf(fray, target, oddsOf(fray, shotInHand(fray, shooter, target))) : 0;
}

bool isShooter(const Fray& fray, PieceId id) {
  return armOf(fray.inHand(id)).isMissile() && fray.sheet(id).attk <= 2 * fray.men(id);
}

int steelFor(const Fray& fray, PieceId id, PieceId enemy) {
  const Kit& kit = fray.soldier(id).kit;
  std::optional<Fray> trial;
  return bestSlot(fray, id, [&](int slot) -> double {
    const Item item = kit.slot(slot);
    if (fray.shattered(id, slot) || !armOf(item).isMelee()) return -1;
    if (!fray.manToMan() && kit.count(Item::magicSword) == 0)
      return static_cast<int>(weightOf(sheetOf(fray.soldier(id), fray.classOf(id), item, 1).attackType));
    if (!trial) trial = fray;
    trial->suppose(id, Marker::inHand, slot);
    return meleeHarm(*trial, id, enemy);
  });
}

int fittingWeapon(const Fray& fray, PieceId id) {
  const auto enemies = fray.table().enemiesOf(id);
  const PieceId* foe = std::ranges::find_if(enemies, [&](PieceId enemy) { return fray.inContact(id, enemy); });
  return foe != enemies.end() ? steelFor(fray, id, *foe) : farthestWeapon(fray, id);
}

bool isBrute(const Fray& fray, PieceId id) {
  return fray.classOf(id).monster && fray.soldier(id).die(Stat::iq) <= Die::d4;
}

int farthestWeapon(const Fray& fray, PieceId id) {
  return bestSlot(fray, id, [&](int slot) {
    const Arm arm = armOf(fray.soldier(id).kit.slot(slot));
    return fray.shattered(id, slot) || fray.shotsLeft(id, slot) == 0 ? -1 : arm.range;
  });
}

std::optional<Action> obviousDraw(const Fray& fray, PieceId id, PieceId enemy) {
  const Piece& piece = fray.piece(id);
  const int slot = enemy == nobody ? fittingWeapon(fray, id) : steelFor(fray, id, enemy);
  const bool aiming = piece.has(Marker::aimingAt) && enemy == nobody && !fray.engaged(id);
  if (aiming || piece.has(Marker::drew) || slot == piece.markers[Marker::inHand]) return std::nullopt;
  return Action{.verb = Verb::draw, .piece = id, .value = static_cast<std::uint8_t>(slot)};
}

double worthOf(const Fray& fray, const Action& offer) {
  // Even a hopeless attack adds to a tally, and pins its target.
  constexpr double anything = 1e-6;
  switch (offer.verb) {
    case Verb::charge:
    case Verb::strike:
      return anything + harmOf(fray, offer.target, unopposedOdds(fray, offer.piece, offer.target, offer.fantasy));
    case Verb::shoot: return anything + burstHarm(fray, shotOf(fray, offer));
    case Verb::declare: return burstHarm(fray, {offer.piece, offer.target, offer.value, offer.fantasy});
    case Verb::taunt: return meleeHarm(fray, offer.piece, offer.target) - meleeHarm(fray, offer.target, offer.piece);
    default: return 0;
  }
}

std::optional<Action> obviousAttack(const Fray& fray, std::span<const Action> offers) {
  std::optional<Action> best;
  double most = 0;
  for (const Action& offer : offers) {
    if (const double worth = offer.verb == Verb::charge ? 0 : worthOf(fray, offer); worth > most) {
      most = worth;
      best = offer;
    }
  }
  return best;
}

}  // namespace mettle::ai
