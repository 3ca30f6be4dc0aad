#include "content/shipped.hpp"

#include "store/assets.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, content::Names& names) {
  constexpr std::size_t most = 500;
  archive(member("soldiers", names.soldiers).upTo(most), member("levies", names.levies).upTo(most),
          member("squads", names.squads).upTo(most), member("armies", names.armies).upTo(most),
          member("commanders", names.commanders).upTo(most));
}

}  // namespace mettle::store

namespace mettle::content {

const std::vector<bravado::Army>& readyMadeArmies() {
  static const auto armies = [] {
    std::vector<bravado::Army> all;
    for (const Scenario& scenario : shippedScenarios()) {
      if (const auto* forces = std::get_if<bravado::Forces>(&scenario.setup.forces);
          forces != nullptr && scenario.kind != ScenarioKind::tutorial && !isHistorical(scenario))
        all.insert(all.end(), forces->rosters.begin(), forces->rosters.end());
    }
    all.append_range(store::documentsIn<bravado::Army>("bravado/armies/"));
    return all;
  }();
  return armies;
}

const std::vector<brigandine::Roster>& readyMadeSquads() {
  static const auto squads = [] {
    auto all = store::asset<std::vector<brigandine::Roster>>("brigandine/squads.json");
    for (const Scenario& scenario : shippedScenarios()) {
      if (const auto* forces = std::get_if<warband::Forces>(&scenario.setup.forces))
        all.insert(all.end(), forces->rosters.begin(), forces->rosters.end());
    }
    return all;
  }();
  return squads;
}

const Names& suggestedNames() {
  static const auto names = store::asset<Names>("names.json");
  return names;
}

const std::vector<Scenario>& shippedScenarios() {
  static const auto scenarios = store::documentsIn<Scenario>("scenarios/");
  return scenarios;
}

bool isHistorical(const Scenario& scenario) {
  return scenario.kind == ScenarioKind::opposed && scenario.setup.game() == GameId::bravado &&
         !scenario.setup.battlefield.story.cast.empty();
}

const std::vector<Scenario>& shippedDelves() {
  static const auto delves = store::documentsIn<Scenario>("delves/");
  return delves;
}

const Scenario& scenarioNamed(std::string_view id) {
  std::vector<std::string> ids;
  for (const auto list : {shippedScenarios, shippedDelves}) {
    for (const Scenario& scenario : list()) {
      if (sameName(scenario.id, id)) return scenario;
      ids.push_back(scenario.id);
    }
  }
  throw BadInput(concat("there is no file or scenario \"", id, "\"; the scenarios are ", joined(ids, ", ")));
}

}  // namespace mettle::content
