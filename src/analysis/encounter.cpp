#include "analysis/encounter.hpp"

#include <cmath>

#include "core/dice_source.hpp"

namespace mettle {

std::string_view ownerOfPlace(Random& random) {
  static constexpr std::array owners{"Ash",   "Crow",  "Monk's",   "Thorn", "Gallows", "Hart",  "Cold",   "Widow's",
                                     "Elder", "Raven", "Bishop's", "Otter", "Briar",   "Flint", "Heron",  "Miller's",
                                     "Adder", "Hazel", "Beggar's", "Long",  "Badger",  "Broom", "King's", "Yew"};
  return random.pick(owners);
}

Landscape landscapeOf(Country country) {
  using enum Theme;
  return entryFor(country, std::array{Landscape{farmland}, Landscape{forest}, Landscape{dryHills},
                                      Landscape{farmland, Situation::ford}, Landscape{farmland, Situation::street},
                                      Landscape{fen}, Landscape{winter, Situation::pass}, Landscape{ruins}});
}

std::string fieldName(Country country, Random& random) {
  constexpr std::array kinds{"Acres", "Wood", "Downs", "Ford", "Green", "Fen", "Pass", "Stones"};
  return concat(ownerOfPlace(random), ' ', entryFor(country, kinds));
}

Setup madeUpField(GameId game, Board board, Random& random, std::optional<Country> country) {
  struct Layout {
    int columns;
    int rows;
    /// The columns at each end that are kept clear.
    int margin;
    Zone zone;
  };
  const auto [columns, rows, margin, zone] =
      entryFor(factsOf(game).force, std::array{Layout{30, 20, 7, {4, 4, 3, 12}}, Layout{24, 16, 6, {2, 1, 4, 14}}});

  if (!country) country = random.pick(valuesOf<Country>);
  return {fieldName(*country, random),
          {.field = {generatedMap(random.next(), landscapeOf(*country), columns, rows, margin), board},
           .zones = {zone, Zone{columns - zone.column - zone.columns, zone.row, zone.columns, zone.rows}},
           .goals = {factsOf(game).usualLimit}}};
}

namespace {

/// The same for every band of one name.
std::string nameOfChief(const HordeRecipe& recipe) {
  constexpr std::array names{"Grashk", "Old Muzgar",   "Snaggle", "Urzog", "Blacktooth",
                             "Krell",  "Hobb Gallows", "Varg",    "Thrag"};
  const unsigned letters = std::ranges::fold_left(recipe.name, 0U, std::plus{});
  return names[letters % names.size()];
}

}  // namespace

brigandine::Roster hordeOf(const HordeRecipe& recipe, int size, const brigandine::Classes& monsters) {
  const std::vector<std::string_view> kinds = split(recipe.kinds, " ");
  brigandine::Roster horde{{std::string(recipe.name), recipe.arms}};
  for (std::size_t i = 0; std::cmp_less(i, size); ++i) {
    const brigandine::Class& kind = classNamed(monsters, kinds[i % kinds.size()]);
    horde.soldiers.push_back(newSoldier(kind, concat(kind.name, ' ', i + 1)));
  }

  // The first of the strongest is their chief.
  const auto might = [&](const brigandine::Soldier& soldier) { return classOf(soldier, monsters).ranks[0].attk; };
  const auto chief = std::ranges::max_element(horde.soldiers, {}, might);
  if (chief != horde.soldiers.end()) chief->name = nameOfChief(recipe);
  return horde;
}

void gatherClasses(Setup& setup, const brigandine::Classes& classes, const brigandine::Classes& monsters) {
  auto& forces = std::get<brigandine::Forces>(setup.forces);
  const auto isNeeded = [&](const brigandine::Class& kind) {
    return isUsed(kind, forces.rosters) || std::ranges::contains(setup.battlefield.story.cast, kind.id, &Actor::kind);
  };
  for (const brigandine::Classes* kinds : {&classes, &monsters})
    std::ranges::copy_if(*kinds, std::back_inserter(forces.classes), isNeeded);
}

Setup encounter(Setup field, brigandine::Forces squads, brigandine::Roster horde, const brigandine::Classes& classes,
                const brigandine::Classes& monsters) {
  field.players.assign(squads.rosters.size(), {0});
  field.players.push_back({1, Controller::veteran});
  squads.rosters.push_back(std::move(horde));
  field.forces = std::move(squads);
  gatherClasses(field, classes, monsters);
  for (Zone& zone : field.battlefield.zones)
    std::tie(zone.row, zone.rows) = std::pair(1, field.battlefield.field.map.rows - 2);
  return field;
}

Sizing::Sizing(std::function<Setup(int)> make, Plan plan)
    : make_(std::move(make)), plan_(plan), size_(std::clamp<double>(plan.first, 1, plan.most)) {}

int Sizing::size() const { return static_cast<int>(std::lround(size_)); }

bool Sizing::step() {
  if (sized()) return false;
  if (!trial_) trial_.emplace([setup = setup()](Random&) { return setup; }, 1, static_cast<std::uint32_t>(trials_));
  if (trial_->step()) return true;
  const double gain = 0.75 / (plan_.target * (1 - plan_.target)) / (++trials_ + 6);
  size_ *= std::max(0.75, 1 + (gain * (trial_->score() - plan_.target)));
  size_ = std::clamp<double>(size_, 1, plan_.most);
  trial_.reset();
  return true;
}

brigandine::StatDie rolledStat(std::uint64_t seed, std::uint32_t& thrown, brigandine::Flattening flattening) {
  return {statDieFor(total(throwDice(brigandine::fourD2, seed, thrown)), flattening), brigandine::Origin::rolled};
}

}  // namespace mettle
