#include "ui/battle/hazards.hpp"

#include "ai/moves.hpp"
#include "games/bravado/combat.hpp"
#include "games/brigandine/charge.hpp"
#include "games/brigandine/missiles.hpp"

namespace mettle::ui {
namespace {

Hazard hazardFrom(const brigandine::SoldierScene& scene, PieceId enemy, PieceId piece) {
  const bool walksUp = scene.range(enemy, piece) <= scene.halfMove(enemy);
  if (walksUp || !judgeCharge(scene, enemy, piece)) return Hazard::charge;

  for (int slot = 0; slot < scene.soldier(enemy).kit.slots(); ++slot) {
    const brigandine::Shot shot{enemy, piece, slot};
    if (!judgeMissile(scene, shot) && !judgeLineOfFire(scene, shot)) return Hazard::shot;
  }
  return Hazard::none;
}

Hazard hazardFrom(const bravado::UnitScene& scene, PieceId enemy, PieceId piece) {
  if (!scene.judgeFitness(enemy, Verb::charge) && !judgeCharge(scene, enemy, piece)) return Hazard::charge;
  return judgeFire(scene, enemy, piece) ? Hazard::none : Hazard::shot;
}

template <class GameScene>
Hazards hazardsIn(GameScene scene, PieceId piece) {
  constexpr std::size_t mostEnemies = 12;
  const std::vector<PieceId> enemies = ai::nearestEnemies(scene, piece, mostEnemies);

  return [scene, piece, enemies](Point at) mutable {
    scene.suppose(piece, at);

    Hazard worst = Hazard::none;
    for (const PieceId enemy : enemies) {
      worst = std::max(worst, hazardFrom(scene, enemy, piece));
      if (worst == Hazard::charge) break;
    }
    return worst;
  };
}

}  // namespace

Hazards hazardsTo(const Match& match, PieceId piece) {
  if (const brigandine::SoldierGame* game = match.soldierGame())
    return hazardsIn<brigandine::SoldierScene>(game->combat(), piece);
  return hazardsIn(std::get<bravado::Game>(match.game()).unitScene(), piece);
}

}  // namespace mettle::ui
