#include "content/quick_battle.hpp"

#include "content/shipped.hpp"

namespace mettle::content {
namespace {

/// They have no riders or champions, one of whom can turn an easy battle into a hard one.
constexpr std::array<HordeRecipe, 3> quickHordes{{
    {"The Goblin Raiders", Arms::wolf,
     "goblin-scavenger goblin-shooter goblin-scavenger goblin-scavenger goblin-shooter orc"},
    {"The Orc Warband", Arms::boar, "goblin-scavenger goblin-shooter orc orc goblin-scavenger orc goblin-shooter orc"},
    {"The Kobold Warren", Arms::eagle, "kobold kobold giant-rat goblin-shooter"},
}};

}  // namespace

Sizing quickBattle(const brigandine::Roster& squad, Board board, Difficulty difficulty, std::uint32_t seed) {
  Random random(seed);
  const Setup field = madeUpField(GameId::brigandine, board, random);
  const HordeRecipe& horde = random.pick(quickHordes);
  const auto make = [=](int size) {
    return encounter(field, {{squad.terms}, {squad}}, hordeOf(horde, size, store::shippedMonsters()),
                     store::shippedClasses(), store::shippedMonsters());
  };
  return {make,
          {0.5 * pointsOf(squad, store::shippedClasses()), mostMonsters, 100, targetOf(difficulty), &Forecast::score}};
}

}  // namespace mettle::content
