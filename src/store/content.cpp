#include "store/content.hpp"

#include "core/embedded.hpp"
#include "store/document.hpp"
#include "store/schema_brigandine.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, Names& names) {
  constexpr std::size_t most = 500;
  archive(member("soldiers", names.soldiers).upTo(most), member("levies", names.levies).upTo(most),
          member("squads", names.squads).upTo(most), member("armies", names.armies).upTo(most),
          member("commanders", names.commanders).upTo(most));
}

namespace {

template <class T>
T asset(std::string_view path) {
  return load<T>(jsonReader(bytesOf(assetFiles(), path)));
}

template <class T>
std::vector<T> documentsIn(std::string_view folder) {
  std::vector<T> all;
  for (const EmbeddedFile& file : assetFiles()) {
    if (file.path.starts_with(folder)) all.push_back(std::get<T>(fromJson(file.bytes)));
  }
  return all;
}

}  // namespace

const std::vector<bravado::Era>& shippedEras() {
  static const auto eras = documentsIn<bravado::Era>("bravado/eras/");
  return eras;
}

const bravado::Era& eraNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const bravado::Era& era : shippedEras()) {
    if (sameName(era.name, name)) return era;
    names.push_back(era.name);
  }
  throw BadInput(concat("the era \"", name, "\" lists no unit types, and is not one of: ", joined(names, ", ")));
}

const std::vector<bravado::Army>& readyMadeArmies() {
  static const auto armies = [] {
    std::vector<bravado::Army> all;
    for (const Scenario& scenario : shippedScenarios()) {
      if (const auto* forces = std::get_if<bravado::Forces>(&scenario.setup.forces);
          forces != nullptr && scenario.kind != ScenarioKind::tutorial)
        all.insert(all.end(), forces->rosters.begin(), forces->rosters.end());
    }
    return all;
  }();
  return armies;
}

const brigandine::Classes& shippedClasses() {
  static const auto classes = asset<brigandine::Classes>("brigandine/classes.json");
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

const std::vector<brigandine::Roster>& readyMadeSquads() {
  static const auto squads = [] {
    auto all = asset<std::vector<brigandine::Roster>>("brigandine/squads.json");
    for (const Scenario& scenario : shippedScenarios()) {
      if (const auto* forces = std::get_if<warband::Forces>(&scenario.setup.forces))
        all.insert(all.end(), forces->rosters.begin(), forces->rosters.end());
    }
    return all;
  }();
  return squads;
}

const Names& suggestedNames() {
  static const auto names = asset<Names>("names.json");
  return names;
}

campaign::Lore shippedLore() {
  return {shippedClasses(), shippedMonsters(), suggestedNames().soldiers, suggestedNames().levies};
}

const std::vector<Scenario>& shippedScenarios() {
  static const auto scenarios = documentsIn<Scenario>("scenarios/");
  return scenarios;
}

const Scenario& scenarioNamed(std::string_view id) {
  std::vector<std::string> ids;
  for (const Scenario& scenario : shippedScenarios()) {
    if (sameName(scenario.id, id)) return scenario;
    ids.push_back(scenario.id);
  }
  throw BadInput(concat("there is no file or scenario \"", id, "\"; the scenarios are ", joined(ids, ", ")));
}

void completeForces(std::vector<brigandine::Roster>& rosters, brigandine::Classes& classes) {
  using namespace brigandine;
  for (Roster& roster : rosters) {
    for (Soldier& soldier : roster.soldiers) {
      const auto isHis = [&](const Class& held) { return sameName(held.id, soldier.classId); };
      if (std::ranges::none_of(classes, isHis)) classes.push_back(shippedNamed(soldier.classId));
      const Class& kind = classNamed(classes, soldier.classId);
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
