#include "ai/brigandine_advice.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

double declaredHarm(const Fray& fray, const Action& action) {
  const Shot shot{action.piece, action.target, action.value};
  const double harm = harmOf(fray, action.target, oddsOf(fray, shot));
  if (judgeLineOfFire(fray, shot)) return 0;
  if (fray.soldier(action.piece).kit.slot(action.value) != Item::grenade) return harm;
  double total = 0;
  for (const PieceId id : fray.table().onField()) {
    if (fray.range(id, action.target) > fray.field().inch) continue;
    total += fray.piece(id).side == fray.piece(action.piece).side ? -2 * harm : harm;
  }
  return total;
}

double worthOf(const Fray& fray, const Action& action) {
  // Even a hopeless attack adds to a tally, and pins its target.
  constexpr double anything = 1e-6;
  switch (action.verb) {
    case Verb::strike: return anything + meleeHarm(fray, action.piece, action.target);
    case Verb::shoot:
      return anything + harmOf(fray, action.target, oddsOf(fray, shotInHand(fray, action.piece, action.target)));
    case Verb::declare: return declaredHarm(fray, action);
    default: return 0;
  }
}

}  // namespace

double harmOf(const Fray& fray, PieceId target, const Odds& odds) {
  const double points = fray.classOf(target).points * fray.soldier(target).men;
  const double weight = fray.piece(target).has(Marker::quarry) ? 3 : 1;
  return weight * points * ((0.75 * odds.expected() / fray.startingHits(target)) + (0.25 * odds.ofDefeat()));
}

double meleeHarm(const Fray& fray, PieceId attacker, PieceId target) {
  const Check check = skirmishCheck(fray, attacker, target);
  return harmOf(fray, target, skirmishOdds(check.dice, check.need, noDefence, fray.toughness(target)));
}

int fittingWeapon(const Fray& fray, PieceId id) {
  const Kit& kit = fray.soldier(id).kit;
  const bool engaged = fray.engaged(id);
  const auto fitness = [&](int slot) {
    const Item item = kit.slot(slot);
    const Arm arm = armOf(item);
    if (!goesInHand(item) || judgeUse(fray.classOf(id), kit, item)) return -2;
    if (arm.isMissile()) return engaged || fray.shotsLeft(id, slot) == 0 ? -1 : 10 + arm.range;
    return static_cast<int>(weightOf(sheetOf(fray.soldier(id), fray.classOf(id), item, 1).attackType));
  };
  int best = fray.piece(id).markers[Marker::inHand];
  for (int slot = 0; slot < kit.slots(); ++slot) {
    if (fitness(slot) > fitness(best)) best = slot;
  }
  return best;
}

std::optional<Action> obviousDraw(const Game& game, PieceId id) {
  const Action draw{
      .verb = Verb::draw, .piece = id, .value = static_cast<std::uint8_t>(fittingWeapon(game.fray(), id))};
  const bool aiming = game.declaredShot(id) && !game.fray().engaged(id);
  if (aiming || game.fray().piece(id).has(Marker::drew) || game.judge(draw)) return std::nullopt;
  return draw;
}

std::optional<Action> obviousAttack(const Game& game, PieceId id) {
  std::optional<Action> best;
  double most = 0;
  for (const Action& action : game.offers(id)) {
    if (const double worth = worthOf(game.fray(), action); worth > most) {
      most = worth;
      best = action;
    }
  }
  return best;
}

}  // namespace mettle::ai
