#include <set>

#include "analysis/scenario_checks.hpp"
#include "support/matches.hpp"

namespace mettle::test {
namespace {

TEST_CASE("the same force on both sides gets names of its own") {
  for (const char* id : {"alder-ford", "turnpike-heath", "reeves-mill"}) {
    Setup setup = content::scenarioNamed(id).setup;
    std::visit([](auto& forces) { forces.rosters[1] = forces.rosters[0]; }, setup.forces);
    const Match match(namedApart(setup), 1);

    std::set<std::string> names;
    for (PieceId piece = 0; piece < match.table().pieces.size(); ++piece) names.insert(match.nameOf(piece));
    CHECK(names.size() == match.table().pieces.size());
    CHECK(match.setup().nameOfSide(0) == setup.nameOfSide(0));
    CHECK(match.setup().nameOfSide(1) == setup.nameOfSide(0) + " II");
    CHECK(namedApart(match.setup()) == match.setup());
  }
}

TEST_CASE("a branch of a shortened battle begins within its history, and never from deployment") {
  Match whole(setupOf("alder-ford", Board::hex, Controller::recruit, Controller::recruit), 6);
  while (whole.table().round < 2 && !whole.table().over()) playOn(whole, 1);
  playOn(whole, 2);
  REQUIRE(whole.table().round == 2);
  const std::size_t sinceRoundTwo = whole.record().events.size() - whole.record().rounds[1].events;

  CHECK(Match(abridged(whole.record(), sinceRoundTwo + 3)).branched(0, 1, "A branch").table().round == 2);
  CHECK(Match(abridged(whole.record(), 0)).branched(0, 1, "A branch").table() == whole.table());
}

TEST_CASE("the editor's checks refuse seats that no battle by link could have") {
  const auto problems = [](const char* id, Controller first, Controller second) {
    return joined(problemsOf(setupOf(id, Board::hex, first, second)), " ");
  };
  CHECK(problems("alder-ford", Controller::human, Controller::guest).empty());
  CHECK(mentions(problems("alder-ford", Controller::guest, Controller::guest), "a person at this screen"));
  CHECK(mentions(problems("turnpike-heath", Controller::recruit, Controller::guest), "a person at this screen"));
}

TEST_CASE("an army loses no unit in another era") {
  const bravado::Army& army = content::readyMadeArmies()[0];
  for (const bravado::Era& era : store::shippedEras()) {
    const bravado::Army changed = inEra(army, era);
    REQUIRE(changed.units.size() == army.units.size());
    for (std::size_t i = 0; i < army.units.size(); ++i) {
      const bravado::Kind kind = army.era.find(army.units[i].type)->kind;
      const bool eraHasKind = std::ranges::contains(era.types, kind, &bravado::UnitType::kind);
      CHECK((era.find(changed.units[i].type)->kind == kind) == eraHasKind);
    }
  }
}

TEST_CASE("a suffix takes its room from a long name by whole characters") {
  CHECK(suffixed("Жёлтый дракон", " 12", 9) == "Жёлтый 12");
  CHECK(unusedName("Foot", 40, [](const std::string& name) { return name == "Foot" || name == "Foot 2"; }) == "Foot 3");
}

}  // namespace
}  // namespace mettle::test
