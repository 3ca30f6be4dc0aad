#include "ai/aid_advice.hpp"

#include "games/brigandine/game.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

/// How many dice a song would raise, roughly.
int weightOfAttack(const SoldierScene& troops, PieceId id) {
  if (troops.classOf(id).is(Trait::peaceful) || troops.piece(id).has(Marker::ward)) return 0;

  const Sheet sheet = troops.sheet(id);
  return armOf(troops.inHand(id)).isMissile() ? std::max(sheet.attk, sheet.firing) : sheet.attk;
}

bool isMonsterAboutToStrike(const SoldierScene& troops, PieceId id) {
  return std::ranges::any_of(troops.table().enemiesOf(id), [&](PieceId enemy) {
    return troops.classOf(enemy).monster && troops.range(id, enemy) <= troops.halfMove(enemy);
  });
}

}  // namespace

bool isWorthGiving(const SoldierScene& troops, const Action& aid) {
  const Side side = troops.piece(aid.target).side;
  const auto hasTheSong = [&](PieceId ally) {
    return troops.piece(ally).has(Marker::inspired) &&
           weightOfAttack(troops, ally) >= weightOfAttack(troops, aid.target);
  };

  switch (static_cast<Aid>(aid.value)) {
    case Aid::song:
      return weightOfAttack(troops, aid.target) > 0 && std::ranges::none_of(troops.table().ofSide(side), hasTheSong);
    case Aid::chrism:
    case Aid::unction: return true;
    case Aid::eucharist: return troops.hitsLeft(aid.target) > 1 && facesMorale(troops, side);
    case Aid::ring: return isMonsterAboutToStrike(troops, aid.target);
  }
  return false;
}

}  // namespace mettle::ai
