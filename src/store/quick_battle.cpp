#include "store/quick_battle.hpp"

#include "store/content.hpp"

namespace mettle::store {
namespace {

/// They have no riders or champions, one of whom can turn an easy battle into a hard one.
constexpr std::array<Horde, 3> quickHordes{{
    {"The Goblin Raiders", Arms::wolf,
     "goblin-scavenger goblin-shooter goblin-scavenger goblin-scavenger goblin-shooter orc"},
    {"The Orc Warband", Arms::boar, "goblin-scavenger goblin-shooter orc orc goblin-scavenger orc goblin-shooter orc"},
    {"The Kobold Warren", Arms::eagle, "kobold kobold giant-rat goblin-shooter"},
}};

}  // namespace

Sizing quickBattle(const brigandine::Roster& squad, Board board, Difficulty difficulty, std::uint32_t seed) {
  Random random(seed);
  const Setup field = madeUpField(GameId::brigandine, board, random);
  const Horde& horde = random.pick(quickHordes);
  const auto make = [=](int size) {
    return encounter(field, {{squad.terms}, {squad}}, hostOf(horde, size, shippedMonsters()), shippedClasses(),
                     shippedMonsters());
  };
  return {make, {0.5 * pointsOf(squad, shippedClasses()), mostMonsters, 100, targetOf(difficulty), &Forecast::score}};
}

}  // namespace mettle::store
