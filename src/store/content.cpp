#include "store/content.hpp"

#include "core/embedded.hpp"
#include "store/document.hpp"
#include "store/schema_brigandine.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, Names& names) {
  constexpr std::size_t most = 500;
  archive(member("soldiers", names.soldiers).upTo(most), member("levies", names.levies).upTo(most),
          member("squads", names.squads).upTo(most));
}

namespace {

template <class T>
T asset(std::string_view path) {
  return load<T>(jsonReader(bytesOf(assetFiles(), path)));
}

}  // namespace

const brigandine::Classes& shippedClasses() {
  static const auto classes = asset<brigandine::Classes>("brigandine/classes.json");
  return classes;
}

const std::vector<brigandine::Roster>& readyMadeSquads() {
  static const auto squads = asset<std::vector<brigandine::Roster>>("brigandine/squads.json");
  return squads;
}

const Names& suggestedNames() {
  static const auto names = asset<Names>("names.json");
  return names;
}

const std::vector<Scenario>& shippedScenarios() {
  static const auto scenarios = [] {
    std::vector<Scenario> all;
    for (const EmbeddedFile& file : assetFiles()) {
      if (file.path.starts_with("scenarios/")) all.push_back(std::get<Scenario>(fromJson(file.bytes)));
    }
    return all;
  }();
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

void addShippedClasses(brigandine::Forces& forces) {
  for (const brigandine::Roster& roster : forces.rosters) {
    for (const brigandine::Soldier& soldier : roster.soldiers) {
      const auto isHis = [&](const brigandine::Class& held) { return sameName(held.id, soldier.classId); };
      if (std::ranges::none_of(forces.classes, isHis))
        forces.classes.push_back(classNamed(shippedClasses(), soldier.classId));
    }
  }
}

}  // namespace mettle::store
