#include "store/quick_battle.hpp"

#include <cmath>

#include "store/content.hpp"
#include "store/made_up.hpp"

namespace mettle::store {
namespace {

using namespace brigandine;

/// Its monsters are taken from the list in order, round and round. The weak come first, which keeps the steps small.
struct Horde {
  std::string_view name;
  Arms arms;
  std::string_view kinds;
};
constexpr std::array<Horde, 3> hordes{{
    {"The Goblin Raiders", Arms::wolf,
     "goblin-scavenger goblin-shooter goblin-scavenger goblin-scavenger goblin-shooter warg-rider"},
    {"The Orc Warband", Arms::boar,
     "orc goblin-shooter orc goblin-scavenger orc goblin-shooter orc goblin-scavenger orc-champion"},
    {"The Kobold Warren", Arms::eagle, "kobold kobold giant-rat goblin-shooter"},
}};

/// As many as a zone is sure to hold.
constexpr double mostMonsters = 40;

}  // namespace

QuickBattle::QuickBattle(Roster squad, Board board, Difficulty difficulty, std::uint32_t seed)
    : squad_(std::move(squad)),
      difficulty_(difficulty),
      size_(std::clamp(0.5 * pointsOf(squad_, shippedClasses()), 1.0, mostMonsters)) {
  Random random(seed);
  field_ = madeUpField(GameId::brigandine, board, random);
  horde_ = static_cast<std::size_t>(random.below(hordes.size()));
  for (Zone& zone : field_.battlefield.zones) std::tie(zone.row, zone.rows) = std::pair(1, 18);
}

Setup QuickBattle::setup() const {
  const Horde& horde = hordes[horde_];
  const std::vector<std::string_view> kinds = split(horde.kinds, " ");
  Forces forces{{squad_.terms}, {squad_, {{std::string(horde.name), horde.arms}}}};
  for (std::size_t i = 0; i < static_cast<std::size_t>(std::lround(size_)); ++i) {
    const Class& kind = shippedNamed(kinds[i % kinds.size()]);
    forces.rosters[1].soldiers.push_back(newSoldier(kind, concat(kind.name, ' ', i + 1)));
  }
  completeForces(forces.rosters, forces.classes);
  Setup setup = field_;
  setup.players = {{0}, {1, Controller::veteran}};
  setup.forces = std::move(forces);
  return setup;
}

/// Each trial moves the number towards the target, by less and less.
bool QuickBattle::step() {
  if (sized()) return false;
  if (!trial_) trial_.emplace([setup = setup()](Random&) { return setup; }, 1, static_cast<std::uint32_t>(trials_));
  if (trial_->step()) return true;
  size_ =
      std::clamp(size_ * (1 + (3.0 * (trial_->score() - targetOf(difficulty_)) / (++trials_ + 6))), 1.0, mostMonsters);
  trial_.reset();
  return true;
}

}  // namespace mettle::store
