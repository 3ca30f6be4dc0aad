#include "games/all/any_game.hpp"

#include "core/overloaded.hpp"
#include "engine/field_actions.hpp"
#include "games/brigandine/aid.hpp"

namespace mettle {

const Scene& sceneOf(const AnyGame& game) {
  return std::visit([](const auto& each) -> const Scene& { return each.scene(); }, game);
}

Prompt promptOf(const AnyGame& game) {
  return std::visit([](const auto& each) { return each.prompt(); }, game);
}

std::vector<Action> legalFieldActions(const AnyGame& game, PieceId id) {
  std::vector<Action> actions = fieldActionsOf(sceneOf(game), id);
  if (const auto* soldiers = gameAs<const brigandine::SoldierGame>(game))
    actions.append_range(aidsOf(soldiers->combat(), id));
  std::erase_if(actions, [&](const Action& action) {
    return std::visit([&](const auto& each) { return each.judge(action).has_value(); }, game);
  });
  return actions;
}

AnyGame newGame(Battlefield ground, const AnyForces& forces, const std::vector<Side>& sides) {
  return std::visit(
      Overloaded{
          [&](const brigandine::Forces& squads) -> AnyGame {
            return brigandine::Game(std::move(ground), squads, sides);
          },
          [&](const bravado::Forces& armies) -> AnyGame { return bravado::Game(std::move(ground), armies, sides); },
          [&](const warband::Forces& bands) -> AnyGame { return warband::Game(std::move(ground), bands, sides); },
      },
      forces);
}

}  // namespace mettle
