#include "store/standard_kinds.hpp"

#include "store/assets.hpp"

namespace mettle::store {

const std::vector<bravado::Era>& shippedEras() {
  static const auto eras = documentsIn<bravado::Era>("bravado/eras/");
  return eras;
}

const bravado::Era& usualEra() { return eraNamed("Horse and musket"); }

const bravado::Era& eraNamed(std::string_view name, std::uint16_t version) {
  if (version == 1) {
    static const auto erasThen = documentsIn<bravado::Era>("bravado/version-1/");
    for (const bravado::Era& era : erasThen) {
      if (sameName(era.name, name)) return era;
    }
  }

  std::vector<std::string> names;
  for (const bravado::Era& era : shippedEras()) {
    if (sameName(era.name, name)) return era;
    names.push_back(era.name);
  }
  throw BadInput(concat("the era \"", name, "\" lists no unit types, and is not one of: ", joined(names, ", ")));
}

const brigandine::Classes& shippedClasses() {
  static const auto classes = [] {
    auto all = asset<brigandine::Classes>("brigandine/classes.json");
    all.append_range(asset<brigandine::Classes>("brigandine/optional-classes.json"));
    return all;
  }();
  return classes;
}

const brigandine::Classes& shippedMonsters() {
  static const auto monsters = asset<brigandine::Classes>("brigandine/monsters.json");
  return monsters;
}

const brigandine::Class* findShipped(std::string_view id) {
  for (const brigandine::Classes* list : {&shippedClasses(), &shippedMonsters()}) {
    for (const brigandine::Class& shipped : *list) {
      if (sameName(shipped.id, id)) return &shipped;
    }
  }
  return nullptr;
}

const brigandine::Class& shippedNamed(std::string_view id) {
  if (const brigandine::Class* shipped = findShipped(id)) return *shipped;
  std::vector<std::string> ids;
  for (const brigandine::Classes* list : {&shippedClasses(), &shippedMonsters()})
    std::ranges::transform(*list, std::back_inserter(ids), &brigandine::Class::id);
  throw BadInput(concat("there is no class or monster \"", id, "\"; there are ", joined(ids, ", ")));
}

namespace {

const brigandine::Class& admitShipped(brigandine::Classes& classes, std::string_view id) {
  const auto isIt = [&](const brigandine::Class& held) { return sameName(held.id, id); };
  if (std::ranges::none_of(classes, isIt)) classes.push_back(shippedNamed(id));
  return classNamed(classes, id);
}

}  // namespace

void completeCast(Setup& setup) {
  brigandine::Classes* classes = soldieryOf(setup.forces).classes;
  for (const Actor& actor : setup.battlefield.story.cast) {
    if (classes != nullptr && findShipped(actor.kind) != nullptr) admitShipped(*classes, actor.kind);
  }
}

void completeForces(std::vector<brigandine::Roster>& rosters, brigandine::Classes& classes) {
  using namespace brigandine;
  for (Roster& roster : rosters) {
    for (Soldier& soldier : roster.soldiers) {
      if (soldier.ownClass) continue;

      const Class& kind = admitShipped(classes, soldier.classId);
      if (!kind.monster) continue;
      const Soldier usual = newSoldier(kind, "");
      if (soldier.kit == Kit{}) soldier.kit = usual.kit;
      for (std::size_t stat = 0; stat < soldier.stats.size(); ++stat) {
        if (soldier.stats[stat] == StatDie{}) soldier.stats[stat] = usual.stats[stat];
      }
    }
  }
}

}  // namespace mettle::store
